package fulmar.game.settings;

import static java.util.stream.Collectors.joining;

import fulmar.systems.settings.Setting;
import fulmar.systems.settings.Settings;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tomlj.Toml;

/** A setting's value as a Boolean, a String or a Double: from a file, in memory, and to a file. */
final class Values {
  private Values() {}

  static Object get(Settings settings, Setting setting) {
    return switch (setting) {
      case Setting.Toggle toggle -> settings.get(toggle);
      case Setting.Choice choice -> settings.get(choice);
      case Setting.Range range -> settings.get(range);
    };
  }

  static void set(Settings settings, Setting setting, Object value) {
    switch (setting) {
      case Setting.Toggle toggle -> settings.set(toggle, (Boolean) value);
      case Setting.Choice choice -> settings.set(choice, (String) value);
      case Setting.Range range -> settings.set(range, (Double) value);
    }
  }

  /**
   * What a TOML value means for a setting. Letter case, and quotes round a number, are forgiven.
   */
  static Optional<Object> read(Setting setting, List<String> words, Object typed) {
    String text = plain(typed).strip().toLowerCase(Locale.ROOT);
    return switch (setting) {
      case Setting.Toggle _ ->
          switch (text) {
            case "true", "on", "yes", "1" -> Optional.of(true);
            case "false", "off", "no", "0" -> Optional.of(false);
            default -> Optional.empty();
          };
      case Setting.Choice _ ->
          words.stream().filter(text::equalsIgnoreCase).findFirst().map(Object.class::cast);
      case Setting.Range range ->
          Optional.of(text.replaceFirst("\\h*%$", ""))
              .filter(number -> number.matches("-?\\d+(\\.\\d+)?"))
              .map(Double::valueOf)
              .filter(number -> number >= range.least() && number <= range.most())
              .map(Object.class::cast);
    };
  }

  /** What may be written for a setting, to follow "must be". */
  static String allowed(Setting setting, List<String> words) {
    return switch (setting) {
      case Setting.Toggle _ -> "true or false";
      case Setting.Choice _ -> "one of " + words.stream().map(Values::toml).collect(joining(", "));
      case Setting.Range range ->
          "a number from " + plain(range.least()) + " to " + plain(range.most());
    };
  }

  static String toml(Object value) {
    return value instanceof String word ? "\"" + Toml.tomlEscape(word) + "\"" : plain(value);
  }

  private static String plain(Object value) {
    return value instanceof Double number && Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : value.toString();
  }
}
