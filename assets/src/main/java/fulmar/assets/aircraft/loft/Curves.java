package fulmar.assets.aircraft.loft;

/** The small functions that shapes are made of, the same on every machine. */
final class Curves {
  static final float PI = (float) Math.PI;

  private Curves() {}

  static float sin(float radians) {
    return (float) StrictMath.sin(radians);
  }

  static float cos(float radians) {
    return (float) StrictMath.cos(radians);
  }

  static float pow(float base, float exponent) {
    return (float) StrictMath.pow(Math.max(base, 0), exponent);
  }

  static float radians(float degrees) {
    return degrees * PI / 180;
  }

  static float mix(float from, float to, float fraction) {
    return from + (to - from) * fraction;
  }

  /** Rises from 0 at {@code from} to 1 at {@code to} in a straight line. */
  static float ramp(float from, float to, float at) {
    return Math.clamp((at - from) / (to - from), 0f, 1f);
  }

  /** Rises as {@link #ramp} does, but leaves and arrives level. */
  static float smooth(float from, float to, float at) {
    float share = ramp(from, to, at);
    return share * share * (3 - 2 * share);
  }

  /** Half the thickness of a NACA four-digit section of unit chord and thickness, closed aft. */
  static float airfoil(float chord) {
    float polynomial = -0.126f + chord * (-0.3516f + chord * (0.2843f - 0.1036f * chord));
    return Math.max(0, 5 * (0.2969f * (float) Math.sqrt(chord) + chord * polynomial));
  }
}
