package fulmar.game.publisher;

import fulmar.assets.Content;
import fulmar.assets.content.Table;
import fulmar.assets.text.Translations;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A publisher's own text, in each language that it gives. It is drawn as it is, with no tags. */
public record Words(Map<String, String> byLanguage) {
  /** Reads one text for all languages, or a table of them by language, with English among them. */
  static Words read(Table table, String key, int longest, Content content) {
    Map<String, String> read = new TreeMap<>();
    if (table.isTable(key)) {
      Table each = table.table(key);
      read.put(Translations.ENGLISH, each.text(Translations.ENGLISH));
      content.translations().languages().stream()
          .filter(each::has)
          .forEach(language -> read.put(language, each.text(language)));
    } else {
      read.put(Translations.ENGLISH, table.text(key));
    }
    for (String text : read.values()) {
      int length = text.codePointCount(0, text.length());
      if (text.isBlank() || length > longest || text.chars().anyMatch(Character::isISOControl)) {
        throw table.problem(key, "give one line of 1 to " + longest + " characters");
      }
    }
    return new Words(Map.copyOf(read));
  }

  /** The text in a language, or else in English. */
  public String in(String language) {
    String own = byLanguage.get(language);
    return own != null ? own : Objects.requireNonNull(byLanguage.get(Translations.ENGLISH));
  }
}
