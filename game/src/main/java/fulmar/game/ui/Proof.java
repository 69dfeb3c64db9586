package fulmar.game.ui;

import java.util.Arrays;

/** Where the last picture's lines of text lie, in pixels, and what went wrong with them. */
final class Proof {
  /** One line of a mark's text. Lines are reused from frame to frame. */
  static final class Line {
    int mark;
    float left;
    float top;
    float right;
    float bottom;

    /** Whether its text overflowed the box. */
    boolean overflowed;

    boolean offScreen;
    boolean unfilled;

    /** A character of it that has no glyph, or 0. */
    int missing;
  }

  private Line[] lines = new Line[0];
  private int count;
  private int screenWidth;
  private int screenHeight;
  private int missingGlyphs;
  private int clippedTexts;

  // The text at hand.
  private int mark;
  private boolean fits;
  private boolean unfilled;
  private boolean counted;
  private int missing;

  Proof() {
    grow(1024);
  }

  void beginFrame(int width, int height) {
    screenWidth = width;
    screenHeight = height;
    count = 0;
    missingGlyphs = 0;
    clippedTexts = 0;
  }

  void beginText(int markIndex, boolean fitsItsBox, boolean leftUnfilled) {
    mark = markIndex;
    fits = fitsItsBox;
    unfilled = leftUnfilled;
    counted = false;
  }

  /** Notes a character of the coming line that has no glyph. */
  void missing(int character) {
    missing = character;
    missingGlyphs++;
  }

  void line(float left, float top, float right, float bottom) {
    if (count == lines.length) {
      grow(2 * count);
    }
    Line line = lines[count++];
    line.mark = mark;
    line.left = left;
    line.top = top;
    line.right = right;
    line.bottom = bottom;
    line.overflowed = !fits;
    line.offScreen = left < 0 || top < 0 || right > screenWidth || bottom > screenHeight;
    line.unfilled = unfilled;
    line.missing = missing;
    missing = 0;
    if (!counted && (line.overflowed || line.offScreen)) {
      counted = true;
      clippedTexts++;
    }
  }

  int count() {
    return count;
  }

  Line get(int index) {
    return lines[index];
  }

  int screenWidth() {
    return screenWidth;
  }

  int screenHeight() {
    return screenHeight;
  }

  int missingGlyphs() {
    return missingGlyphs;
  }

  int clippedTexts() {
    return clippedTexts;
  }

  private void grow(int length) {
    int old = lines.length;
    lines = Arrays.copyOf(lines, length);
    for (int i = old; i < length; i++) {
      lines[i] = new Line();
    }
  }
}
