package fulmar.assets.text;

import fulmar.assets.content.ContentFile;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * The text for each translation key in one language, from every mod's {@code lang/<code>.toml}.
 * Nested tables make dotted keys, a later mod's text wins, and English fills the gaps.
 */
public final class Translations {
  /** The language that the others fall back on. */
  public static final String ENGLISH = "en";

  private final Map<String, Map<String, String>> byLanguage;
  private final String language;
  private final Map<String, String> texts = new HashMap<>();

  private Translations(Map<String, Map<String, String>> byLanguage, String language) {
    this.byLanguage = byLanguage;
    this.language = language;
    texts.putAll(byLanguage.getOrDefault(ENGLISH, Map.of()));
    texts.putAll(byLanguage.getOrDefault(language, Map.of()));
  }

  /** Reads every language of every mod, and returns English. */
  public static Translations load(Mods mods) {
    Map<String, Map<String, String>> byLanguage = new TreeMap<>();
    for (ContentFile file : mods.files("lang")) {
      Map<String, String> texts = file.read(table -> flatten(table, "", new HashMap<>()));
      byLanguage.computeIfAbsent(file.id().name(), _ -> new HashMap<>()).putAll(texts);
    }
    return new Translations(byLanguage, ENGLISH);
  }

  private static Map<String, String> flatten(Table table, String prefix, Map<String, String> into) {
    for (String key : table.keys()) {
      if (table.isTable(key)) {
        flatten(table.table(key), prefix + key + ".", into);
      } else {
        into.put(prefix + key, table.text(key));
      }
    }
    return into;
  }

  /** Returns the same keys in another language, or throws {@link UnknownIdException}. */
  public Translations in(String typed) {
    String code = typed.toLowerCase(Locale.ROOT);
    if (!byLanguage.containsKey(code)) {
      throw new UnknownIdException("language", typed, languages());
    }
    return new Translations(byLanguage, code);
  }

  /** Returns this language's code, such as "en". */
  public String language() {
    return language;
  }

  /** Returns the codes of the languages that have a file, sorted. */
  public List<String> languages() {
    return List.copyOf(byLanguage.keySet());
  }

  /** Returns a key's text without allocating; a key with no text shows as itself. */
  public String text(String key) {
    return texts.getOrDefault(key, key);
  }

  /** Tells whether a key has text, in this language or in English. */
  public boolean has(String key) {
    return texts.containsKey(key);
  }

  /** Returns every key that has text, sorted. */
  public List<String> keys() {
    return texts.keySet().stream().sorted().toList();
  }
}
