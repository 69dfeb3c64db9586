package fulmar.assets.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.spline;

import java.util.function.DoubleBinaryOperator;

/** A number sampled over a square of the world, at some spacing. Reads clamp to its edge. */
public final class Field {
  private static final int BAND = 128;

  public final Grid area;
  public final double spacing;
  public final int side;
  public final float[] values;

  /** Makes a field of zeros, with a sample every {@code step} cells of the area. */
  public Field(Grid area, int step) {
    this.area = area;
    this.spacing = step * Grid.CELL;
    this.side = area.cells() / step + 1;
    this.values = new float[side * side];
  }

  /** Sets every sample from a function of x and z. */
  public Field fill(Workers workers, DoubleBinaryOperator function) {
    workers.rows(
        side,
        row -> {
          for (int column = 0; column < side; column++) {
            values[row * side + column] = (float) function.applyAsDouble(x(column), z(row));
          }
        });
    return this;
  }

  /** Returns a field with the same values, which can be changed apart from this one. */
  public Field copy() {
    Field copy = blank();
    System.arraycopy(values, 0, copy.values, 0, values.length);
    return copy;
  }

  /** Returns a field of zeros with the same samples. */
  public Field blank() {
    return new Field(area, area.cells() / (side - 1));
  }

  public double x(int column) {
    return area.originX() + column * spacing;
  }

  public double z(int row) {
    return area.originZ() + row * spacing;
  }

  public double at(int column, int row) {
    return values[Math.clamp(row, 0, side - 1) * side + Math.clamp(column, 0, side - 1)];
  }

  public double linear(double x, double z) {
    double u = (x - area.originX()) / spacing;
    double v = (z - area.originZ()) / spacing;
    int column = (int) Math.floor(u);
    int row = (int) Math.floor(v);
    return mix(
        mix(at(column, row), at(column + 1, row), u - column),
        mix(at(column, row + 1), at(column + 1, row + 1), u - column),
        v - row);
  }

  /** Interpolates on the two triangles of a cell, as the finished terrain does. */
  public double faceted(double x, double z) {
    double u = (x - area.originX()) / spacing;
    double v = (z - area.originZ()) / spacing;
    int column = (int) Math.floor(u);
    int row = (int) Math.floor(v);
    u -= column;
    v -= row;
    double first = at(column, row);
    double corner = u >= v ? at(column + 1, row) : at(column, row + 1);
    double last = at(column + 1, row + 1);
    return first + Math.max(u, v) * (corner - first) + Math.min(u, v) * (last - corner);
  }

  /** Interpolates with a continuous slope, so that the samples leave no creases. */
  public double cubic(double x, double z) {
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
  public Field blurred(Workers workers, int radius) {
    return blurredAlongRows(workers, radius).blurredDownColumns(workers, radius);
  }

  private Field blurredAlongRows(Workers workers, int radius) {
    Field result = blank();
    double share = 1.0 / (2 * radius + 1);
    workers.rows(
        side,
        row -> {
          double sum = 0;
          for (int column = -radius; column < radius; column++) {
            sum += at(column, row);
          }
          for (int column = 0; column < side; column++) {
            sum += at(column + radius, row);
            result.values[row * side + column] = (float) (sum * share);
            sum -= at(column - radius, row);
          }
        });
    return result;
  }

  /** Works on bands of columns, so that it reads and writes whole cache lines. */
  private Field blurredDownColumns(Workers workers, int radius) {
    Field result = blank();
    double share = 1.0 / (2 * radius + 1);
    workers.rows(
        Math.ceilDiv(side, BAND),
        band -> {
          int first = band * BAND;
          var sums = new double[Math.min(BAND, side - first)];
          for (int row = -2 * radius; row < side; row++) {
            int entering = Math.clamp(row + radius, 0, side - 1) * side + first;
            int leaving = Math.max(row - radius, 0) * side + first;
            for (int i = 0; i < sums.length; i++) {
              sums[i] += values[entering + i];
              if (row >= 0) {
                result.values[row * side + first + i] = (float) (sums[i] * share);
                sums[i] -= values[leaving + i];
              }
            }
          }
        });
    return result;
  }
}
