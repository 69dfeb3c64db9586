package fulmar.assets.vessels;

import org.joml.Vector2d;

/** A closed cubic B-spline. It rounds the corners of its polygon, and its bend never jumps. */
final class Loop {
  private static final int STEPS_TO_A_SIDE = 256;

  private final double[] x;
  private final double[] z;
  private final double[] along;

  /** Takes the corners as x and z in turn. */
  Loop(double[] corners) {
    int steps = corners.length / 2 * STEPS_TO_A_SIDE;
    x = new double[steps + 1];
    z = new double[steps + 1];
    along = new double[steps + 1];
    for (int i = 0; i <= steps; i++) {
      double t = (double) (i % STEPS_TO_A_SIDE) / STEPS_TO_A_SIDE;
      x[i] = blend(corners, 2 * (i / STEPS_TO_A_SIDE), t);
      z[i] = blend(corners, 2 * (i / STEPS_TO_A_SIDE) + 1, t);
      along[i] = i == 0 ? 0 : along[i - 1] + Vector2d.distance(x[i], z[i], x[i - 1], z[i - 1]);
    }
  }

  double length() {
    return along[along.length - 1];
  }

  /** Returns x and z at the ends of so many equal stretches. The last place is the first. */
  double[] evenPlaces(int stretches) {
    var places = new double[2 * (stretches + 1)];
    int step = 1;
    for (int i = 0; i <= stretches; i++) {
      double metres = length() * i / stretches;
      while (step < along.length - 1 && along[step] < metres) {
        step++;
      }
      double back = (along[step] - metres) / Math.max(along[step] - along[step - 1], 1e-9);
      places[2 * i] = x[step] + (x[step - 1] - x[step]) * back;
      places[2 * i + 1] = z[step] + (z[step - 1] - z[step]) * back;
    }
    return places;
  }

  private static double blend(double[] corners, int first, double t) {
    double s = 1 - t;
    double[] weights = {s * s * s, 4 - t * t * (6 - 3 * t), 4 - s * s * (6 - 3 * s), t * t * t};
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] * corners[(first + 2 * i) % corners.length];
    }
    return sum / 6;
  }
}
