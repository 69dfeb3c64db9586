package fulmar.systems.ground;

import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a slow, upright touch of a tail or a wing tip does, on the ground or on a deck. */
final class Scrapes {
  /** Metres a second into the ground that the skin survives. */
  private static final double GENTLE_SPEED = 3;

  /** The cosine of the tilt from the ground beyond which any touch is a crash. */
  private static final double UPRIGHT = 0.82;

  /** The multiple of the stall speed above which any touch is a crash. */
  private static final double SCRAPING_SPEED = 2.2;

  /** Metres by which the skin gives under the whole weight. */
  private static final double SKIN_GIVE = 0.25;

  private static final double SKIN_DAMPING = 0.2;
  private static final double SKIN_FRICTION = 0.4;

  private Scrapes() {}

  /** Returns whether a point of the skin that moves so only scrapes a surface with this normal. */
  static boolean survives(FlightModel model, RigidBody body, Vector3dc motion, Vector3dc normal) {
    return -motion.dot(normal) <= GENTLE_SPEED
        && normal.dot(body.up) >= UPRIGHT
        && motion.length() <= SCRAPING_SPEED * model.cleanStallSpeed();
  }

  /** Stores the force on a point that is {@code depth} metres into the surface. */
  static void resist(
      FlightModel model, Vector3dc motion, Vector3dc normal, double depth, Vector3d force) {
    double squeeze = depth / SKIN_GIVE - SKIN_DAMPING * motion.dot(normal);
    force
        .set(normal)
        .fma(-SKIN_FRICTION / (motion.length() + 1), motion)
        .mul(model.weight() * Math.max(0, squeeze));
  }
}
