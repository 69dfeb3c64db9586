package fulmar.game.settings;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Problem;
import fulmar.assets.content.TextFile;
import fulmar.assets.content.UnknownIdException;
import fulmar.game.home.DurableFile;
import fulmar.game.settings.SettingsText.Entry;
import fulmar.systems.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One reading of the settings file: its good values, its mistakes, and the changing of it. */
final class SettingsFile {
  private static final int VERSION = 1;

  /** A hundred times what a game with many mods needs. */
  private static final int LARGEST_BYTES = 1 << 20;

  private static final String HEAD =
      """
      # Fulmar's settings. The game reads them as it starts, and changes a line when you change its
      # setting in the menus. Your own comments and lines stay. Delete a line for its usual value.
      version = 1
      """;

  private final Path file;
  private final SettingsText text;
  private final List<Problem> problems = new ArrayList<>();

  /** Whether it is beyond this version, or could not be read: it is then never written. */
  private boolean untouchable;

  SettingsFile(Path file) {
    this.file = file;
    text = new SettingsText(contents());
    for (Entry entry : text.entries()) {
      if (entry.value() == null) {
        fault(entry, "this is not valid TOML" + hint(text.line(entry.line())));
      } else if (isVersion(entry)) {
        checkVersion(entry, String.valueOf(entry.value()).strip());
      }
    }
  }

  private void checkVersion(Entry entry, String number) {
    double version = number.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(number) : 0;
    if (version > VERSION) {
      untouchable = true;
      String message = "it is from a newer version of Fulmar (" + number + "), and is not changed";
      problems.add(new Problem(file.toString(), 0, message));
    } else if (version < VERSION) {
      fault(entry, "version must be " + VERSION);
    }
  }

  private String contents() {
    if (!Files.exists(file)) {
      return HEAD;
    }
    try {
      if (Files.size(file) > LARGEST_BYTES) {
        throw new IOException("it is larger than 1 MiB");
      }
      String read = TextFile.read(file);
      return read.isBlank() ? HEAD : read;
    } catch (ContentException e) {
      problems.addAll(e.problems());
    } catch (IOException e) {
      problems.add(new Problem(file.toString(), 0, "it is not used: " + e.getMessage()));
    }
    untouchable = true;
    return "";
  }

  private static boolean isVersion(Entry entry) {
    return entry.key().equals("version") && entry.table().isEmpty();
  }

  private static String hint(String line) {
    if (line.strip().startsWith("[")) {
      return "; a table's name goes in brackets, like [display]";
    }
    if (line.contains("“") || line.contains("”")) {
      return "; use straight quotes (\") in place of curly ones";
    }
    if (line.matches("[^\"']*=\\h*-?\\d+,\\d+.*")) {
      return "; write a number with a decimal point, like 62.5";
    }
    return "; write it like quality = \"high\", vsync = true or master-volume = 80";
  }

  private void fault(Entry entry, String message) {
    var problem = new Problem(file.toString(), entry.line(), message);
    if (!problems.contains(problem)) {
      problems.add(problem);
    }
  }

  /** The last good value that the file gives a setting, whose choices are these words. */
  Optional<Object> value(Setting setting, List<String> words) {
    Optional<Object> found = Optional.empty();
    Entry counted = null;
    for (Entry entry : text.about(setting).reversed()) {
      Object typed = entry.value();
      if (typed == null) {
        continue;
      }
      if (counted != null) {
        fault(entry, entry.key() + " is set again on line " + counted.line() + "; remove one");
        continue;
      }
      found = Values.read(setting, words, typed);
      if (found.isPresent()) {
        counted = entry;
      } else {
        fault(entry, entry.key() + " must be " + Values.allowed(setting, words));
      }
    }
    return found;
  }

  /** Notes the keys that are no setting's. A mod's is no mistake: the mod may only be away. */
  void checkKeys(List<Setting> declared) {
    List<String> known = declared.stream().map(SettingsText::key).toList();
    for (Entry entry : text.entries()) {
      String key = entry.key();
      boolean excused = untouchable || entry.isForeign() || isVersion(entry) || key.contains(":");
      if (!excused && entry.value() != null && !key.isEmpty() && !known.contains(key)) {
        fault(entry, String.valueOf(new UnknownIdException("setting", key, known).getMessage()));
      }
    }
  }

  /** The mistakes that have been found so far, by line. */
  List<Problem> problems() {
    return problems.stream().sorted(Comparator.comparingInt(Problem::line)).toList();
  }

  String line(int number) {
    return text.line(number);
  }

  /**
   * Writes the file again.
   *
   * @param changed the values that replace the file's
   * @param others values for the settings that it does not mention
   */
  void write(
      Map<Setting, Object> changed,
      Map<Setting, Object> others,
      Function<Setting, List<String>> comment)
      throws IOException {
    if (untouchable) {
      return;
    }
    changed.forEach(text::change);
    others.forEach(
        (setting, value) -> {
          if (text.about(setting).isEmpty()) {
            text.add(setting, value, comment.apply(setting));
          }
        });
    DurableFile.write(file, text.toString());
  }
}
