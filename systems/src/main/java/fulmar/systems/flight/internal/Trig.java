package fulmar.systems.flight.internal;

/**
 * Trigonometry by polynomial: the same bits on every machine, like {@link StrictMath}, but several
 * times faster and free of allocation.
 */
public final class Trig {
  private Trig() {}

  /** Returns the angle of (x, y) within 2e-5 radians, and 0 at the origin. */
  public static double atan2(double y, double x) {
    double across = Math.abs(x);
    double up = Math.abs(y);
    boolean steep = up > across;
    double t = steep ? across / up : up / (across + Double.MIN_NORMAL);
    double s = t * t;
    // Abramowitz and Stegun, 4.4.47.
    double angle =
        t * (0.9998660 + s * (-0.3302995 + s * (0.1801410 + s * (-0.0851330 + s * 0.0208351))));
    angle = steep ? Math.PI / 2 - angle : angle;
    return Math.copySign(x < 0 ? Math.PI - angle : angle, y);
  }

  /** Returns the angle of a sine, which may stray a little beyond one. */
  public static double asin(double sine) {
    return atan2(sine, Math.sqrt(Math.max(0, 1 - sine * sine)));
  }

  /** Returns the cosine within 4e-6. */
  public static double cos(double angle) {
    double t = Math.PI / 2 - Math.abs(wrap(angle));
    double s = t * t;
    return t * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880)))));
  }

  /** Returns the sine within 4e-6. */
  public static double sin(double angle) {
    return cos(angle - Math.PI / 2);
  }

  /** Returns the same direction as an angle from -π to π. */
  public static double wrap(double angle) {
    return angle - Math.TAU * Math.rint(angle * (1 / Math.TAU));
  }
}
