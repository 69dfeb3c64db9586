package fulmar.assets.aircraft.cockpit;

/**
 * What sets the scales of a type's instruments. Airspeeds are indicated, and in knots.
 *
 * @param stallFlaps where the white arc begins
 * @param stall where the green arc begins
 */
public record Speeds(float stallFlaps, float stall, float cruise) {
  /** The most marks with a number that a round dial has room for. */
  private static final int MOST_NUMBERS = 10;

  /** Where the white arc ends. */
  public float flapLimit() {
    return Math.min(1.85f * stallFlaps, caution());
  }

  /** Where the green arc gives way to the yellow. */
  public float caution() {
    return Math.max(1.12f * cruise, 1.9f * stall);
  }

  /** The red line. */
  public float neverExceed() {
    return 1.25f * caution();
  }

  /** The knots from one number on the dial to the next. */
  public int step() {
    float least = 1.1f * neverExceed() / MOST_NUMBERS;
    return least <= 10 ? 10 : least <= 20 ? 20 : least <= 40 ? 40 : least <= 50 ? 50 : 100;
  }

  /** The end of the scale. A display's has three digits. */
  public int fullScale() {
    return Math.min(990, step() * (int) Math.ceil(1.1f * neverExceed() / step()));
  }

  /** The end of the scale of climb, in feet a minute. */
  public int fullClimb() {
    return cruise < 160 ? 2000 : 6000;
  }
}
