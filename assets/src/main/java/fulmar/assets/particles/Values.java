package fulmar.assets.particles;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import java.math.BigDecimal;

/** The kinds of value that this package's files share. */
final class Values {
  static final Color FIRE = Color.srgb(0xff9a2e);

  private Values() {}

  static float within(Table table, String key, double min, double max, double fallback) {
    double value = table.number(key, fallback);
    if (table.has(key) && (value < min || value > max)) {
      throw table.problem(key, "give a number from " + plain(min) + " to " + plain(max));
    }
    return (float) value;
  }

  static float metres(Table table, String key, double min, double max, double fallback) {
    return (float) table.quantity(key, LENGTH, min, max, fallback);
  }

  static Color colour(Table table, String key, Color fallback) {
    if (!table.has(key)) {
      return fallback;
    }
    String digits = table.text(key).strip().replaceFirst("^#", "");
    if (!digits.matches("(\\p{XDigit}{3}){1,2}")) {
      throw table.problem(key, "write a colour as red, green and blue in hex, like \"#d63a1a\"");
    }
    String six = digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits;
    return Color.srgb(Integer.parseInt(six, 16));
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
