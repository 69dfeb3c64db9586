package fulmar.assets.cover.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;

/** The lie of the land: its slopes and curves, at the size of a knoll and at that of a spur. */
final class Lie {
  /** Cells between the samples of a coarse field. */
  static final int COARSE = 4;

  final Land land;
  final Field heights;
  final Grid grid;

  /** The mean height within about 25 m. */
  final Field near;

  /** The mean height within about 110 m. */
  final Field wide;

  /** The share of water within about 450 m. */
  final Field sea;

  Lie(Land land, Field heights, Workers workers) {
    this.land = land;
    this.heights = heights;
    grid = heights.area;
    near = heights.blurred(workers, 3);
    wide = new Field(grid, COARSE).fill(workers, near::linear).blurred(workers, 3);
    sea =
        new Field(grid, COARSE)
            .fill(workers, (x, z) -> heights.values[grid.nearest(x, z)] < 0 ? 1 : 0)
            .blurred(workers, 14);
  }

  /** Returns the slope as rise over run, but not what a cutting or an embankment adds to it. */
  double naturalSlope(int column, int row) {
    return Math.min(slope(heights, column, row), slope(land.height(), column, row));
  }

  /** Returns the metres by which a sample stands above the ground just around it. */
  double knoll(int sample) {
    return heights.values[sample] - near.values[sample];
  }

  static double slope(Field field, int column, int row) {
    return Curves.length(east(field, column, row), south(field, column, row));
  }

  static double east(Field field, int column, int row) {
    return (field.at(column + 1, row) - field.at(column - 1, row)) / (2 * field.spacing);
  }

  static double south(Field field, int column, int row) {
    return (field.at(column, row + 1) - field.at(column, row - 1)) / (2 * field.spacing);
  }
}
