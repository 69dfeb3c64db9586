package fulmar.assets.content;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a quantity in a file measures, and so the units it may be written in. Values come out SI.
 */
public enum Dimension {
  /** Metres. */
  LENGTH,
  /** Square metres. */
  AREA,
  /** Kilograms. */
  MASS,
  /** Metres a second. */
  SPEED,
  /** Watts. */
  POWER,
  /** Newtons. */
  FORCE,
  /** Radians. */
  ANGLE,
  /** Seconds. */
  TIME;

  private static final double FOOT = 0.3048;
  private static final double POUND = 0.45359237;
  private static final double POUND_FORCE = POUND * 9.80665;
  private static final double NAUTICAL_MILE = 1852;
  private static final double MILE = 1609.344;

  /** A unit: its symbol, its size in SI, and other spellings in their folded form. */
  record Unit(String symbol, double si, String spellings) {
    boolean isSpelt(String folded) {
      return fold(symbol).equals(folded) || List.of(spellings.split(" ", -1)).contains(folded);
    }
  }

  List<Unit> units() {
    return switch (this) {
      case LENGTH ->
          List.of(
              new Unit("m", 1, "metre metres meter meters"),
              new Unit("ft", FOOT, "foot feet '"),
              new Unit("km", 1000, "kilometre kilometres kilometer kilometers"),
              new Unit("cm", 0.01, "centimetre centimetres centimeter centimeters"),
              new Unit("mm", 0.001, "millimetre millimetres millimeter millimeters"),
              new Unit("in", FOOT / 12, "inch inches \""),
              new Unit("nmi", NAUTICAL_MILE, "nm nauticalmile nauticalmiles"));
      case AREA ->
          List.of(
              new Unit(
                  "m2",
                  1,
                  "sqm sqmetres sqmeters squaremetre squaremetres squaremeter squaremeters"),
              new Unit("ft2", FOOT * FOOT, "sqft sqfeet squareft squarefoot squarefeet"),
              new Unit("km2", 1e6, "sqkm"));
      case MASS ->
          List.of(
              new Unit("kg", 1, "kgs kilo kilos kilogram kilograms"),
              new Unit("lb", POUND, "lbs pound pounds"),
              new Unit("t", 1000, "tonne tonnes"));
      case SPEED ->
          List.of(
              new Unit("kt", NAUTICAL_MILE / 3600, "kts kn knot knots kias kcas ktas"),
              new Unit("mph", MILE / 3600, "mi/h milesperhour"),
              new Unit("km/h", 1 / 3.6, "kmh kph kmph km/hr"),
              new Unit("m/s", 1, "mps m/sec"),
              new Unit("fpm", FOOT / 60, "ft/min"));
      case POWER ->
          List.of(
              new Unit("hp", 550 * FOOT * POUND_FORCE, "bhp shp horsepower"),
              new Unit("kW", 1000, "kilowatt kilowatts"),
              new Unit("PS", 735.49875, "cv"),
              new Unit("W", 1, "watt watts"));
      case FORCE ->
          List.of(
              new Unit("kN", 1000, "kilonewton kilonewtons"),
              new Unit("lbf", POUND_FORCE, "lb lbs pound pounds"),
              new Unit("N", 1, "newton newtons"),
              new Unit("kgf", 9.80665, "kp"));
      case ANGLE ->
          List.of(
              new Unit("deg", Math.PI / 180, "° º degree degrees"),
              new Unit("rad", 1, "radian radians"));
      case TIME ->
          List.of(
              new Unit("s", 1, "sec secs second seconds"),
              new Unit("min", 60, "mins minute minutes"),
              new Unit("h", 3600, "hr hrs hour hours"));
    };
  }

  Optional<Unit> unit(String typed) {
    String folded = fold(typed);
    return units().stream().filter(unit -> unit.isSpelt(folded)).findFirst();
  }

  private static String fold(String unit) {
    return unit.toLowerCase(Locale.ROOT).replace("²", "2").replaceAll("[\\h.^]", "");
  }
}
