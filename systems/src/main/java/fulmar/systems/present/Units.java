package fulmar.systems.present;

import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/**
 * Shows SI quantities in the units that the player chose. Each method adds one argument, a number
 * with its unit, to the canvas's next text, and allocates nothing.
 *
 * {@snippet :
 * Units units = Units.of(settings);
 * units.speed(canvas, 31).text("airshow.slow", 0, 40); // "Slow to {0}" is "Slow to 60 kt"
 * units.distance(canvas, 5200).text(Units.ALONE, 0, 80); // "2.8 nm", or "5.2 km"
 * }
 */
public enum Units {
  /** Knots, feet, feet a minute, nautical miles and pounds. */
  AVIATION(3600 / 1852.0, 1 / 0.3048, "unit.knots", "unit.feet"),
  /** Kilometres an hour, metres, metres a second, kilometres and kilograms. */
  METRIC(3.6, 1, "unit.kilometres-an-hour", "unit.metres");

  /** The translation that is its argument and nothing else. */
  public static final String ALONE = "unit.alone";

  private static final double NAUTICAL_MILE = 1852;
  private static final double KILOMETRE = 1000;
  private static final double POUND = 0.45359237;

  /** Metres under which a distance is told as a height is: that is 3,000 ft. */
  private static final double NEAR = 914;

  /** Feet a minute are told in steps of this size, so that the last digit is not a blur. */
  private static final double CLIMB_STEP = 10;

  private final double perMetreASecond;
  private final double perMetre;
  private final String speed;
  private final String height;

  Units(double perMetreASecond, double perMetre, String speed, String height) {
    this.perMetreASecond = perMetreASecond;
    this.perMetre = perMetre;
    this.speed = speed;
    this.height = height;
  }

  /** The units that are set now. */
  public static Units of(Settings settings) {
    return settings.get(GameSettings.UNITS).equals("metric") ? METRIC : AVIATION;
  }

  /** Converts a speed to knots, or to kilometres an hour. */
  public double speed(double metresASecond) {
    return metresASecond * perMetreASecond;
  }

  /** Adds a speed, such as "60 kt". */
  public Canvas speed(Canvas canvas, double metresASecond) {
    return canvas.arg(speed, speed(metresASecond));
  }

  /** Converts a height, or a short length such as a runway's, to feet or to metres. */
  public double height(double metres) {
    return metres * perMetre;
  }

  /** Adds a height or a short length, such as "1200 ft". */
  public Canvas height(Canvas canvas, double metres) {
    return canvas.arg(height, height(metres));
  }

  /** Converts a distance to nautical miles, or to kilometres. */
  public double distance(double metres) {
    return metres / (this == METRIC ? KILOMETRE : NAUTICAL_MILE);
  }

  /** Adds a distance, such as "2.8 nm". One under 3,000 ft is told in feet or metres. */
  public Canvas distance(Canvas canvas, double metres) {
    return Math.abs(metres) < NEAR
        ? height(canvas, metres)
        : canvas.arg(this == METRIC ? "unit.kilometres" : "unit.nautical-miles", distance(metres));
  }

  /** Adds a rate of climb, such as "650 ft/min" or "3.3 m/s". */
  public Canvas climb(Canvas canvas, double metresASecond) {
    return this == METRIC
        ? canvas.arg("unit.metres-a-second", metresASecond)
        : canvas.arg(
            "unit.feet-a-minute", CLIMB_STEP * Math.rint(60 * height(metresASecond) / CLIMB_STEP));
  }

  /** Adds a mass, such as "2400 lb". */
  public Canvas mass(Canvas canvas, double kilograms) {
    return this == METRIC
        ? canvas.arg("unit.kilograms", kilograms)
        : canvas.arg("unit.pounds", kilograms / POUND);
  }
}
