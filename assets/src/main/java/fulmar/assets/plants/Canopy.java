package fulmar.assets.plants;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Workers;

/** The trees seen from above, for the ground to darken beneath them and stand in for them afar. */
public final class Canopy {
  /** The rows that one job shades. */
  private static final int BAND = 64;

  /** A crown is spread this many steps of the grid beyond its rim. */
  private static final double BLUR = 0.75;

  private Canopy() {}

  /**
   * Returns the share of the sky that crowns hide, from 0 to 255 (unsigned), at each point of a
   * square grid. Point {@code (column, row)} is at index {@code row * points + column}, and lies
   * that many times {@code spacing} east and south of {@code (minX, minZ)}.
   */
  public static byte[] cover(Forest forest, double minX, double minZ, double spacing, int points) {
    var cover = new byte[points * points];
    new Sheet(cover, minX, minZ, spacing, points).shade(forest, 0, points);
    return cover;
  }

  /**
   * Returns the same over a world's grid. Like the types that it takes, it is no part of the API.
   */
  public static Shares cover(Forest forest, Grid grid, Workers workers) {
    var cover = new Shares(grid);
    var sheet = new Sheet(cover.values, grid.originX(), grid.originZ(), Grid.CELL, grid.side());
    workers.rows(
        Math.ceilDiv(grid.side(), BAND),
        band -> sheet.shade(forest, band * BAND, Math.min(grid.side(), (band + 1) * BAND)));
    return cover;
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Sheet(byte[] cover, double minX, double minZ, double spacing, int points) {
    /** Shades some rows and touches no others. */
    void shade(Forest forest, int firstRow, int endRow) {
      for (var chunk : forest.chunks()) {
        double middle = (chunk.z() - minZ) / spacing;
        double reach = chunk.radius() / spacing + BLUR;
        if (middle + reach < firstRow || middle - reach > endRow) {
          continue;
        }
        for (int i = chunk.first(); i < chunk.first() + chunk.count(); i++) {
          Species kind = forest.species().get(Look.model(forest.look(i)) / Species.VARIANTS);
          if (kind.kind() == Species.Kind.TREE) {
            spread(
                (chunk.x() + forest.x(i) - minX) / spacing,
                (chunk.z() + forest.z(i) - minZ) / spacing,
                kind.shape().crownRadius() * Look.scale(forest.look(i)) / spacing,
                firstRow,
                endRow);
          }
        }
      }
    }

    /** Spreads a crown's area over the points around it. Lengths are in grid steps. */
    private void spread(double x, double z, double crown, int firstRow, int endRow) {
      double blur = crown + BLUR;
      double falloff = 1 / (blur * blur);
      double peak = 2 * crown * crown * falloff;
      int lastRow = Math.min(endRow - 1, (int) (z + blur));
      int lastColumn = Math.min(points - 1, (int) (x + blur));
      for (int row = Math.max(firstRow, (int) Math.ceil(z - blur)); row <= lastRow; row++) {
        for (int column = Math.max(0, (int) Math.ceil(x - blur)); column <= lastColumn; column++) {
          double away = ((column - x) * (column - x) + (row - z) * (row - z)) * falloff;
          int before = Byte.toUnsignedInt(cover[row * points + column]);
          double hidden = Curves.unit(peak * (1 - away));
          cover[row * points + column] = (byte) (int) (before + (255 - before) * hidden + 0.5);
        }
      }
    }
  }
}
