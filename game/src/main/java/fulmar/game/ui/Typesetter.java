package fulmar.game.ui;

import fulmar.systems.present.Binding;
import fulmar.systems.present.internal.Mark;

/** Fits a mark's phrase to its box, and draws its lines with their icons and keycaps. */
final class Typesetter {
  // In ems.
  private static final float LINE_HEIGHT = 1.5f;
  private static final float PLATE_SIDE = 0.9f;
  private static final float PLATE_ABOVE = 1.05f;
  private static final float SHADOW_DROP = 0.05f;
  static final float HALO = 0.1f;
  private static final float ICON_SIDE = 1.05f;
  private static final float ICON_ADVANCE = 1.2f;
  private static final float CARET_WIDTH = 0.08f;
  private static final float CARET_REACH = 0.58f;

  /** How far letters reach from a line's middle. */
  private static final float LETTER_REACH = 0.45f;

  /** A title's shadow is no deeper than that of text this large, in canvas units. */
  private static final float DEEPEST_SHADOW_SIZE = 60;

  private static final float THINNEST_HALO_PIXELS = 1.6f;

  /** Chinese needs this many pixels to the em to be read, and grows by a factor towards it. */
  private static final float LEGIBLE_IDEOGRAPH = 12;

  private static final float IDEOGRAPH_GROWTH = 1.2f;

  /** Text that overflows shrinks by this factor, so many times at most. */
  private static final float SHRINK = 0.93f;

  private static final int SHRINK_STEPS = 4;
  private static final int SHADOW = 0x06101A66;
  private static final int ELLIPSIS_DOTS = 3;

  private final Atlas atlas;
  private final Phrase phrase;
  private final Paragraph paragraph;
  private final Keycaps keycaps;
  private final Brush brush;
  private final Proof proof;

  // The mark at hand.
  private Typeface typeface;
  private float em;

  Typesetter(Atlas atlas, Phrase phrase, Keycaps keycaps, Brush brush, Proof proof) {
    this.atlas = atlas;
    this.phrase = phrase;
    this.keycaps = keycaps;
    this.brush = brush;
    this.proof = proof;
    paragraph = new Paragraph(phrase);
    typeface = atlas.regular;
  }

  /** Draws a mark that is no shape at a place in pixels, with so many pixels to a unit. */
  void draw(Mark mark, int index, float x, float y, float scale) {
    if (!(mark.textSize > 0)) {
      return;
    }
    phrase.compose(mark);
    typeface = mark.bold ? atlas.bold : atlas.regular;
    float room = mark.boxWidth > 0 ? mark.boxWidth * scale : proof.screenWidth();
    proof.beginText(index, fit(mark, room, mark.textSize * scale), phrase.unfilled());

    int lines = paragraph.lines();
    float width = 0;
    for (int line = 0; line < lines; line++) {
      width = Math.max(width, width(line));
    }
    if (mark.plate != 0 && lines > 0) {
      float left = x - mark.align * width - PLATE_SIDE * em;
      float above = PLATE_ABOVE * em;
      float high = (lines - 1) * LINE_HEIGHT * em + 2 * above;
      brush.rounded(left, y - above, width + 2 * PLATE_SIDE * em, high, above, mark.plate);
    }
    float end = x;
    float middle = y;
    for (int line = 0; line < lines; line++) {
      float start = x - mark.align * width(line);
      end = start + width(line);
      middle = y + line * LINE_HEIGHT * em;
      drawBacking(mark, line, start, middle, scale);
      float reach = drawLine(mark, line, start, middle) * em;
      proof.line(start, middle - reach, end, middle + reach);
    }
    if (mark.caret) {
      drawCaret(mark, end, middle);
    }
  }

  /** Picks the size and breaks the lines, and tells whether the phrase fits. */
  private boolean fit(Mark mark, float room, float size) {
    boolean ideographs = false;
    for (int at = 0; at < phrase.length(); at++) {
      paragraph.setAdvance(at, measure(mark, phrase.token(at)));
      ideographs |= Typeface.isIdeograph(phrase.token(at));
    }
    if (ideographs && size < LEGIBLE_IDEOGRAPH) {
      em = Typeface.snap(Math.min(LEGIBLE_IDEOGRAPH, IDEOGRAPH_GROWTH * size));
      if (paragraph.fill(room / em, mark.boxLines)) {
        return true;
      }
    }
    float wanted = size;
    for (int step = 0; step <= SHRINK_STEPS; step++) {
      // The last try is not snapped upwards, so that what fits at one resolution fits at all.
      em = step < SHRINK_STEPS ? Typeface.snap(wanted) : Math.min(wanted, Typeface.snap(wanted));
      if (paragraph.fill(room / em, mark.boxLines)) {
        return true;
      }
      wanted *= SHRINK;
    }
    if (paragraph.cut()) {
      paragraph.shorten(room / em - ELLIPSIS_DOTS * typeface.glyph('.').advance());
    }
    return false;
  }

