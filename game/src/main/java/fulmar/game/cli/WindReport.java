package fulmar.game.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/**
 * A wind as a pilot is told it, typed as {@code DEG/KT}.
 *
 * @param from the heading it blows from, in radians clockwise from north
 * @param speed metres a second
 */
record WindReport(double from, double speed) {
  private static final double METRES_PER_SECOND_PER_KNOT = 1852.0 / 3600;
  private static final int MAX_KNOTS = 200;
  private static final String NUMBER = "(\\d+(?:\\.\\d+)?)";
  private static final Pattern FORM =
      Pattern.compile(NUMBER + "\\s*/\\s*" + NUMBER + "\\s*(?:kts?)?", Pattern.CASE_INSENSITIVE);

  static WindReport parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new TypeConversionException(
          "'" + text + "' is not a wind. Give the degrees it blows from and knots, as in 270/15.");
    }
    double degrees = Double.parseDouble(parts.group(1));
    double knots = Double.parseDouble(parts.group(2));
    if (degrees > 360 || knots > MAX_KNOTS) {
      throw new TypeConversionException(
          "'" + text + "' is out of range. Give 0 to 360 degrees, 0 to " + MAX_KNOTS + " knots.");
    }
    return new WindReport(Math.toRadians(degrees % 360), knots * METRES_PER_SECOND_PER_KNOT);
  }
}
