package fulmar.assets.mesh;

/** A picture of four bytes a pixel (red, green, blue, alpha), in rows from the top. */
public final class Image {
  private final int width;
  private final int height;
  private final byte[] rgba;

  /** A picture of transparent black. */
  public Image(int width, int height) {
    this(width, height, new byte[byteCount(width, height)]);
  }

  /** Wraps the bytes without copying them. */
  public Image(int width, int height, byte[] rgba) {
    int expected = byteCount(width, height);
    if (rgba.length != expected) {
      throw new IllegalArgumentException(
          "A " + width + "x" + height + " image needs " + expected + " bytes, not " + rgba.length);
    }
    this.width = width;
    this.height = height;
    this.rgba = rgba;
  }

  /** The width in pixels. */
  public int width() {
    return width;
  }

  /** The height in pixels. */
  public int height() {
    return height;
  }

  /** The bytes themselves, not a copy. */
  public byte[] rgba() {
    return rgba;
  }

  /** One component of a pixel, from 0 to 255; component 0 is red and 3 is alpha. */
  public int get(int x, int y, int component) {
    return rgba[(y * width + x) * 4 + component] & 0xff;
  }

  /** Sets a pixel, each component from 0 to 255. */
  public void set(int x, int y, int red, int green, int blue, int alpha) {
    int at = (y * width + x) * 4;
    rgba[at] = (byte) red;
    rgba[at + 1] = (byte) green;
    rgba[at + 2] = (byte) blue;
    rgba[at + 3] = (byte) alpha;
  }

  private static int byteCount(int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "An image is at least 1x1 pixels, not " + width + "x" + height);
    }
    return Math.multiplyExact(Math.multiplyExact(width, height), 4);
  }
}
