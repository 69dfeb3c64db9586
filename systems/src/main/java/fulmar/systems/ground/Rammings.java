package fulmar.systems.ground;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.Hulls;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The system that sweeps the player's aircraft against each vessel's own triangles. */
final class Rammings implements Body {
  private final Hulls hulls;
  private final Undersides undersides;
  private final Commands commands;
  private final BodyReader bodies;
  private final IntField.Reader type;
  private final IntField.Reader onWater;
  private final Vec3Field.Writer force;
  private final Strikes strikes = new Strikes(new Scrapes());
  private final RigidBody body = new RigidBody();
  private final RigidBody aboard = new RigidBody();
  private final Vector2d ahead = new Vector2d();

  Rammings(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    hulls = access.resource(Hulls.class);
    undersides = access.resource(Undersides.class);
    commands = access.commands();
    bodies = new BodyReader(access);
    type = access.reads(Aircraft.TYPE);
    onWater = access.reads(Instruments.ON_WATER);
    force = access.writes(Motion.FORCE);
  }

  @Override
  public void run(Rows rows) {
    double dt = rows.dt();
    for (int i = 0; i < rows.count(); i++) {
      bodies.load(i, body);
      Underside underside = undersides.get(type.get(i));
      double reach = underside.reach + body.velocity.length() * dt;
      for (int k = 0; k < hulls.count(); k++) {
        Hulls.Hull hull = hulls.get(k);
        if (!hull.isNear(body.position, reach, rows.tick() * dt, aboard.position, ahead)) {
          continue;
        }
        board(hull.route().speed());
        Crash crash = strikes.sweep(underside, aboard, 0, hull.solids(), 0, dt);
        if (crash != Crash.NONE
            && onWater.get(i) != 0
            && aboard.velocity.length() < Impacts.BUMP_SPEED) {
          fendOff(i, underside.model.mass(), dt);
        } else if (crash != Crash.NONE) {
          Wreckage.make(commands, rows.entity(i), crash, body, strikes.share * dt);
          break;
        }
      }
    }
  }

  /** Puts the body's motion and attitude into the axes of the vessel that it is near. */
  private void board(double speed) {
    Hulls.turn(aboard.velocity.set(body.velocity), ahead).add(0, 0, speed);
    Hulls.turn(aboard.right.set(body.right), ahead);
    Hulls.turn(aboard.up.set(body.up), ahead);
    Hulls.turn(aboard.back.set(body.back), ahead);
    aboard.spin.set(body.spin);
  }

  private void fendOff(int row, double mass, double dt) {
    Vector3d push = strikes.rebound(aboard, aboard.force).mul(mass / (2 * dt));
    push.set(-push.x * ahead.y - push.z * ahead.x, 0, push.x * ahead.x - push.z * ahead.y);
    BodyReader.add(force, row, push);
  }
}
