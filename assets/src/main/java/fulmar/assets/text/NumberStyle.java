package fulmar.assets.text;

import java.util.Map;
import java.util.Optional;

/**
 * How a language writes numbers, from its file's {@code [number]} table and never from the system.
 *
 * @param decimal the character before the decimals
 * @param group the character between thousands
 * @param groupedDigits the fewest whole digits that are grouped: Spanish writes 1000 but 10.000
 */
public record NumberStyle(char decimal, char group, int groupedDigits) {
  private static final String DECIMAL = "number.decimal";
  private static final String GROUP = "number.group";
  private static final String GROUP_FROM = "number.group-from";

  static NumberStyle of(Map<String, Entry> entries) {
    char decimal = text(entries, DECIMAL, ".").charAt(0);
    char group = text(entries, GROUP, ",").charAt(0);
    // A language that sets only its decimal comma must not inherit a comma between thousands.
    return new NumberStyle(
        decimal,
        group == decimal ? '.' : group == ' ' || group == '\u202F' ? '\u00A0' : group,
        text(entries, GROUP_FROM, "1000").length());
  }

  /** What is wrong with a text, if it is one of these settings. */
  static Optional<String> objection(String key, String text) {
    if ((key.equals(DECIMAL) || key.equals(GROUP)) && text.length() != 1) {
      return Optional.of("give one character, such as \",\" or \".\"");
    } else if (key.equals(GROUP_FROM) && !text.matches("1000+")) {
      return Optional.of("give the least number that is grouped: \"1000\" or \"10000\"");
    }
    return Optional.empty();
  }

  private static String text(Map<String, Entry> entries, String key, String otherwise) {
    Entry entry = entries.get(key);
    return entry == null ? otherwise : entry.text(Plural.OTHER);
  }
}
