package fulmar.assets.content;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * Typed access to one table of a TOML file. A getter without a fallback requires its key. Every
 * mistake throws a {@link ContentException} with the file, the line and the fix, and keys that the
 * reader never asked for are reported as unknown when it returns.
 *
 * <pre>{@code
 * Boat boat = Table.read(path, t -> new Boat(t.text("name"), t.quantity("mass", MASS, 50, 1e6)));
 * }</pre>
 */
public final class Table {
  private final Document document;
  private final TomlTable toml;
  private final String prefix;
  private final int line;

  Table(Document document, TomlTable toml, String prefix, int line) {
    this.document = document;
    this.toml = toml;
    this.prefix = prefix;
    this.line = line;
  }

  /** Reads a file in UTF-8, UTF-16 or Windows-1252, and returns what the reader makes of it. */
  public static <T> T read(Path file, Function<Table, T> reader) {
    return Document.read(file.toString(), TextFile.read(file), reader);
  }

  /**
   * Reads as much of a file as is right, for one that a player may have edited. Each line that is
   * at fault is added to {@code problems} and left out, as is the whole table under a bad heading,
   * and the reader runs again. It must require no key of the file's root.
   *
   * @throws ContentException if the file cannot be read at all
   */
  public static <T> T salvage(Path file, Function<Table, T> reader, List<Problem> problems) {
    return Salvage.read(file.toString(), Document.tidy(TextFile.read(file)), reader, problems);
  }

  /** Reads TOML text; {@code file} is the name that errors give it. */
  public static <T> T parse(String file, String text, Function<Table, T> reader) {
    return Document.read(file, text, reader);
  }

  /** Tells whether a key is present, and marks it as known. */
  public boolean has(String key) {
    document.askedOf(toml).add(key);
    return toml.contains(List.of(key));
  }

  /** Tells whether a key holds a table. */
  public boolean isTable(String key) {
    return has(key) && toml.isTable(List.of(key));
  }

  /** Returns the keys that are present, in the file's order. */
  public List<String> keys() {
    return toml.keySet().stream().sorted(Comparator.comparingInt(this::lineOf)).toList();
  }

  /** Returns a string. */
  public String text(String key) {
    return value(key, String.class, "text in quotes");
  }

  /** Returns a string, or the fallback. */
  public String text(String key, String fallback) {
    return has(key) ? text(key) : fallback;
  }

  /** Returns a list of strings. */
  public List<String> texts(String key) {
    return list(key, String.class, "a list of texts, like [\"a\", \"b\"]");
  }

  /** Returns true or false. */
  public boolean flag(String key) {
    return value(key, Boolean.class, "true or false, without quotes");
  }

  /** Returns true or false, or the fallback. */
  public boolean flag(String key, boolean fallback) {
    return has(key) ? flag(key) : fallback;
  }

  /** Returns a whole number. */
  public int integer(String key) {
    long value = value(key, Long.class, "a whole number, without quotes");
    if (value != (int) value) {
      throw problem(key, "that is too large: keep it within two billion");
    }
    return (int) value;
  }

  /** Returns a whole number, or the fallback. */
  public int integer(String key, int fallback) {
    return has(key) ? integer(key) : fallback;
  }

  /** Returns a finite number that has no unit. */
  public double number(String key) {
    return finite(key, value(key, Number.class, "a number, without quotes"));
  }

  /** Returns a finite number that has no unit, or the fallback. */
  public double number(String key, double fallback) {
    return has(key) ? number(key) : fallback;
  }

  /** Returns a number that has no unit and lies within a range, or the fallback. */
  public double number(String key, double min, double max, double fallback) {
    if (!has(key)) {
      return fallback;
    }
    String expected = "a number from " + Quantity.plain(min) + " to " + Quantity.plain(max);
    double number = value(key, Number.class, expected + ", with no unit or quotes").doubleValue();
    if (!(number >= min && number <= max)) {
      throw problem(key, "give " + expected);
    }
    return number;
  }

  /** Returns a list of finite numbers, of any length. */
  public double[] numbers(String key) {
    return finiteList(key, "a list of numbers, like [1, 2.5]");
  }

  /** Returns a list of exactly {@code count} finite numbers. */
  public double[] numbers(String key, int count) {
    double[] numbers = finiteList(key, "a list of " + count + " numbers in [ ], with no units");
    if (numbers.length != count) {
      throw problem(key, "give " + count + " numbers, not " + numbers.length);
    }
    return numbers;
  }

