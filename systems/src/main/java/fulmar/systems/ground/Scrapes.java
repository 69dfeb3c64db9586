package fulmar.systems.ground;

import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a slow, upright touch of a tail, a wing tip or a belly does, on the ground or on a deck. */
final class Scrapes {
  /** Metres a second into the ground that the skin survives. */
  private static final double GENTLE_SPEED = 3;

  /** The same for a nose or a wing tip that slaps down after the rest has landed. */
  private static final double SLAP_SPEED = 7;

  /** The cosine of the tilt from the ground beyond which any touch is a crash. */
  private static final double UPRIGHT = 0.82;

  /** The multiple of the stall speed above which any touch is a crash. */
  private static final double SCRAPING_SPEED = 2.2;

  /** Metres by which the skin gives under the whole weight. */
  private static final double SKIN_GIVE = 0.25;

  /** Metres a second below which friction fades, so that it does not shake what lies still. */
  private static final double CREEP = 0.4;

  private static final double SKIN_DAMPING = 0.3;
  private static final double SKIN_FRICTION = 0.4;

  /** Whether the wheels are down on the ground. They then take the sink, and are judged by it. */
  boolean onWheels;

  /** Returns whether a point of the skin that moves so only scrapes a surface with this normal. */
  boolean survives(FlightModel model, RigidBody body, Vector3dc motion, Vector3dc normal) {
    return (onWheels || -body.velocity.dot(normal) <= GENTLE_SPEED)
        && -motion.dot(normal) <= SLAP_SPEED + (onWheels ? GENTLE_SPEED : 0)
        && normal.dot(body.up) >= UPRIGHT
        && motion.length() <= SCRAPING_SPEED * model.cleanStallSpeed();
  }

  /** Stores the force on a point that is {@code depth} metres into the surface. */
  static void resist(
      FlightModel model, Vector3dc motion, Vector3dc normal, double depth, Vector3d force) {
    double squeeze = depth / SKIN_GIVE - SKIN_DAMPING * motion.dot(normal);
    force
        .set(normal)
        .fma(-SKIN_FRICTION / (motion.length() + CREEP), motion)
        .mul(model.weight() * Math.max(0, squeeze));
  }
}
