package fulmar.assets.internal;

/** Where a square of terrain samples lies: its north-west corner, and its cells along a side. */
public record Grid(double originX, double originZ, int cells) {
  /** The side of a cell, in metres. */
  public static final double CELL = 8;

  /** The height of the ocean's floor, in metres. */
  public static final double SEA_FLOOR = -80;

  public Grid {
    if (cells < 1) {
      throw new IllegalArgumentException("A terrain needs at least one cell, not " + cells);
    }
  }

  /** Returns the number of samples along a side. */
  public int side() {
    return cells + 1;
  }

  public int count() {
    return side() * side();
  }

  /** Returns whether a point lies inside, at least {@code margin} metres from every edge. */
  public boolean holds(double x, double z, double margin) {
    return x >= originX + margin
        && z >= originZ + margin
        && x <= x(cells) - margin
        && z <= z(cells) - margin;
  }

  /** Returns the index of the sample nearest to a point, or of the nearest on the edge. */
  public int nearest(double x, double z) {
    int column = Math.clamp(Math.round((x - originX) / CELL), 0, cells);
    return Math.clamp(Math.round((z - originZ) / CELL), 0, cells) * side() + column;
  }

  public double x(int column) {
    return originX + column * CELL;
  }

  public double z(int row) {
    return originZ + row * CELL;
  }
}
