package fulmar.assets.aircraft;

/** Smooth curves through a table of stations, whose first column rises. */
final class Spline {
  private Spline() {}

  /** The row at a value of the first column, on curves that never overshoot a station. */
  static float[] at(float[][] rows, float along) {
    int i = 0;
    while (i < rows.length - 2 && along > rows[i + 1][0]) {
      i++;
    }
    float step = rows[i + 1][0] - rows[i][0];
    float t = Math.clamp((along - rows[i][0]) / step, 0f, 1f);
    float[] row = new float[rows[i].length];
    for (int column = 0; column < row.length; column++) {
      float rise = rows[i + 1][column] - rows[i][column];
      float leaving = slope(rows, i, column) * step - rise;
      float arriving = slope(rows, i + 1, column) * step - rise;
      row[column] = rows[i][column] + t * rise + t * (1 - t) * ((1 - t) * leaving - t * arriving);
    }
    return row;
  }

  /** The harmonic mean of the secants on either side keeps a cubic monotone. */
  private static float slope(float[][] rows, int i, int column) {
    float before = secant(rows, Math.max(i - 1, 0), column);
    float after = secant(rows, Math.min(i, rows.length - 2), column);
    return before * after <= 0 ? 0 : 2 * before * after / (before + after);
  }

  private static float secant(float[][] rows, int i, int column) {
    return (rows[i + 1][column] - rows[i][column]) / (rows[i + 1][0] - rows[i][0]);
  }
}
