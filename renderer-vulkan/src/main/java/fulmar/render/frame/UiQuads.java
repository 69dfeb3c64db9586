package fulmar.render.frame;

import java.nio.ByteBuffer;

/**
 * Textured quads, drawn over the scene in the order they were added.
 *
 * <p>Positions are pixels from the top left corner of the picture, and uv runs from 0 to 1 from the
 * top left of the scenery's atlas. A colour is {@code 0xRRGGBBAA}: sRGB with straight alpha, as in
 * CSS, and blended as there. It multiplies the atlas, whose alpha is straight too; a plain shape
 * samples an opaque white texel. Quads beyond {@link #CAPACITY} are left out.
 */
public final class UiQuads {
  /** The most quads in one frame. */
  public static final int CAPACITY = 16_384;

  /** The 32-bit words of one quad: centre, half size, the uv box, angle, colour and padding. */
  public static final int WORDS = 12;

  private final int[] words = new int[CAPACITY * WORDS];
  private int count;

  UiQuads() {}

  /** Adds an upright rectangle whose top left corner is at (x, y). */
  public void rect(
      float x,
      float y,
      float width,
      float height,
      float u0,
      float v0,
      float u1,
      float v1,
      int rgba) {
    rotated(x + width / 2, y + height / 2, width, height, 0, u0, v0, u1, v1, rgba);
  }

  /** Adds a rectangle turned clockwise about its centre by an angle in radians. */
  public void rotated(
      float centreX,
      float centreY,
      float width,
      float height,
      float angle,
      float u0,
      float v0,
      float u1,
      float v1,
      int rgba) {
    if (count == CAPACITY) {
      return;
    }
    int at = count++ * WORDS;
    words[at] = Float.floatToRawIntBits(centreX);
    words[at + 1] = Float.floatToRawIntBits(centreY);
    words[at + 2] = Float.floatToRawIntBits(width / 2);
    words[at + 3] = Float.floatToRawIntBits(height / 2);
    words[at + 4] = Float.floatToRawIntBits(u0);
    words[at + 5] = Float.floatToRawIntBits(v0);
    words[at + 6] = Float.floatToRawIntBits(u1);
    words[at + 7] = Float.floatToRawIntBits(v1);
    words[at + 8] = Float.floatToRawIntBits(angle);
    words[at + 9] = rgba;
  }

  /** Returns the number of quads. */
  public int count() {
    return count;
  }

  /** Copies the quads, {@link #WORDS} words each, to the start of a buffer. */
  public void copyTo(ByteBuffer target) {
    for (int i = 0; i < count * WORDS; i++) {
      target.putInt(i * Integer.BYTES, words[i]);
    }
  }

  /** Removes every quad. */
  public void clear() {
    count = 0;
  }
}
