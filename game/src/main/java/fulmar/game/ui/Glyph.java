package fulmar.game.ui;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One character of one weight.
 *
 * @param advance in ems
 * @param shift ems by which it is drawn right of the pen
 * @param bitmaps hinted pictures of it for small text, if it has any
 */
record Glyph(float advance, float shift, Shape shape, List<Bitmap> bitmaps) {
  /**
   * The character at one size.
   *
   * @param left texels from the pen to the sprite's left edge
   * @param top texels from the baseline up to its top edge
   * @param size texels to the em, upwards
   */
  record Bitmap(Sprite sprite, int left, int top, int size) {
    /** Bitmaps are baked this many times as wide, so that they can be placed between pixels. */
    static final int WIDENING = 2;
  }

  /** The bitmap of just this size in pixels, if there is one. */
  @Nullable Bitmap bitmapFor(float size) {
    for (int i = 0; i < bitmaps.size(); i++) {
      if (bitmaps.get(i).size() == size) {
        return bitmaps.get(i);
      }
    }
    return null;
  }
}
