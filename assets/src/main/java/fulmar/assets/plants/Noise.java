package fulmar.assets.plants;

import fulmar.assets.internal.Curves;

/** Random numbers that depend only on a seed and a place, and so not on the order of asking. */
final class Noise {
  private Noise() {}

  /** Mixes with the finaliser of SplitMix64. */
  static long hash(long seed, long a, long b) {
    long h = (seed + 1) * 0xD1B54A32D192ED03L + a * 0x9E3779B97F4A7C15L + b * 0xC2B2AE3D27D4EB4FL;
    h = (h ^ h >>> 30) * 0xBF58476D1CE4E5B9L;
    h = (h ^ h >>> 27) * 0x94D049BB133111EBL;
    return h ^ h >>> 31;
  }

  /** Maps a hash to [0, 1). */
  static double unit(long hash) {
    return (hash >>> 11) * 0x1p-53;
  }

  /** Returns the answer, from 0 to 1, that some dice give to one of many questions. */
  static double chance(long dice, int question) {
    return unit(hash(dice, 0, question));
  }

  /** Returns patches about {@code size} wide with frayed outlines, from -1 to 1. */
  static double patches(long seed, double x, double z, double size) {
    // Each octave is turned, so that no outline follows the axes.
    double u = (0.8 * x + 0.6 * z) / size;
    double v = (0.8 * z - 0.6 * x) / size;
    return 0.7 * smooth(seed, u, v) + 0.3 * smooth(~seed, 2.4 * u + 1.3 * v, 2.4 * v - 1.3 * u);
  }

  /** Rises smoothly from 0 at {@code from} to 1 at {@code to}. */
  static double ramp(double from, double to, double value) {
    return Curves.ramp(from, to, value);
  }

  private static double smooth(long seed, double u, double v) {
    long i = (long) Math.floor(u);
    long j = (long) Math.floor(v);
    double s = ramp(0, 1, u - i);
    double near = unit(hash(seed, i, j)) * (1 - s) + unit(hash(seed, i + 1, j)) * s;
    double far = unit(hash(seed, i, j + 1)) * (1 - s) + unit(hash(seed, i + 1, j + 1)) * s;
    return 2 * (near + (far - near) * ramp(0, 1, v - j)) - 1;
  }
}
