package fulmar.assets.content;

import java.util.List;
import java.util.stream.Collectors;

/** Content that cannot be used. The message lists each problem on a line of its own. */
public final class ContentException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Problem> problems;

  /** Reports several problems together. */
  public ContentException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  /** Reports one problem; {@code line} is 0 when the file as a whole is at fault. */
  public ContentException(String file, int line, String message) {
    this(List.of(new Problem(file, line, message)));
  }

  /** Returns the problems, in the order in which they were found. */
  public List<Problem> problems() {
    return problems;
  }
}
