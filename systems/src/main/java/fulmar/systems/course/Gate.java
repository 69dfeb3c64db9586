package fulmar.systems.course;

import fulmar.assets.mission.Spot;
import org.joml.Vector3dc;

/**
 * A ring in its place in the world.
 *
 * @param heading the way through, in radians clockwise from north
 * @param east the east part of the unit vector along that heading
 * @param south its south part
 */
record Gate(
    double x, double y, double z, double heading, double east, double south, double radius) {
  /** Metres beyond the rim that still count: touching the ring with a wing is enough. */
  private static final double GRACE = 4;

  /** Metres from the centre within which going past is a miss, and not a detour. */
  private static final double NEAR = 450;

  enum Crossing {
    NONE,
    THROUGH,
    PAST
  }

  static Gate at(Spot centre, double radius) {
    return new Gate(
        centre.x(),
        centre.y(),
        centre.z(),
        centre.heading(),
        centre.east(),
        centre.south(),
        radius);
  }

  /** Judges a whole step, so that no speed can skip the gate. Only forward crossings count. */
  Crossing cross(Vector3dc from, Vector3dc to) {
    double before = (from.x() - x) * east + (from.z() - z) * south;
    double after = (to.x() - x) * east + (to.z() - z) * south;
    if (before >= 0 || after < 0) {
      return Crossing.NONE;
    }
    double share = before / (before - after);
    double offX = from.x() + share * (to.x() - from.x()) - x;
    double offY = from.y() + share * (to.y() - from.y()) - y;
    double offZ = from.z() + share * (to.z() - from.z()) - z;
    double off = Math.sqrt(offX * offX + offY * offY + offZ * offZ);
    if (off <= radius + GRACE) {
      return Crossing.THROUGH;
    }
    return off <= radius + NEAR ? Crossing.PAST : Crossing.NONE;
  }
}
