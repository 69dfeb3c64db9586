package fulmar.systems.race;

import fulmar.assets.mission.Spot;
import org.joml.Vector3dc;

/**
 * Two pylons, and the air between them.
 *
 * @param centre the best place to pass, facing the way through
 * @param east the east part of the unit vector along that way
 * @param south its south part
 * @param width metres between the pylons' axes
 * @param bonus the seconds that it takes off the clock. A gate with any may be left out
 */
record Gate(Spot centre, double east, double south, double width, double bonus) {
  /** Metres from the centre up to the pylons' tips. */
  static final double HEADROOM = 16;

  /** Metres above the tips within which it is too high, and not missed. */
  private static final double OVERHEAD = 45;

  /** The metres from a pylon's axis to its skin, where wings pass. */
  private static final double GIRTH = 1.6;

  /** Metres from the centre within which going past is a miss, and not a detour. */
  private static final double NEAR = 450;

  enum Crossing {
    NONE,
    CLEAN,
    HIGH,
    LEFT_PYLON,
    RIGHT_PYLON,
    MISSED
  }

  static Gate at(Spot centre, double width, double bonus) {
    return new Gate(centre, centre.east(), centre.south(), width, bonus);
  }

  double top() {
    return centre.y() + HEADROOM;
  }

  /**
   * Judges a whole step, so that no speed can skip the gate. Only forward crossings count.
   *
   * @param reach the level metres from the aircraft's middle to a wing tip, which a bank shortens
   */
  Crossing cross(Vector3dc from, Vector3dc to, double reach) {
    double before = (from.x() - centre.x()) * east + (from.z() - centre.z()) * south;
    double after = (to.x() - centre.x()) * east + (to.z() - centre.z()) * south;
    if (before >= 0 || after < 0) {
      return Crossing.NONE;
    }
    double share = before / (before - after);
    double offX = from.x() + share * (to.x() - from.x()) - centre.x();
    double offZ = from.z() + share * (to.z() - from.z()) - centre.z();
    double over = from.y() + share * (to.y() - from.y()) - top();
    double right = offZ * east - offX * south;
    double outside = Math.abs(right) - width / 2;
    if (outside > NEAR) {
      return Crossing.NONE;
    }
    if (over <= 0 && Math.abs(outside) < reach + GIRTH) {
      return right < 0 ? Crossing.LEFT_PYLON : Crossing.RIGHT_PYLON;
    }
    if (outside > 0 || over > OVERHEAD) {
      return Crossing.MISSED;
    }
    return over > 0 ? Crossing.HIGH : Crossing.CLEAN;
  }
}
