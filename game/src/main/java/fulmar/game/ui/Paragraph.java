package fulmar.game.ui;

import java.util.Arrays;

/** A phrase broken into lines. Widths are in ems. */
final class Paragraph {
  static final int MAX_LINES = 64;

  /** No line starts with the first of these, or ends with the second. */
  private static final String CLOSERS = "，。、；：？！）》〉」』】〕］｝”’…—～·％°,.;:?!)]}%»";

  private static final String OPENERS = "（《〈「『【〔［｛“‘([{¿¡«";

  /** What a sum of advances may be out by. */
  private static final float SLACK = 1e-3f;

  private final Phrase phrase;
  private final int[] starts = new int[MAX_LINES];
  private final int[] ends = new int[MAX_LINES];
  private float[] advances = new float[1024];
  private int lines;
  private boolean cut;
  private boolean forced;

  Paragraph(Phrase phrase) {
    this.phrase = phrase;
  }

  void setAdvance(int index, float advance) {
    if (index == advances.length) {
      advances = Arrays.copyOf(advances, 2 * index);
    }
    advances[index] = advance;
  }

  float advance(int index) {
    return advances[index];
  }

  int lines() {
    return lines;
  }

  int start(int line) {
    return starts[line];
  }

  int end(int line) {
    return ends[line];
  }

  /** Whether some of the phrase is left over. */
  boolean cut() {
    return cut;
  }

  float width(int line) {
    float width = 0;
    for (int at = starts[line]; at < ends[line]; at++) {
      width += advances[at];
    }
    return width;
  }

  /** Fills the lines, and tells whether the whole phrase went into them with no word split. */
  boolean fill(float room, int maxLines) {
    lines = 0;
    forced = false;
    int start = 0;
    while (start < phrase.length() && lines < Math.min(maxLines, MAX_LINES)) {
      int end = lineEnd(start, room + SLACK, lines < maxLines - 1);
      starts[lines] = start;
      start = end < phrase.length() && phrase.token(end) == '\n' ? end + 1 : end;
      while (end > starts[lines] && phrase.token(end - 1) == ' ') {
        end--;
      }
      ends[lines++] = end;
    }
    cut = start < phrase.length();
    return !cut && !forced;
  }

  /** Takes tokens off the last line until it is no wider than this. */
  void shorten(float room) {
    while (ends[lines - 1] > starts[lines - 1] + 1 && width(lines - 1) > room) {
      ends[lines - 1]--;
    }
  }

  private int lineEnd(int start, float room, boolean moreLines) {
    float width = 0;
    int lastBreak = start;
    int before = ' ';
    for (int at = start; at < phrase.length(); at++) {
      int token = phrase.token(at);
      if (token == '\n') {
        return at;
      }
      width += advances[at];
      if (token == ' ') {
        continue;
      }
      if (before != ' ' && mayBreak(before, token, at)) {
        lastBreak = at;
      }
      before = token;
      if (width > room) {
        forced |= lastBreak == start;
        return moreLines && lastBreak > start ? lastBreak : Math.max(at, start + 1);
      }
    }
    return phrase.length();
  }

  /** {@code before} is the last token that is no space. */
  private boolean mayBreak(int before, int after, int at) {
    boolean spaced = phrase.token(at - 1) == ' ';
    if (OPENERS.indexOf(before) >= 0 || CLOSERS.indexOf(after) >= 0) {
      return false;
    }
    return spaced
        || Typeface.isIdeograph(before)
        || Typeface.isIdeograph(after)
        || (before == '-' && at > 1 && isLetter(phrase.token(at - 2)) && isLetter(after));
  }

  private static boolean isLetter(int token) {
    return Phrase.isCharacter(token) && Character.isLetter(token);
  }
}
