package fulmar.game.ui;

import java.util.ArrayList;
import java.util.List;

/** One character of one weight, baked at several sizes. */
final class Glyph {
  /**
   * The character at one size.
   *
   * @param left texels from the pen to the sprite's left edge
   * @param top texels from the baseline up to its top edge
   * @param size texels to the em, upwards
   * @param widening how many times as many texels to the em there are across
   */
  record Bitmap(Sprite sprite, int left, int top, int size, int widening) {}

  /** In ems. */
  final float advance;

  /** From small to large. */
  final List<Bitmap> bitmaps = new ArrayList<>();

  Glyph(float advance) {
    this.advance = advance;
  }

  /** The smallest bitmap that need not be enlarged for a size in pixels, or else the largest. */
  Bitmap bitmapFor(float size) {
    int index = 0;
    while (index < bitmaps.size() - 1 && bitmaps.get(index).size() < size) {
      index++;
    }
    return bitmaps.get(index);
  }
}
