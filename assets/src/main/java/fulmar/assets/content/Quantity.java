package fulmar.assets.content;

import fulmar.assets.content.Dimension.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number and its unit as people type them, in any country's notation. */
final class Quantity {
  private static final Pattern NUMBER_AND_UNIT =
      Pattern.compile("([+-]?)([.,]?\\d(?:[\\d.,]|[\\h'_](?=\\d))*)\\h*(.*)");
  private static final Pattern FEET_AND_INCHES =
      Pattern.compile("(\\d+)\\h*(?:ft|feet|')\\h*(\\d+(?:\\.\\d+)?)\\h*(?:in|inches|\")");
  private static final Pattern DECIMAL = Pattern.compile("\\d*[.,]?\\d+");
  private static final Pattern GROUPED =
      Pattern.compile("([1-9]\\d{0,2}([.,\\h'_])\\d{3}(?:\\2\\d{3})*)(?:(?!\\2)[.,](\\d+))?");

  private static final double SLACK = 1e-7;

  private Quantity() {}

  /**
   * Returns the value in SI. The plausible range settles whether "2,550" has a decimal comma.
   *
   * @throws IllegalArgumentException with the cause and the fix
   */
  static double parse(String typed, Dimension dimension, double min, double max) {
    String text = typed.replace('−', '-').replaceAll("^\\h+|\\h+$", "");
    Matcher imperial = FEET_AND_INCHES.matcher(text);
    if (dimension == Dimension.LENGTH && imperial.matches()) {
      double inches =
          Double.parseDouble(imperial.group(1)) * 12 + Double.parseDouble(imperial.group(2));
      return parse(plain(inches / 12) + " ft", dimension, min, max);
    }
    Matcher parts = NUMBER_AND_UNIT.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "write a number and a unit, such as \"12 "
              + dimension.units().getFirst().symbol()
              + "\"");
    }
    String digits = parts.group(2);
    Unit unit = unit(parts.group(3), parts.group(1) + digits, dimension);
    double scale = parts.group(1).equals("-") ? -unit.si() : unit.si();
    double decimal =
        DECIMAL.matcher(digits).matches()
            ? Double.parseDouble(digits.replace(',', '.'))
            : Double.NaN;
    double grouped = grouped(digits);
    if (Double.isNaN(decimal) && Double.isNaN(grouped)) {
      throw new IllegalArgumentException(
          "\"" + digits + "\" is not a number: write it like 1234.5");
    }
    boolean decimalFits = fits(decimal * scale, min, max);
    boolean groupedFits = fits(grouped * scale, min, max);
    if (!decimalFits && !groupedFits) {
      throw new IllegalArgumentException("that is out of range: give " + range(min, max, unit));
    }
    double number = decimalFits ? decimal : grouped;
    if (decimalFits && groupedFits) {
      number = settle(digits, decimal, grouped, unit, Double.isFinite(max));
    }
    return Math.max(min, Math.min(max, number * scale));
  }

  /** Chooses between two readings that are both in range, where custom leaves no doubt. */
  private static double settle(
      String digits, double decimal, double grouped, Unit unit, boolean bounded) {
    boolean comma = digits.contains(",");
    // Nobody pads a decimal comma with zeros, so "6,500 ft" is in thousands.
    if (comma && digits.endsWith("0")) {
      return grouped;
    }
    // A point is TOML's own decimal mark; only a stated range makes thousands plausible.
    if (!comma && !bounded) {
      return decimal;
    }
    throw new IllegalArgumentException(
        String.format(
            Locale.ROOT,
            "that can be read two ways: write \"%s %s\" or \"%.4f %s\"",
            plain(grouped),
            unit.symbol(),
            decimal,
            unit.symbol()));
  }

  private static double grouped(String digits) {
    Matcher groups = GROUPED.matcher(digits);
    if (!groups.matches()) {
      return Double.NaN;
    }
    String fraction = groups.group(3) == null ? "" : "." + groups.group(3);
    return Double.parseDouble(groups.group(1).replace(groups.group(2), "") + fraction);
  }

  private static Unit unit(String typed, String number, Dimension dimension) {
    List<String> symbols = dimension.units().stream().map(Unit::symbol).toList();
    String choices = String.join(", ", symbols);
    if (typed.isEmpty()) {
      throw new IllegalArgumentException(
          "the unit is missing: write it like \""
              + number
              + " "
              + symbols.getFirst()
              + "\", in one of "
              + choices);
    }
    String measure = dimension.name().toLowerCase(Locale.ROOT);
    return dimension
        .unit(typed)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "\"" + typed + "\" is not a unit of " + measure + ": use one of " + choices));
  }

  private static boolean fits(double value, double min, double max) {
    // A range's end may be typed in any unit, or be another key's value that was kept as a float.
    double slack = SLACK * Math.abs(value);
    return Double.isFinite(value) && value + slack >= min && value - slack <= max;
  }

  private static String range(double min, double max, Unit unit) {
    String low =
        Double.isFinite(min)
            ? "at least " + limit(min / unit.si(), RoundingMode.CEILING) + " " + unit.symbol()
            : "";
    String high =
        Double.isFinite(max)
            ? "at most " + limit(max / unit.si(), RoundingMode.FLOOR) + " " + unit.symbol()
            : "";
    if (low.isEmpty() && high.isEmpty()) {
      return "a smaller number";
    }
    return low.isEmpty() || high.isEmpty() ? low + high : low + " and " + high;
  }

  /** Rounds a range's end inwards, so that typing it is not refused in its turn. */
  private static String limit(double value, RoundingMode inwards) {
    BigDecimal exact = BigDecimal.valueOf(value).round(new MathContext(12));
    return exact.round(new MathContext(4, inwards)).stripTrailingZeros().toPlainString();
  }

  static String plain(double value) {
    return BigDecimal.valueOf(value)
        .round(MathContext.DECIMAL64)
        .stripTrailingZeros()
        .toPlainString();
  }
}
