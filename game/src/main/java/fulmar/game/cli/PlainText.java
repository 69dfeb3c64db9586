package fulmar.game.cli;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lays a report's document out for a person. */
final class PlainText {
  private static final String GAP = "  ";
  private static final MathContext SHOWN_DIGITS = new MathContext(4);

  /** From here up a number is shown whole, since four digits would round its units away. */
  private static final double WHOLE_FROM = 1000;

  private PlainText() {}

  /** A line for each field. Nested fields, and lists of them, are indented below their key. */
  static String lines(Fields fields) {
    int width = fields.values().keySet().stream().mapToInt(String::length).max().orElse(0);
    List<String> lines = new ArrayList<>();
    for (var field : fields.values().entrySet()) {
      String key = field.getKey();
      lines.add(
          switch (field.getValue()) {
            case Fields nested when nested.values().isEmpty() -> padded(key, width) + "none";
            case Fields nested -> below(key, lines(nested));
            case List<?> rows when !rows.isEmpty() && rows.getFirst() instanceof Fields ->
                below(key, table(rows.stream().map(Fields.class::cast).toList()));
            case null, default -> padded(key, width) + value(field.getValue());
          });
    }
    return String.join("\n", lines);
  }

  /** A column for each key, under a heading. */
  static String table(List<Fields> rows) {
    List<String> keys =
        rows.stream().flatMap(r -> r.values().keySet().stream()).distinct().toList();
    List<List<String>> cells = new ArrayList<>();
    cells.add(keys.stream().map(key -> key.toUpperCase(Locale.ROOT)).toList());
    rows.forEach(row -> cells.add(keys.stream().map(key -> value(row.values().get(key))).toList()));

    int[] widths = new int[keys.size()];
    for (List<String> row : cells) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : cells) {
      var line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        line.append(padded(row.get(column), widths[column]));
      }
      lines.add(line.toString().stripTrailing());
    }
    return String.join("\n", lines);
  }

  /** One value on one line. */
  static String value(@Nullable Object value) {
    return switch (value) {
      case null -> "-";
      case Boolean flag -> flag ? "yes" : "no";
      case Double number -> decimal(number);
      case Float number -> decimal(number);
      case Enum<?> constant -> constant.name().toLowerCase(Locale.ROOT);
      case Fields fields ->
          fields.values().entrySet().stream()
              .map(field -> field.getKey() + "=" + value(field.getValue()))
              .collect(joining(" "));
      case Collection<?> items when items.isEmpty() -> "none";
      case Collection<?> items -> items.stream().map(PlainText::value).collect(joining(", "));
      default -> value.toString();
    };
  }

  private static String decimal(double number) {
    if (!Double.isFinite(number)) {
      return "-";
    }
    if (Math.abs(number) >= WHOLE_FROM) {
      return Long.toString(Math.round(number));
    }
    return new BigDecimal(number, SHOWN_DIGITS).stripTrailingZeros().toPlainString();
  }

  private static String below(String key, String block) {
    return (key + "\n" + block.indent(GAP.length())).stripTrailing();
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length()) + GAP;
  }
}
