package fulmar.assets.aircraft;

import fulmar.assets.aircraft.Hull.Doorway;
import org.joml.Vector3f;

/**
 * Where a family's pilot sits and gets in, in fractions of the fuselage.
 *
 * @param eyeLeft zero where the seats are in tandem
 */
record Seating(float firewall, float eyeAlong, float eyeUp, float eyeLeft, Doorway doorway) {

  static Seating of(Hull hull) {
    if (hull.skiff()) {
      return new Seating(0.115f, 0.23f, 0.8f, 0.2f, door(0.19f, 0.3f, 30, 60));
    }
    return switch (hull.family()) {
      case CABIN -> new Seating(0.136f, 0.29f, 0.79f, 0.21f, door(0.19f, 0.36f, 48, 132));
      case TOURER -> new Seating(0.19f, 0.335f, 0.81f, 0.2f, door(0.25f, 0.39f, 30, 102));
      case BUSH -> new Seating(0.14f, 0.275f, 0.82f, 0, door(0.2f, 0.36f, 48, 120));
      case WORKHORSE -> new Seating(0.125f, 0.225f, 0.82f, 0.21f, door(0.17f, 0.26f, 48, 126));
      case DUSTER -> new Seating(0.14f, 0.495f, 1.2f, 0, door(0.43f, 0.53f, 0, 30));
      case AEROBATIC -> new Seating(0.17f, 0.49f, 1.17f, 0, door(0.35f, 0.54f, 0, 36));
      case WARBIRD -> new Seating(0.22f, 0.425f, 1.13f, 0, door(0.36f, 0.47f, 0, 36));
      case GLIDER -> new Seating(0.08f, 0.215f, 0.8f, 0, door(0.085f, 0.275f, 0, 78));
      case BOAT -> new Seating(0.115f, 0.18f, 0.82f, 0.2f, door(0.235f, 0.28f, 48, 78));
      case UTILITY -> new Seating(0.142f, 0.215f, 0.8f, 0.22f, door(0.53f, 0.6f, 48, 126));
      case REGIONAL -> new Seating(0.062f, 0.113f, 0.72f, 0.17f, door(0.15f, 0.185f, 42, 120));
      case FREIGHTER -> new Seating(0.045f, 0.097f, 0.7f, 0.14f, door(0.14f, 0.17f, 84, 132));
      case EXECUTIVE -> new Seating(0.105f, 0.185f, 0.74f, 0.18f, door(0.235f, 0.285f, 42, 126));
      case AIRLINER -> new Seating(0.038f, 0.073f, 0.68f, 0.13f, door(0.115f, 0.14f, 48, 102));
      case WIDE_BODY -> new Seating(0.062f, 0.088f, 0.81f, 0.08f, door(0.13f, 0.147f, 72, 102));
      case FIGHTER -> new Seating(0.13f, 0.25f, 1.1f, 0, door(0.195f, 0.29f, 0, 36));
    };
  }

  Vector3f eye(Hull hull) {
    return new Vector3f(-eyeLeft * hull.width(), hull.y(eyeUp), hull.z(eyeAlong));
  }

  private static Doorway door(float from, float to, int headDegrees, int sillDegrees) {
    return new Doorway(
        from, to, (float) Math.toRadians(headDegrees), (float) Math.toRadians(sillDegrees));
  }
}
