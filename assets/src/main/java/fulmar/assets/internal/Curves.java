package fulmar.assets.internal;

/** Shaping functions, made only of arithmetic that is the same on every machine. */
public final class Curves {
  private Curves() {}

  public static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }

  /** Eases from 0 at {@code start} to 1 at {@code end}, which may be the smaller of the two. */
  public static double ramp(double start, double end, double value) {
    double t = unit((value - start) / (end - start));
    return t * t * (3 - 2 * t);
  }

  public static double unit(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
  }

  /** The minimum, rounded off where the two are less than {@code blend} apart. */
  public static double softMin(double a, double b, double blend) {
    double overlap = Math.max(blend - Math.abs(a - b), 0) / blend;
    return Math.min(a, b) - overlap * overlap * blend / 4;
  }

  public static double softMax(double a, double b, double blend) {
    return -softMin(-a, -b, blend);
  }

  public static double length(double x, double z) {
    return Math.sqrt(x * x + z * z);
  }

  /** The Catmull-Rom spline from {@code b} to {@code c}. */
  public static double spline(double a, double b, double c, double d, double t) {
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
}
