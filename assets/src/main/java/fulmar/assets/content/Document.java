package fulmar.assets.content;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One reading of a TOML file. It remembers the keys asked for, and so knows the unknown ones. */
final class Document {
  private static final Pattern KEY = Pattern.compile("(?m)^[\\h\\w.-]+=\\h*");

  private final String file;
  private final IdentityHashMap<TomlTable, Set<String>> asked = new IdentityHashMap<>();
  private final List<TomlTable> visited = new ArrayList<>();

  private Document(String file) {
    this.file = file;
  }

  static <T> T read(String file, String text, Function<Table, T> reader) {
    TomlParseResult root = Toml.parse(tidy(text));
    if (root.hasErrors()) {
      // Errors after the first are mostly the parser finding its feet again.
      throw syntaxError(file, text, root.errors().getFirst());
    }
    Document document = new Document(file);
    T value;
    try {
      value = reader.apply(new Table(document, root, "", 0));
    } catch (ContentException e) {
      List<Problem> problems = document.unknownKeys(false);
      problems.addAll(e.problems());
      throw new ContentException(problems);
    }
    List<Problem> unknown = document.unknownKeys(true);
    if (!unknown.isEmpty()) {
      throw new ContentException(unknown);
    }
    return value;
  }

  /**
   * Mends what looks right on screen: lone carriage returns, no-break spaces around a key, and
   * accents that are characters of their own, which fonts draw beside their letters.
   */
  static String tidy(String text) {
    return KEY.matcher(Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("\r(?!\n)", "\n"))
        .replaceAll(key -> key.group().replaceAll("\\h", " "));
  }

  private static ContentException syntaxError(String file, String text, TomlParseError error) {
    int line = error.position().line();
    String source = text.lines().skip(line - 1L).findFirst().orElse("");
    String fix = "";
    if (source.strip().startsWith("```")) {
      fix = "; remove the lines of backticks that came with the copied text";
    } else if (source.contains("“") || source.contains("”")) {
      fix = "; use straight quotes (\") in place of curly ones";
    } else if (source.matches("[^\"'\\[{]*=\\h*-?\\d+,\\d+\\h*(#.*)?")) {
      fix = "; write a number with a decimal point, and no commas, like 1234.5";
    } else if (source.matches("[^\"'\\[{]*=[^\"'\\[{]*\\p{L}[^\"']*")) {
      fix = "; words, and numbers with units, go in quotes, like \"11 m\"";
    }
    return new ContentException(file, line, "this is not valid TOML: " + error.getMessage() + fix);
  }

  String file() {
    return file;
  }

  /** Returns the keys asked of a table so far, to be added to. */
  Set<String> askedOf(TomlTable table) {
    if (!asked.containsKey(table)) {
      visited.add(table);
    }
    return asked.computeIfAbsent(table, _ -> new LinkedHashSet<>());
  }

  static int lineOf(TomlTable table, String key, int otherwise) {
    TomlPosition position = table.inputPositionOf(List.of(key));
    return position == null ? otherwise : position.line();
  }

  /** When the reader stopped early, only a near miss of an absent key is known to be wrong. */
  private List<Problem> unknownKeys(boolean readToTheEnd) {
    List<Problem> problems = new ArrayList<>();
    for (TomlTable table : visited) {
      Set<String> known = askedOf(table);
      List<String> absent = known.stream().filter(key -> !table.keySet().contains(key)).toList();
      for (String key : table.keySet()) {
        Optional<String> meant = Spelling.nearest(key, absent);
        if (!known.contains(key) && (readToTheEnd || meant.isPresent())) {
          String fix =
              meant
                  .map(near -> "did you mean \"" + near + "\"?")
                  .orElse("remove it, or use one of " + String.join(", ", known));
          problems.add(
              new Problem(file, lineOf(table, key, 0), "unknown key \"" + key + "\": " + fix));
        }
      }
    }
    problems.sort(Comparator.comparingInt(Problem::line));
    return problems;
  }
}