  /** Returns a quantity such as "11 m", in SI. Prefer the form with a range. */
  public double quantity(String key, Dimension dimension) {
    return quantity(key, dimension, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /** Returns a quantity in SI, or the fallback. */
  public double quantity(String key, Dimension dimension, double fallback) {
    return has(key) ? quantity(key, dimension) : fallback;
  }

  /**
   * Returns a quantity in SI, refusing one outside the plausible range (in SI). The range also
   * settles whether "2,550 lb" or "16,165 m2" has a decimal comma.
   */
  public double quantity(String key, Dimension dimension, double min, double max) {
    String example =
        "a number and a unit in quotes, like \"12 " + dimension.units().getFirst().symbol() + "\"";
    String typed =
        value(key, Object.class, example) instanceof Number bare
            ? Quantity.plain(finite(key, bare))
            : value(key, String.class, example);
    try {
      return Quantity.parse(typed, dimension, min, max);
    } catch (IllegalArgumentException e) {
      throw located(key, prefix + key + " = \"" + typed + "\": " + e.getMessage());
    }
  }

  /** Returns a quantity in SI within a plausible range, or the fallback. */
  public double quantity(String key, Dimension dimension, double min, double max, double fallback) {
    return has(key) ? quantity(key, dimension, min, max) : fallback;
  }

  /** Returns the constant that a word names, whatever its case, spaces, hyphens and underscores. */
  public <E extends Enum<E>> E choice(String key, Class<E> type) {
    E[] constants = type.getEnumConstants();
    List<String> words =
        Arrays.stream(constants)
            .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList();
    String choices = "one of " + String.join(", ", words);
    String typed = value(key, String.class, choices + ", in quotes");
    for (E constant : constants) {
      if (letters(constant.name()).equals(letters(typed))) {
        return constant;
      }
    }
    String guess =
        Spelling.nearest(typed, words).map(near -> "did you mean \"" + near + "\"? ").orElse("");
    throw problem(
        key,
        "\""
            + typed
            + "\" is not a choice: "
            + guess
            + (guess.isEmpty() ? "use " : "Use ")
            + choices);
  }

  /** Returns the constant that a word names, or the fallback. */
  public <E extends Enum<E>> E choice(String key, E fallback) {
    return has(key) ? choice(key, fallback.getDeclaringClass()) : fallback;
  }

  /** Returns the id of something in a catalog; a bare one is sought in {@code ownMod} first. */
  public Id reference(String key, Catalog<?> catalog, String ownMod) {
    try {
      return catalog.resolve(text(key), ownMod);
    } catch (UnknownIdException e) {
      throw problem(key, String.valueOf(e.getMessage()));
    }
  }

  /** Returns a nested table. */
  public Table table(String key) {
    return nested(
        key, value(key, TomlTable.class, "a table, headed [" + prefix + key + "]"), lineOf(key));
  }

  /** Returns a nested table, or an empty one whose getters give their fallbacks. */
  public Table tableOrEmpty(String key) {
    return has(key) ? table(key) : nested(key, Toml.parse(""), line);
  }

  /** Returns the tables headed {@code [[key]]}, in order; none if the key is absent. */
  public List<Table> tables(String key) {
    List<Table> tables = new ArrayList<>();
    if (has(key)) {
      String expected = "tables, each headed [[" + prefix + key + "]]";
      TomlArray array = value(key, TomlArray.class, expected);
      for (TomlTable table : list(key, TomlTable.class, expected)) {
        TomlPosition position = array.inputPositionOf(tables.size());
        tables.add(nested(key, table, position == null ? lineOf(key) : position.line()));
      }
    }
    return tables;
  }

  /** Makes an error to throw, placed at a key's line, or at this table's if the key is absent. */
  public ContentException problem(String key, String message) {
    return located(key, prefix + key + ": " + message);
  }

  private ContentException located(String key, String message) {
    return new ContentException(document.file(), lineOf(key), message);
  }

  private int lineOf(String key) {
    return Document.lineOf(toml, key, Math.max(1, line));
  }

  private Table nested(String key, TomlTable table, int at) {
    document.askedOf(table);
    return new Table(document, table, prefix + key + ".", at);
  }

  private <T> T value(String key, Class<T> type, String expected) {
    if (!has(key)) {
      throw located(key, "\"" + prefix + key + "\" is missing: add it, as " + expected);
    }
    return cast(key, toml.get(List.of(key)), type, expected);
  }

  private <T> List<T> list(String key, Class<T> type, String expected) {
    return value(key, TomlArray.class, expected).toList().stream()
        .map(element -> cast(key, element, type, expected))
        .toList();
  }

  private double[] finiteList(String key, String expected) {
    return list(key, Number.class, expected).stream()
        .mapToDouble(number -> finite(key, number))
        .toArray();
  }

  private <T> T cast(String key, @Nullable Object value, Class<T> type, String expected) {
    if (value == null || !type.isInstance(value)) {
      throw problem(key, "this must be " + expected);
    }
    return type.cast(value);
  }

  private double finite(String key, Number number) {
    if (!Double.isFinite(number.doubleValue())) {
      throw problem(key, "this must be a finite number");
    }
    return number.doubleValue();
  }

  private static String letters(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s._-]", "");
  }
}