  private float measure(Mark mark, int token) {
    if (Phrase.isCharacter(token)) {
      return typeface.glyph(token).advance();
    } else if (Phrase.isIcon(token)) {
      return ICON_ADVANCE;
    }
    choose(mark, token);
    return keycaps.width();
  }

  private void choose(Mark mark, int token) {
    if (token == Phrase.CONTROL) {
      keycaps.choose((Binding) mark.binding, (int) mark.values[0]);
    } else {
      keycaps.choose(phrase.action(token), phrase.direction(token));
    }
  }

  private int dots(int line) {
    return paragraph.cut() && line == paragraph.lines() - 1 ? ELLIPSIS_DOTS : 0;
  }

  private float width(int line) {
    return (paragraph.width(line) + dots(line) * typeface.glyph('.').advance()) * em;
  }

  private int baseline(float y) {
    return Math.round(y + Typeface.CAP_HEIGHT * em / 2);
  }

  /** Light text may lie on bright sky, so it casts a shadow unless it brings a plate or a halo. */
  private void drawBacking(Mark mark, int line, float x, float y, float scale) {
    boolean shadowed = mark.plate == 0 && ((mark.colour >>> 16) & 0xFF) >= 0x80;
    float drop = SHADOW_DROP * Math.min(em, DEEPEST_SHADOW_SIZE * scale);
    int rgba = Brush.fadeLike(mark.halo != 0 ? mark.halo : SHADOW, mark.colour);
    float pen = x;
    for (int at = paragraph.start(line); at < paragraph.end(line); at++) {
      if (Phrase.isCharacter(phrase.token(at))) {
        Glyph glyph = typeface.glyph(phrase.token(at));
        if (mark.halo != 0) {
          float spread = Math.max(THINNEST_HALO_PIXELS, HALO * em);
          brush.shape(glyph.shape(), pen + glyph.shift() * em, baseline(y), em, 0, spread, rgba);
        } else if (shadowed) {
          brush.glyph(glyph, pen, baseline(y) + Math.max(1, Math.round(drop)), em, rgba);
        }
      }
      pen += paragraph.advance(at) * em;
    }
  }

  /** Returns how far, in ems, the line reaches above and below its middle. */
  private float drawLine(Mark mark, int line, float x, float y) {
    float reach = LETTER_REACH;
    float pen = x;
    for (int at = paragraph.start(line); at < paragraph.end(line); at++) {
      int token = phrase.token(at);
      if (Phrase.isCharacter(token)) {
        if (!typeface.has(token)) {
          proof.missing(token);
        }
        brush.glyph(typeface.glyph(token), pen, baseline(y), em, mark.colour);
      } else if (Phrase.isIcon(token)) {
        Shape icon = atlas.icon(Phrase.icon(token).name());
        brush.shape(icon, pen + ICON_ADVANCE * em / 2, y, ICON_SIDE * em, 0, 0, mark.colour);
      } else {
        choose(mark, token);
        keycaps.draw(pen, y, em, mark.colour);
        reach = ControlArt.HEIGHT / 2;
      }
      pen += paragraph.advance(at) * em;
    }
    Glyph dot = typeface.glyph('.');
    for (int i = 0; i < dots(line); i++) {
      brush.glyph(dot, pen + i * dot.advance() * em, baseline(y), em, mark.colour);
    }
    return reach;
  }

  /** It follows the spaces that end the text, which no line holds. */
  private void drawCaret(Mark mark, float end, float y) {
    float x = end + CARET_WIDTH * em / 2;
    for (int at = phrase.length() - 1; at >= 0 && phrase.token(at) == ' '; at--) {
      x += paragraph.advance(at) * em;
    }
    float reach = CARET_REACH * em;
    brush.rounded(x, y - reach, Math.max(1, CARET_WIDTH * em), 2 * reach, 0, mark.colour);
  }
}
