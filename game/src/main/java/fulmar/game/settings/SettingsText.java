package fulmar.game.settings;

import fulmar.assets.content.Id;
import fulmar.systems.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/**
 * The lines of a settings file. Each statement is parsed by itself, so that a mistake costs only
 * its own line, and each is changed by itself, so that all the others stay as they were typed.
 */
final class SettingsText {
  private static final List<String> PAGES =
      Stream.of(Setting.Page.values()).map(SettingsText::table).toList();

  /** The most lines that a list or a string may run over. */
  private static final int LONGEST_STATEMENT = 200;

  private static final Pattern HEADER = Pattern.compile("\\[+\\h*([^\\[\\]]*?)\\h*]+\\h*(#.*)?");
  private static final Pattern KEY = Pattern.compile("\"([^\"]+)\".*|([\\w:-]+).*");
  private static final Pattern OPENS = Pattern.compile("[^=]*=\\h*(\\[|\"\"\"|''').*");
  private static final Pattern ONE_LINE =
      Pattern.compile("([^=]*=\\h*)(?:\"[^\"]*\"|'[^']*'|[^\\h#\"'\\[{]+)(\\h*(?:#.*)?)");

  private final List<String> lines;
  private final String lineEnd;
  private final List<Entry> entries = new ArrayList<>();

  /**
   * A statement, or a table's header.
   *
   * @param line counted from 1
   * @param table nothing at the top of the file
   * @param key as {@link #key} gives it; nothing for a header, or if none can be made out
   * @param value null if it is not valid TOML
   */
  record Entry(int line, int lineCount, String table, String key, @Nullable Object value) {
    /** Whether it stands in none of the game's own tables. */
    boolean isForeign() {
      return !table.isEmpty() && !PAGES.contains(table);
    }
  }

  SettingsText(String text) {
    lines = new ArrayList<>(text.lines().toList());
    lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    String table = "";
    for (int index = 0; index < lines.size(); index++) {
      String line = tidy(index);
      if (line.startsWith("[")) {
        Matcher header = HEADER.matcher(line);
        boolean whole = header.matches() && !Toml.parse(line).hasErrors();
        table = whole ? fold(header.group(1)) : "";
        entries.add(new Entry(index + 1, 1, table, "", whole ? table : null));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        entries.add(statement(index, table));
        index += entries.getLast().lineCount - 1;
      }
    }
  }

  /** No-break spaces look like any others. */
  private String tidy(int index) {
    return lines.get(index).replaceAll("\\h", " ").strip();
  }

  private Entry statement(int index, String table) {
    int most = OPENS.matcher(tidy(index)).matches() ? LONGEST_STATEMENT : 1;
    var text = new StringBuilder();
    for (int count = 1; count <= most && index + count <= lines.size(); count++) {
      text.append(tidy(index + count - 1)).append('\n');
      TomlParseResult parsed = Toml.parse(text.toString());
      if (!parsed.hasErrors() && !parsed.isEmpty()) {
        List<String> path = new ArrayList<>(List.copyOf(parsed.keySet()));
        // A dotted key names its table.
        if (!tidy(index).matches("[^=]*=\\h*\\{.*")) {
          path = parsed.keyPathSet().stream().findFirst().orElse(path);
        }
        String within = path.size() > 1 ? fold(table + path.getFirst()) : table;
        return new Entry(index + 1, count, within, fold(path.getLast()), parsed.get(path));
      }
    }
    Matcher key = KEY.matcher(tidy(index));
    String guess = key.matches() ? key.group(key.group(1) != null ? 1 : 2) : "";
    return new Entry(index + 1, 1, table, fold(guess), null);
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-').replaceFirst("^fulmar:", "");
  }

  /** A setting's key, in the form in which keys are compared. */
  static String key(Setting setting) {
    return fold(setting.id());
  }

  private static String table(Setting.Page page) {
    return page.name().toLowerCase(Locale.ROOT);
  }

  List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** The statements about a setting. Those in a foreign table count only if there is no other. */
  List<Entry> about(Setting setting) {
    String key = key(setting);
    List<Entry> all = entries.stream().filter(entry -> entry.key.equals(key)).toList();
    List<Entry> own = all.stream().filter(entry -> !entry.isForeign()).toList();
    return own.isEmpty() ? all : own;
  }

  /** A line, counted from 1, as it stands. */
  String line(int number) {
    return lines.get(number - 1);
  }

  /** Changes a setting's statement. Any that cannot be changed in place becomes a comment. */
  void change(Setting setting, Object value) {
    List<Entry> found = about(setting);
    for (Entry entry : found) {
      int index = entry.line - 1;
      boolean last = entry.equals(found.getLast());
      Matcher parts = ONE_LINE.matcher(lines.get(index));
      if (last && entry.value != null && entry.lineCount == 1 && parts.matches()) {
        lines.set(index, parts.group(1) + Values.toml(value) + parts.group(2));
        continue;
      }
      for (int i = index; i < index + entry.lineCount; i++) {
        lines.set(i, "# " + lines.get(i));
      }
      if (last) {
        follow(entry, List.of(statement(setting, value)));
      }
    }
  }

  /** Adds a statement for a setting that has none, at the end of its table. */
  void add(Setting setting, Object value, List<String> comment) {
    String table = table(setting.page());
    List<String> block = new ArrayList<>(List.of(""));
    comment.forEach(line -> block.add("# " + line));
    block.add(statement(setting, value));
    Entry last = null;
    boolean within = false;
    for (Entry entry : entries) {
      within = entry.key.isEmpty() ? table.equals(entry.value) : within;
      last = within ? entry : last;
    }
    if (last == null) {
      lines.addAll(List.of("", "[" + table + "]"));
      last = new Entry(lines.size(), 1, table, "", table);
      entries.add(last);
    }
    follow(last, block);
  }

  /** They join the entry's last line, so that every entry keeps its place. */
  private void follow(Entry entry, List<String> more) {
    int index = entry.line + entry.lineCount - 2;
    lines.set(index, lines.get(index) + lineEnd + String.join(lineEnd, more));
  }

  private static String statement(Setting setting, Object value) {
    String id = setting.id().replaceFirst("^" + Id.BASE_MOD + ":", "");
    return (id.contains(":") ? "\"" + id + "\"" : id) + " = " + Values.toml(value);
  }

  @Override
  public String toString() {
    return String.join(lineEnd, lines) + lineEnd;
  }
}
