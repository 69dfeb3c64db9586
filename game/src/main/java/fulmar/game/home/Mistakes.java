package fulmar.game.home;

import fulmar.assets.content.Problem;
import fulmar.systems.bulletin.Bulletin;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Puts the mistakes in a file that the player may edit into bulletins. */
public final class Mistakes {
  private static final int MOST_BULLETINS = 3;
  private static final int LONGEST_QUOTE = 60;

  private Mistakes() {}

  /**
   * Tells of the first few.
   *
   * @param quote the words to show for a mistake in one line
   */
  public static List<Bulletin> in(
      Path file, List<Problem> problems, Function<Problem, String> quote) {
    String name = String.valueOf(file.getFileName());
    return problems.stream()
        .limit(MOST_BULLETINS)
        .map(
            problem ->
                problem.line() == 0
                    ? Bulletin.warning("file.unused", name)
                    : Bulletin.warning(
                        "file.mistake", name, problem.line(), shortened(quote.apply(problem))))
        .toList();
  }

  private static String shortened(String words) {
    String line = words.replaceAll("\\p{Cntrl}", " ").strip();
    return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line;
  }
}
