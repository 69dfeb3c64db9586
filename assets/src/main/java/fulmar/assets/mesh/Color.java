package fulmar.assets.mesh;

/** A colour in linear light, each component from 0 to 1. */
public record Color(float red, float green, float blue) {
  public static final Color WHITE = new Color(1, 1, 1);

  /** The colour that a paint program shows as {@code 0xRRGGBB}. */
  public static Color srgb(int rgb) {
    return new Color(linear(rgb >> 16), linear(rgb >> 8), linear(rgb));
  }

  /** A neutral colour that reflects this fraction of the light. */
  public static Color grey(float albedo) {
    return new Color(albedo, albedo, albedo);
  }

  /** This colour, lighter or darker by a factor. */
  public Color times(float factor) {
    return new Color(red * factor, green * factor, blue * factor);
  }

  private static float linear(int lowByte) {
    double encoded = (lowByte & 0xff) / 255.0;
    return (float)
        (encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4));
  }
}
