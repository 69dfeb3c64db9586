package fulmar.assets.text;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Problem;
import fulmar.assets.content.UnknownIdException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * The text for each translation key in one language, from every mod's {@code lang/<code>.toml} and
 * the {@code [text.<code>]} tables of its missions. Nested tables make dotted keys, and a later
 * mod's text wins. A region's language, such as "es-mx", is filled from its plain one, and English
 * fills what is left.
 */
public final class Translations {
  /** The language that the others fall back on. */
  public static final String ENGLISH = "en";

  /** What each language calls itself. Every language has that as its choice in the settings. */
  private static final String OWN_NAME = "language.name";

  private static final String CHOICE = "setting.language.";

  private final Map<String, Translations> family;
  private final String language;
  private final Map<String, Entry> own;
  private final Map<String, Entry> entries = new HashMap<>();
  private final NumberStyle numbers;

  private Translations(
      Map<String, Translations> family, Map<String, Map<String, Entry>> written, String language) {
    this.family = family;
    this.language = language;
    own = new HashMap<>(written.getOrDefault(plain(language), Map.of()));
    own.putAll(written.getOrDefault(language, Map.of()));
    written.forEach(
        (code, texts) -> {
          if (texts.containsKey(OWN_NAME)) {
            own.putIfAbsent(CHOICE + code, texts.get(OWN_NAME));
          }
        });
    entries.putAll(written.getOrDefault(ENGLISH, Map.of()));
    entries.putAll(own);
    numbers = NumberStyle.of(entries);
  }

  /**
   * Reads every language of every mod, and returns English.
   *
   * @throws ContentException with every mistake in the mods' files. The base game's are its tests'
   *     to find
   */
  public static Translations load(Mods mods) {
    return load(mods, false);
  }

  static Translations load(Mods mods, boolean reviewBase) {
    List<Sheet> sheets = Sheet.readAll(mods);
    Map<String, Map<String, Entry>> written = new TreeMap<>(Map.of(ENGLISH, new HashMap<>()));
    Map<String, Entry> originals = new LinkedHashMap<>();
    for (Sheet sheet : sheets) {
      written.computeIfAbsent(sheet.language(), _ -> new HashMap<>()).putAll(sheet.entries());
      if (sheet.language().equals(ENGLISH)) {
        sheet.entries().forEach(originals::putIfAbsent);
      }
    }
    List<Problem> problems = new ArrayList<>();
    for (Sheet sheet : sheets) {
      if (reviewBase || !sheet.mod().equals(Id.BASE_MOD)) {
        problems.addAll(
            new Review(originals).of(sheet.entries(), !sheet.language().equals(ENGLISH)));
      }
    }
    if (!problems.isEmpty()) {
      throw new ContentException(problems);
    }
    Map<String, Translations> family = new TreeMap<>();
    written.keySet().forEach(code -> family.put(code, new Translations(family, written, code)));
    return choose(family, ENGLISH);
  }

  /**
   * Returns the same keys in another language, or throws {@link UnknownIdException}. A region that
   * has no file, as in "zh_CN", is left off. A code from {@link #languages} allocates nothing.
   */
  public Translations in(String typed) {
    return choose(family, typed);
  }

  /** Returns this language's code, such as "en". */
  public String language() {
    return language;
  }

  /** Returns the codes of the languages that have a file, sorted. */
  public List<String> languages() {
    return List.copyOf(family.keySet());
  }

  /** Returns a key's text without allocating; a key with no text shows as itself. */
  public String text(String key) {
    Entry entry = entries.get(key);
    return entry == null ? key : entry.text(Plural.OTHER);
  }

  /** Returns the form of a key's text that suits a number written with so many decimals. */
  public String text(String key, double count, int decimals) {
    Entry entry = entries.get(key);
    if (entry == null) {
      return key;
    }
    double scale = Math.pow(10, decimals);
    double shown = Math.round(Math.abs(count) * scale) / scale;
    return entry.text(Plural.of(entry.language(), shown, decimals));
  }

  /** Returns every form of a key's text: one, unless it is a plural. */
  public List<String> forms(String key) {
    Entry entry = entries.get(key);
    return entry == null ? List.of() : List.copyOf(entry.forms().values());
  }

  /** Tells whether a key has text, in this language or in English. */
  public boolean has(String key) {
    return entries.containsKey(key);
  }

  /** Tells whether a key has text in this language itself. */
  public boolean translates(String key) {
    return own.containsKey(key);
  }

  /** Returns every key that has text, sorted. */
  public List<String> keys() {
    return entries.keySet().stream().sorted().toList();
  }

  /** Returns how this language writes numbers. */
  public NumberStyle numbers() {
    return numbers;
  }

  private static Translations choose(Map<String, Translations> family, String typed) {
    Translations found = family.get(typed);
    if (found == null) {
      found = family.getOrDefault(code(typed), family.get(plain(code(typed))));
    }
    if (found == null) {
      throw new UnknownIdException("language", typed, family.keySet());
    }
    return found;
  }

  static String code(String typed) {
    return typed.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String plain(String code) {
    return code.split("-", -1)[0];
  }
}
