package fulmar.game.ui;

import fulmar.systems.present.internal.Mark;

/** Breaks a mark's phrase into lines that fit its box, and draws them with their keycaps. */
final class Typesetter {
  // In ems.
  private static final float LINE_HEIGHT = 1.5f;
  private static final float PLATE_SIDE = 0.9f;
  private static final float PLATE_ABOVE = 1.05f;
  private static final float SHADOW_DROP = 0.05f;
  private static final float HALO = 0.08f;

  /** Text that overflows shrinks by this factor, so many times at most. */
  private static final float SHRINK = 0.93f;

  private static final int SHRINK_STEPS = 4;
  private static final int MAX_LINES = 64;
  private static final int SHADOW = 0x06101A66;

  /** In Chinese, no line starts with the first of these or ends with the second. */
  private static final String CLOSERS = "，。、；：？！）》」』】”’…,.;:?!)";

  private static final String OPENERS = "（《「『【“‘(";

  private final Atlas atlas;
  private final Phrase phrase;
  private final Keycaps keycaps;
  private final Brush brush;
  private final int[] lineStarts = new int[MAX_LINES];
  private final int[] lineEnds = new int[MAX_LINES];
  private Typeface typeface;
  private int lines;
  private int screenWidth;
  private int screenHeight;
  private int missingGlyphs;
  private int clippedTexts;

  Typesetter(Atlas atlas, Phrase phrase, Keycaps keycaps, Brush brush) {
    this.atlas = atlas;
    this.phrase = phrase;
    this.keycaps = keycaps;
    this.brush = brush;
    typeface = atlas.regular;
  }

  void beginFrame(int width, int height) {
    screenWidth = width;
    screenHeight = height;
    missingGlyphs = 0;
    clippedTexts = 0;
  }

  int missingGlyphs() {
    return missingGlyphs;
  }

  int clippedTexts() {
    return clippedTexts;
  }

  /** Draws a text, number or binding at a place in pixels, with so many pixels to a unit. */
  void draw(Mark mark, float x, float y, float scale) {
    phrase.compose(mark);
    if (phrase.length() == 0 || !(mark.textSize > 0)) {
      return;
    }
    typeface = mark.bold ? atlas.bold : atlas.regular;
    float room = mark.boxWidth > 0 ? mark.boxWidth * scale : screenWidth;
    int maxLines = Math.min(mark.boxLines, MAX_LINES);
    float wanted = mark.textSize * scale;
    float em = Typeface.snap(wanted);
    boolean fits = breakLines(room / em, maxLines);
    for (int step = 0; !fits && step < SHRINK_STEPS; step++) {
      wanted *= SHRINK;
      em = Typeface.snap(wanted);
      fits = breakLines(room / em, maxLines);
    }

    float width = 0;
    for (int line = 0; line < lines; line++) {
      width = Math.max(width, lineWidth(line) * em);
    }
    float left = x - mark.align * width;
    float drop = (lines - 1) * LINE_HEIGHT * em;
    boolean onScreen =
        left >= 0
            && left + width <= screenWidth
            && y >= em / 2
            && y + drop + em / 2 <= screenHeight;
    clippedTexts += fits && onScreen ? 0 : 1;

    if (mark.plate != 0) {
      float side = PLATE_SIDE * em;
      float above = PLATE_ABOVE * em;
      brush.rounded(left - side, y - above, width + 2 * side, drop + 2 * above, above, mark.plate);
    }
    for (int line = 0; line < lines; line++) {
      float start = x - mark.align * lineWidth(line) * em;
      if (mark.halo != 0) {
        drawHalo(
            line, start, y + line * LINE_HEIGHT * em, em, Brush.fadeLike(mark.halo, mark.colour));
      }
      drawLine(line, start, y + line * LINE_HEIGHT * em, em, mark);
    }
  }

  /** Fills the lines, with a width in ems, and tells whether the whole phrase went into them. */
  private boolean breakLines(float room, int maxLines) {
    lines = 0;
    int start = 0;
    while (start < phrase.length() && lines < maxLines) {
      int end = lineEnd(start, room, lines < maxLines - 1);
      lineStarts[lines] = start;
      start = end < phrase.length() && phrase.token(end) == '\n' ? end + 1 : end;
      while (start < phrase.length() && phrase.token(start) == ' ') {
        start++;
      }
      while (end > lineStarts[lines] && phrase.token(end - 1) == ' ') {
        end--;
      }
      lineEnds[lines++] = end;
    }
    return start >= phrase.length();
  }

  private int lineEnd(int start, float room, boolean moreLines) {
    float width = 0;
    int lastBreak = start;
    for (int at = start; at < phrase.length(); at++) {
      int token = phrase.token(at);
      if (token == '\n') {
        return at;
      }
      if (at > start && mayBreak(phrase.token(at - 1), token)) {
        lastBreak = at;
      }
      width += advance(token);
      if (width > room && at > start) {
        return moreLines && lastBreak > start ? lastBreak : at;
      }
    }
    return phrase.length();
  }

  private static boolean mayBreak(int before, int after) {
    return before == ' '
        || after == ' '
        || ((Typeface.isIdeograph(before) || Typeface.isIdeograph(after))
            && CLOSERS.indexOf(after) < 0
            && OPENERS.indexOf(before) < 0);
  }

  private float advance(int token) {
    return Phrase.isAction(token)
        ? keycaps.width(phrase.action(token), phrase.direction(token))
        : typeface.glyph(token).advance;
  }

  private float lineWidth(int line) {
    float width = 0;
    for (int at = lineStarts[line]; at < lineEnds[line]; at++) {
      width += advance(phrase.token(at));
    }
    return width;
  }

  /** The letters, moved a little in each of eight directions. */
  private void drawHalo(int line, float x, float y, float em, int rgba) {
    int baseline = Math.round(y + Typeface.CAP_HEIGHT * em / 2);
    int reach = Math.max(1, Math.round(HALO * em));
    float pen = x;
    for (int at = lineStarts[line]; at < lineEnds[line]; at++) {
      int token = phrase.token(at);
      for (int i = 0; i < 9 && !Phrase.isAction(token); i++) {
        int across = (i % 3 - 1) * reach;
        int down = (i / 3 - 1) * reach;
        if (across != 0 || down != 0) {
          brush.glyph(typeface.glyph(token), pen + across, baseline + down, em, rgba);
        }
      }
      pen += advance(token) * em;
    }
  }

  private void drawLine(int line, float x, float y, float em, Mark mark) {
    int baseline = Math.round(y + Typeface.CAP_HEIGHT * em / 2);
    // Light text may lie on bright sky, so it casts a shadow unless it brings its own plate.
    boolean shadowed = mark.plate == 0 && mark.halo == 0 && ((mark.colour >>> 16) & 0xFF) >= 0x80;
    int shadowBaseline = baseline + Math.max(1, Math.round(SHADOW_DROP * em));
    float pen = x;
    for (int at = lineStarts[line]; at < lineEnds[line]; at++) {
      int token = phrase.token(at);
      if (Phrase.isAction(token)) {
        keycaps.draw(phrase.action(token), phrase.direction(token), pen, y, em, mark.colour);
      } else {
        missingGlyphs += typeface.has(token) ? 0 : 1;
        Glyph glyph = typeface.glyph(token);
        if (shadowed) {
          brush.glyph(glyph, pen, shadowBaseline, em, Brush.fadeLike(SHADOW, mark.colour));
        }
        brush.glyph(glyph, pen, baseline, em, mark.colour);
      }
      pen += advance(token) * em;
    }
  }
}
