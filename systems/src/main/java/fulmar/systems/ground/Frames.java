package fulmar.systems.ground;

import fulmar.assets.airports.Placement;
import fulmar.systems.flight.internal.RigidBody;

/** Carries a body into the axes in which something that moves stands still, and its forces back. */
final class Frames {
  private Frames() {}

  /** Makes {@code aboard} the body as the ship's chart has it, with no force on it. */
  static void board(RigidBody body, Placement ship, RigidBody aboard) {
    ship.velocityAt(body.position.x, body.position.z, aboard.velocity).negate().add(body.velocity);
    ship.turnToChart(aboard.velocity);
    ship.toChart(aboard.position.set(body.position));
    ship.turnToChart(aboard.right.set(body.right));
    ship.turnToChart(aboard.up.set(body.up));
    ship.turnToChart(aboard.back.set(body.back));
    aboard.spin.set(body.spin);
    aboard.force.zero();
    aboard.torque.zero();
  }

  /** Adds the forces on {@code aboard} to the body. */
  static void land(RigidBody aboard, Placement ship, RigidBody body) {
    body.force.add(ship.turnToWorld(aboard.force));
    body.torque.add(aboard.torque);
  }
}
