package fulmar.game.ui;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One weight's baked glyphs. The window may take any size after the atlas is uploaded, so each
 * glyph is baked on a ladder of sizes, and small text snaps to a rung to map texels to pixels.
 */
final class Typeface {
  /** The height of capitals and digits, in ems. */
  static final float CAP_HEIGHT = 0.733f;

  private static final int[] SIZES = {
    8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24, 26, 28, 30, 33, 36, 44, 54, 72, 108
  };
  private static final int LARGEST_SNAPPED_SIZE = 36;

  /** Chinese has too many characters for the whole ladder. */
  private static final int[] IDEOGRAPH_SIZES = {16, 26, 44};

  private static final int FIRST_IDEOGRAPH = 0x2E80;
  private static final int REPLACEMENT = '?';

  private final int[] codePoints;
  private final Glyph[] glyphs;

  /** Bakes those of the characters that the font has. */
  Typeface(FontFile font, int[] characters, Sheet sheet) {
    codePoints =
        IntStream.concat(IntStream.of(characters), IntStream.of(REPLACEMENT))
            .distinct()
            .filter(font::has)
            .sorted()
            .toArray();
    glyphs =
        IntStream.of(codePoints).mapToObj(c -> new Glyph(font.advance(c))).toArray(Glyph[]::new);
    bake(font, SIZES, false, sheet);
    bake(font, IDEOGRAPH_SIZES, true, sheet);
  }

  /** Whether a character belongs to a script that is written without spaces. */
  static boolean isIdeograph(int codePoint) {
    return codePoint >= FIRST_IDEOGRAPH;
  }

  /** The size in pixels at which to draw text that is wanted at about this size. */
  static float snap(float size) {
    if (size < SIZES[0] || size > LARGEST_SNAPPED_SIZE) {
      return size;
    }
    int rung = 0;
    while (size > (SIZES[rung] + SIZES[rung + 1]) / 2f) {
      rung++;
    }
    return SIZES[rung];
  }

  boolean has(int codePoint) {
    return Arrays.binarySearch(codePoints, codePoint) >= 0;
  }

  /** A character's glyph, or a question mark. */
  Glyph glyph(int codePoint) {
    int index = Arrays.binarySearch(codePoints, codePoint);
    return glyphs[index >= 0 ? index : Arrays.binarySearch(codePoints, REPLACEMENT)];
  }

  private void bake(FontFile font, int[] sizes, boolean ideographs, Sheet sheet) {
    for (int size : sizes) {
      for (int i = 0; i < codePoints.length; i++) {
        if (isIdeograph(codePoints[i]) == ideographs) {
          glyphs[i].bitmaps.add(font.render(codePoints[i], size, sheet));
        }
      }
    }
  }
}
