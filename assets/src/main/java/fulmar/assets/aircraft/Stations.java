package fulmar.assets.aircraft;

/**
 * The lines of each family of fuselage. A row holds the fraction of the length; the top, waist and
 * bottom as fractions of the height; the fraction of the width; the upper and lower exponents; and
 * the wrap as a fraction of the width.
 */
final class Stations {
  private static final float[][] CABIN = {
    {0.000f, 0.620f, 0.510f, 0.400f, 0.27f, 2.0f, 2.0f, 0.00f},
    {0.008f, 0.645f, 0.515f, 0.335f, 0.54f, 2.5f, 2.1f, 0.075f},
    {0.030f, 0.665f, 0.500f, 0.225f, 0.79f, 3.0f, 2.3f, 0.10f},
    {0.080f, 0.700f, 0.460f, 0.100f, 0.89f, 2.9f, 2.7f, 0.14f},
    {0.136f, 0.725f, 0.430f, 0.035f, 0.95f, 2.9f, 3.0f, 0.22f},
    {0.142f, 0.738f, 0.428f, 0.031f, 0.955f, 2.9f, 3.0f, 0.22f},
    {0.185f, 0.885f, 0.420f, 0.008f, 0.99f, 3.1f, 3.2f, 0.20f},
    {0.235f, 0.985f, 0.420f, 0.000f, 1.00f, 4.0f, 3.3f, 0.10f},
    {0.310f, 1.000f, 0.420f, 0.000f, 1.00f, 4.4f, 3.3f, 0.00f},
    {0.420f, 0.970f, 0.430f, 0.030f, 0.92f, 3.8f, 3.1f, 0.00f},
    {0.520f, 0.815f, 0.450f, 0.105f, 0.72f, 2.7f, 2.8f, 0.00f},
    {0.620f, 0.725f, 0.470f, 0.195f, 0.53f, 2.4f, 2.5f, 0.00f},
    {0.800f, 0.665f, 0.515f, 0.345f, 0.29f, 2.3f, 2.3f, 0.00f},
    {0.950f, 0.635f, 0.550f, 0.465f, 0.13f, 2.2f, 2.2f, 0.00f},
    {1.000f, 0.600f, 0.560f, 0.520f, 0.05f, 2.0f, 2.0f, 0.00f},
  };

  private static final float[][] TUBE = {
    {0.000f, 0.370f, 0.350f, 0.330f, 0.04f, 2.0f, 2.0f, 0.00f},
    {0.004f, 0.440f, 0.350f, 0.260f, 0.20f, 2.0f, 2.0f, 0.00f},
    {0.020f, 0.540f, 0.360f, 0.170f, 0.44f, 2.0f, 2.0f, 0.01f},
    {0.050f, 0.650f, 0.390f, 0.080f, 0.68f, 2.1f, 2.0f, 0.04f},
    {0.053f, 0.668f, 0.393f, 0.074f, 0.70f, 2.1f, 2.0f, 0.04f},
    {0.085f, 0.860f, 0.440f, 0.025f, 0.88f, 2.1f, 2.0f, 0.03f},
    {0.130f, 0.970f, 0.485f, 0.003f, 0.98f, 2.1f, 2.1f, 0.00f},
    {0.190f, 1.000f, 0.500f, 0.000f, 1.00f, 2.1f, 2.1f, 0.00f},
    {0.640f, 1.000f, 0.500f, 0.000f, 1.00f, 2.1f, 2.1f, 0.00f},
    {0.760f, 0.990f, 0.570f, 0.140f, 0.87f, 2.1f, 2.0f, 0.00f},
    {0.900f, 0.930f, 0.690f, 0.450f, 0.46f, 2.0f, 2.0f, 0.00f},
    {1.000f, 0.820f, 0.760f, 0.700f, 0.09f, 2.0f, 2.0f, 0.00f},
  };

  private Stations() {}

  /** The row at a fraction of the length, on curves that never overshoot a station. */
  static float[] at(Hull.Family family, float along) {
    float[][] rows = family == Hull.Family.CABIN ? CABIN : TUBE;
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
