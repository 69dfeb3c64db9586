package fulmar.assets.chart;

/**
 * The part of the world that a picture shows, with north at the top.
 *
 * @param west east position of its left edge
 * @param north south position of its top edge
 * @param width in pixels
 * @param height in pixels
 */
public record Projection(double west, double north, double metresPerPixel, int width, int height) {
  /** Checks that it shows something. */
  public Projection {
    if (width < 1 || height < 1 || !(metresPerPixel > 0)) {
      throw new IllegalArgumentException(
          "A chart needs a size and a scale above zero, not "
              + width
              + "x"
              + height
              + " at "
              + metresPerPixel
              + " m to a pixel.");
    }
  }

  /** Returns the pixels from the left edge to an east position. */
  public double column(double x) {
    return (x - west) / metresPerPixel;
  }

  /** Returns the pixels from the top edge to a south position. */
  public double row(double z) {
    return (z - north) / metresPerPixel;
  }

  /** Returns the east position so many pixels from the left edge. */
  public double x(double column) {
    return west + column * metresPerPixel;
  }

  /** Returns the south position so many pixels from the top edge. */
  public double z(double row) {
    return north + row * metresPerPixel;
  }
}
