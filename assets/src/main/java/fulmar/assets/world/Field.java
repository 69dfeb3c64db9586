package fulmar.assets.world;

import static fulmar.assets.world.Curves.mix;
import static fulmar.assets.world.Curves.spline;

import java.util.function.DoubleBinaryOperator;

/** A number sampled over a square of the world, at some spacing. Reads clamp to its edge. */
final class Field {
  final Grid area;
  final double spacing;
  final int side;
  final float[] values;

  /** Makes a field of zeros, with a sample every {@code step} cells of the area. */
  Field(Grid area, int step) {
    this.area = area;
    this.spacing = step * Terrain.CELL;
    this.side = area.cells() / step + 1;
    this.values = new float[side * side];
  }

  /** Sets every sample from a function of x and z. */
  Field fill(Workers workers, DoubleBinaryOperator function) {
    workers.rows(
        side,
        row -> {
          for (int column = 0; column < side; column++) {
            values[row * side + column] = (float) function.applyAsDouble(x(column), z(row));
          }
        });
    return this;
  }

  /** Returns a field of zeros with the same samples. */
  Field blank() {
    return new Field(area, area.cells() / (side - 1));
  }

  double x(int column) {
    return area.originX() + column * spacing;
  }

  double z(int row) {
    return area.originZ() + row * spacing;
  }

  double at(int column, int row) {
    return values[Math.clamp(row, 0, side - 1) * side + Math.clamp(column, 0, side - 1)];
  }

  double linear(double x, double z) {
    double u = (x - area.originX()) / spacing;
    double v = (z - area.originZ()) / spacing;
    int column = (int) Math.floor(u);
    int row = (int) Math.floor(v);
    return mix(
        mix(at(column, row), at(column + 1, row), u - column),
        mix(at(column, row + 1), at(column + 1, row + 1), u - column),
        v - row);
  }

  /** Interpolates with a continuous slope, so that the samples leave no creases. */
  double cubic(double x, double z) {
    double u = (x - area.originX()) / spacing;
    double v = (z - area.originZ()) / spacing;
    int column = (int) Math.floor(u);
    int row = (int) Math.floor(v);
    return spline(
        alongRow(column, row - 1, u - column),
        alongRow(column, row, u - column),
        alongRow(column, row + 1, u - column),
        alongRow(column, row + 2, u - column),
        v - row);
  }

  private double alongRow(int column, int row, double t) {
    return spline(
        at(column - 1, row), at(column, row), at(column + 1, row), at(column + 2, row), t);
  }

  /** Returns the mean over a square that reaches {@code radius} samples from each sample. */
  Field blurred(Workers workers, int radius) {
    return blurredAndTransposed(workers, radius).blurredAndTransposed(workers, radius);
  }

  private Field blurredAndTransposed(Workers workers, int radius) {
    Field result = blank();
    workers.rows(
        side,
        row -> {
          double sum = 0;
          for (int column = -radius; column < radius; column++) {
            sum += at(column, row);
          }
          for (int column = 0; column < side; column++) {
            sum += at(column + radius, row);
            result.values[column * side + row] = (float) (sum / (2 * radius + 1));
            sum -= at(column - radius, row);
          }
        });
    return result;
  }
}
