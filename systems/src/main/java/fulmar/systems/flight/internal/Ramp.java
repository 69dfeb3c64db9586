package fulmar.systems.flight.internal;

/** Limits and blends, without the checks for NaN and signed zero that slow {@link Math#clamp}. */
public final class Ramp {
  private Ramp() {}

  /** Keeps a value between two bounds; NaN becomes the lower one. */
  public static double clamp(double value, double low, double high) {
    return value > low ? (value < high ? value : high) : low;
  }

  /** Keeps a value within a distance of zero. */
  public static double limit(double value, double size) {
    return clamp(value, -size, size);
  }

  /** Keeps a stick's position between -1 and 1; NaN centres it. */
  public static double stick(double value) {
    return Math.abs(value) <= 1 ? value : Double.isNaN(value) ? 0 : Math.signum(value);
  }

  /** Returns 0 at {@code from}, 1 at {@code to}, and a straight line between. */
  public static double between(double value, double from, double to) {
    return clamp((value - from) / (to - from), 0, 1);
  }

  /**
   * Returns the share of a gap that closes in some seconds, at a rate for each second. Machines may
   * differ in its last bit, so it is for presentation only.
   */
  public static double eased(double rate, double seconds) {
    return 1 - Math.exp(-rate * seconds);
  }

  /** Moves a value towards a target by no more than a step. */
  public static double towards(double value, double target, double step) {
    return value + limit(target - value, step);
  }
}
