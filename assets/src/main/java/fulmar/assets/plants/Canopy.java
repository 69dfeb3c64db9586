package fulmar.assets.plants;

/** The forest seen from above, for the ground to darken beneath it and stand in for it far away. */
public final class Canopy {
  private Canopy() {}

  /**
   * Returns the share of the sky that crowns hide, from 0 to 255 (unsigned), at each point of a
   * square grid. Point {@code (column, row)} is at index {@code row * points + column}, and lies
   * that many times {@code spacing} east and south of {@code (minX, minZ)}.
   */
  public static byte[] cover(Forest forest, double minX, double minZ, double spacing, int points) {
    var cover = new byte[points * points];
    for (var chunk : forest.chunks()) {
      for (int i = 0; i < chunk.count(); i++) {
        var tree = forest.tree(chunk, i);
        double crown = forest.species().get(tree.species()).shape().crownRadius() * tree.scale();
        shade(
            cover,
            points,
            (tree.x() - minX) / spacing,
            (tree.z() - minZ) / spacing,
            crown / spacing);
      }
    }
    return cover;
  }

  /** Spreads a crown's area over the points around it. Lengths are in grid steps. */
  private static void shade(byte[] cover, int points, double x, double z, double crown) {
    double blur = crown + 0.75;
    double peak = 2 * crown * crown / (blur * blur);
    int lastRow = Math.min(points - 1, (int) (z + blur));
    int lastColumn = Math.min(points - 1, (int) (x + blur));
    for (int row = Math.max(0, (int) (z - blur)); row <= lastRow; row++) {
      for (int column = Math.max(0, (int) (x - blur)); column <= lastColumn; column++) {
        double away = ((column - x) * (column - x) + (row - z) * (row - z)) / (blur * blur);
        int before = Byte.toUnsignedInt(cover[row * points + column]);
        double hidden = Math.clamp(peak * (1 - away), 0, 1);
        cover[row * points + column] = (byte) Math.round(before + (255 - before) * hidden);
      }
    }
  }
}
