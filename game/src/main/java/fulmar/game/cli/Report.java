package fulmar.game.cli;

import java.util.List;

/**
 * A command's result.
 *
 * @param document what {@code --json} prints: {@link Fields}, or a list of them
 * @param text what a person reads instead
 */
record Report(ExitStatus status, Object document, String text) {
  /** Success, shown to a person as a line for each field. */
  static Report of(Fields fields) {
    return new Report(ExitStatus.SUCCESS, fields, PlainText.lines(fields));
  }

  /** Success, shown to a person as a table. */
  static Report of(List<Fields> rows) {
    return new Report(ExitStatus.SUCCESS, rows, PlainText.table(rows));
  }

  /** Success with nothing to tell. */
  static Report empty() {
    return of(new Fields());
  }

  /** The same document, with status 1 unless {@code passed}. */
  Report passedIf(boolean passed) {
    return passed ? this : new Report(ExitStatus.FAILED, document, text);
  }

  /** The same document, told to a person in other words. */
  Report withText(String words) {
    return new Report(status, document, words);
  }
}
