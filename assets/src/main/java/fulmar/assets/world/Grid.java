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

  double x(int column) {
    return originX + column * Terrain.CELL;
  }

  double z(int row) {
    return originZ + row * Terrain.CELL;
  }
}
