package fulmar.assets.content.internal;

import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import java.util.Arrays;

/** Reads colours and places. */
public final class Values {
  private static final double FARTHEST_METRES = 100_000;

  private Values() {}

  /** Returns a colour written in hex, with three digits or six, or the fallback. */
  public static Color colour(Table table, String key, Color fallback) {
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

  /** Returns {@code count} coordinates in metres, none of them absurdly far from the world. */
  public static double[] metres(Table table, String key, int count) {
    double[] metres = table.numbers(key, count);
    if (Arrays.stream(metres).anyMatch(each -> Math.abs(each) > FARTHEST_METRES)) {
      throw table.problem(key, "these are metres: keep each within 100,000 m");
    }
    return metres;
  }
}
