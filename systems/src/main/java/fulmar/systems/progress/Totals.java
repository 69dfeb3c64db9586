package fulmar.systems.progress;

/**
 * The foot of a pilot's logbook.
 *
 * @param seconds spent in the air
 * @param softestLanding metres a second into the ground; infinite before the first landing
 */
public record Totals(double seconds, long landings, double softestLanding) {
  /** An empty logbook. */
  public static final Totals NONE = new Totals(0, 0, Double.POSITIVE_INFINITY);

  /** Checks the numbers. */
  public Totals {
    if (!(seconds >= 0 && landings >= 0 && softestLanding >= 0) || Double.isInfinite(seconds)) {
      throw new IllegalArgumentException(
          "A logbook cannot hold "
              + seconds
              + " seconds and "
              + landings
              + " landings, the softest at "
              + softestLanding
              + " m/s.");
    }
  }

  /** The sum of the two, with the softer landing. */
  Totals plus(Totals more) {
    return new Totals(
        seconds + more.seconds,
        landings + more.landings,
        Math.min(softestLanding, more.softestLanding));
  }
}
