package fulmar.game.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One weight's glyphs. Each is kept as curves, which are sharp at any size. Small letters read
 * better when they are fitted to pixel rows, so the translations' are also baked on a ladder of
 * sizes, and small text snaps to a rung.
 */
final class Typeface {
  /** The height of capitals and digits, in ems. */
  static final float CAP_HEIGHT = 0.733f;

  private static final int[] SIZES = {9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24};
  private static final int FIRST_IDEOGRAPH = 0x2E80;

  /** The font makes these as wide as an ideograph, which would leave holes in a Latin word. */
  private static final String NARROWED = "‘’“”·•×";

  private static final float NARROWED_MARGIN = 0.07f;

  private final int[] codePoints;
  private final Glyph[] glyphs;
  private final Glyph missing;
  private final @Nullable Typeface fallback;

  /**
   * Bakes those of the characters that the font has, or that can be put together from it.
   *
   * @param common characters that fill the screen, and are made quick to draw
   * @param rare characters that are made quick to bake
   * @param fallback the weight that stands in for a character which this one lacks
   */
  Typeface(FontFile font, int[] common, int[] rare, @Nullable Typeface fallback, Sheet sheet) {
    this.fallback = fallback;
    Map<Integer, Glyph> baked = new TreeMap<>();
    Accents accents = new Accents(font);
    List<Integer> hinted = new ArrayList<>();
    for (int character : common) {
      bake(font, accents, character, Paths.FAST, sheet, baked);
      if (font.has(character) && !isIdeograph(character)) {
        hinted.add(character);
      }
    }
    for (int character : rare) {
      bake(font, accents, character, Paths.COMPACT, sheet, baked);
    }
    codePoints = baked.keySet().stream().mapToInt(Integer::intValue).toArray();
    glyphs = baked.values().toArray(Glyph[]::new);
    Outline box = new Outline().through(0.1, 0, 0.1, -0.73, 0.6, -0.73, 0.6, 0).fill();
    box.through(0.17, -0.07, 0.17, -0.66, 0.53, -0.66, 0.53, -0.07).cut();
    missing = new Glyph(0.7f, 0, sheet.paths.add(box, Paths.COMPACT), List.of());
    for (int size : SIZES) {
      for (int character : hinted) {
        glyph(character).bitmaps().add(font.render(character, size, sheet));
      }
    }
  }

  /** Whether a character belongs to a script that is written without spaces. */
  static boolean isIdeograph(int codePoint) {
    return codePoint >= FIRST_IDEOGRAPH;
  }

  /** The size in pixels at which to draw text that is wanted at about this size. */
  static float snap(float size) {
    if (size < SIZES[0] - 0.5f || size > SIZES[SIZES.length - 1] + 0.5f) {
      return size;
    }
    int rung = 0;
    while (rung < SIZES.length - 1 && size > (SIZES[rung] + SIZES[rung + 1]) / 2f) {
      rung++;
    }
    return SIZES[rung];
  }

  boolean has(int codePoint) {
    return Arrays.binarySearch(codePoints, codePoint) >= 0
        || (fallback != null && fallback.has(codePoint));
  }

  /** A character's glyph, or an empty box. */
  Glyph glyph(int codePoint) {
    int index = Arrays.binarySearch(codePoints, codePoint);
    return index >= 0 ? glyphs[index] : fallback != null ? fallback.glyph(codePoint) : missing;
  }

  private static void bake(
      FontFile font,
      Accents accents,
      int character,
      int bands,
      Sheet sheet,
      Map<Integer, Glyph> to) {
    if (to.containsKey(character)) {
      return;
    }
    FontFile.Letter letter = font.has(character) ? font.letter(character) : accents.on(character);
    if (letter != null) {
      Shape shape = sheet.paths.add(letter.outline(), bands);
      boolean narrowed = NARROWED.indexOf(character) >= 0;
      float advance = narrowed ? shape.width() + 2 * NARROWED_MARGIN : letter.advance();
      float shift = narrowed ? NARROWED_MARGIN - shape.left() : 0;
      to.put(character, new Glyph(advance, shift, shape, new ArrayList<>()));
    }
  }
}
