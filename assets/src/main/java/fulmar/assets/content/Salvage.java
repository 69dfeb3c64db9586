package fulmar.assets.content;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tomlj.Toml;

/** Reads TOML with its faulty lines left out. */
final class Salvage {
  /** With more than this, it is not the kind of file that was meant. */
  private static final int MOST_PROBLEMS = 40;

  /** The most lines that one value is taken to span. */
  private static final int LONGEST_VALUE = 30;

  private Salvage() {}

  static <T> T read(String file, String text, Function<Table, T> reader, List<Problem> problems) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    for (int round = 0; round < MOST_PROBLEMS; round++) {
      try {
        return Document.read(file, String.join("\n", lines), reader);
      } catch (ContentException e) {
        Problem problem = e.problems().getFirst();
        int line = startOfValue(lines, Math.clamp(problem.line(), 1, Math.max(1, lines.size())));
        problems.add(new Problem(file, line, problem.message()));
        if (line > lines.size() || lines.get(line - 1).isBlank()) {
          break;
        }
        leaveOut(lines, line - 1);
      }
    }
    return Document.read(file, "", reader);
  }

  /** A bracket or a quote that is left open is noticed only on a later line. */
  private static int startOfValue(List<String> lines, int noticed) {
    for (int line = noticed; line >= Math.max(1, noticed - LONGEST_VALUE); line--) {
      line = lastWithText(lines, line);
      if (!Toml.parse(String.join("\n", lines.subList(0, line - 1))).hasErrors()) {
        return line;
      }
    }
    return noticed;
  }

  private static int lastWithText(List<String> lines, int from) {
    int line = from;
    while (line > 1 && lines.get(line - 1).strip().matches("(#.*)?")) {
      line--;
    }
    return line;
  }

  /** A heading takes its table with it, and a key the further lines of its value. */
  private static void leaveOut(List<String> lines, int index) {
    boolean heading = isHeading(lines.get(index));
    boolean key = isKey(lines.get(index));
    lines.set(index, "");
    for (int next = index + 1; next < lines.size() && !isHeading(lines.get(next)); next++) {
      if (!heading && (!key || isKey(lines.get(next)))) {
        return;
      }
      lines.set(next, "");
    }
  }

  private static boolean isHeading(String line) {
    return line.matches("\\s*\\[[^=]*|\\s*[\\w.]+]\\s*");
  }

  private static boolean isKey(String line) {
    return line.matches("\\s*([\\w.:-]+|\"[^\"]*\")\\s*=.*");
  }
}
