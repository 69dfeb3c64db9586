package fulmar.assets.world;

/** Where a square of terrain samples lies: its north-west corner, and its cells along a side. */
record Grid(double originX, double originZ, int cells) {
  Grid {
    if (cells < 1) {
      throw new IllegalArgumentException("A terrain needs at least one cell, not " + cells);
    }
  }

  /** Returns the number of samples along a side. */
  int side() {
    return cells + 1;
  }

  int count() {
    return side() * side();
  }

  /** Returns whether a point lies inside, at least {@code margin} metres from every edge. */
  boolean holds(double x, double z, double margin) {
    return x >= originX + margin
        && z >= originZ + margin
        && x <= x(cells) - margin
        && z <= z(cells) - margin;
  }

  double x(int column) {
    return originX + column * Terrain.CELL;
  }

  double z(int row) {
    return originZ + row * Terrain.CELL;
  }
}
