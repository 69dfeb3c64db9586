package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.roads.Road;
import java.util.List;

/**
 * Turns a search's steps into a curve. It is a smoothing spline: a springy rod, tied to each step
 * loosely on a plain and tightly on a hillside, in a hairpin and near anything in the way.
 */
final class Alignment {
  private static final int SWEEPS = 160;
  private static final double OVER_RELAXATION = 1.6;
  private static final double LOOSEST = 0.004;
  private static final double TIGHT = 3;
  private static final int PARTS = (int) (Step.LENGTH / Line.SPACING);

  private Alignment() {}

  /** Returns the line, with the search's heights. */
  static Line of(List<Step> way, Road.Kind kind, Country country, Web web) {
    // A point beyond each end sets the direction there.
    int count = way.size() + 2;
    var x = new double[count];
    var z = new double[count];
    var ties = new double[count];
    for (int i = 1; i < count - 1; i++) {
      x[i] = way.get(i - 1).x();
      z[i] = way.get(i - 1).z();
      ties[i] = tie(way, i - 1, country, web);
    }
    boolean ledIn = lead(way.getFirst(), 1, -1, x, z, web);
    boolean ledOut = lead(way.getLast(), count - 2, 1, x, z, web);
    for (double[] values : List.of(x, z)) {
      relax(values, ties, ledIn ? 1 : 2, ledOut ? count - 2 : count - 3);
      values[0] = ledIn ? values[0] : 2 * values[1] - values[2];
      values[count - 1] = ledOut ? values[count - 1] : 2 * values[count - 2] - values[count - 3];
      interpolate(values);
    }
    var line = new Line(kind, (way.size() - 1) * PARTS + 1);
    for (int node = 0; node < line.size(); node++) {
      int i = Math.min(node / PARTS, way.size() - 2);
      double t = (node - i * PARTS) / (double) PARTS;
      line.x[node] = spline(x[i], x[i + 1], x[i + 2], x[i + 3], t);
      line.z[node] = spline(z[i], z[i + 1], z[i + 2], z[i + 3], t);
      line.y[node] = mix(way.get(i).y(), way.get(i + 1).y(), t);
    }
    return line;
  }

  /**
   * Turns points into the controls of the cubic B-spline through them. Its curvature has no jumps,
   * so a hairpin is round. The points beyond the ends give the directions there.
   */
  private static void interpolate(double[] values) {
    double[] points = values.clone();
    int last = values.length - 1;
    // Each sweep leaves at most half of the error.
    for (int sweep = 0; sweep < 30; sweep++) {
      for (int i = 1; i < last; i++) {
        values[i] = (6 * points[i] - values[i - 1] - values[i + 1]) / 4;
      }
      values[0] = values[2] - points[2] + points[0];
      values[last] = values[last - 2] - points[last - 2] + points[last];
    }
  }

  private static double spline(double a, double b, double c, double d, double t) {
    double s = 1 - t;
    return (a * s * s * s
            + b * (4 + t * t * (3 * t - 6))
            + c * (4 + s * s * (3 * s - 6))
            + d * t * t * t)
        / 6;
  }

  /** Where the route runs on from another road's end, puts the point beyond it on that road. */
  private static boolean lead(Step end, int at, int outward, double[] x, double[] z, Web web) {
    Web.Node joint = end.joint();
    if (joint == null || !web.line(joint.line()).isEnd(joint.index())) {
      return false;
    }
    Line other = web.line(joint.line());
    int inner = joint.index() == 0 ? 1 : joint.index() - 1;
    double length = Curves.length(x[at] - x[at - outward], z[at] - z[at - outward]);
    double scale = length / other.distance(inner, x[at], z[at]);
    double east = (other.x[inner] - x[at]) * scale;
    double south = (other.z[inner] - z[at]) * scale;
    x[at + outward] = x[at] + east;
    z[at + outward] = z[at] + south;
    return east * (x[at] - x[at - outward]) + south * (z[at] - z[at - outward])
        > 0.4 * length * length;
  }

  private static double tie(List<Step> way, int index, Country country, Web web) {
    Step step = way.get(index);
    int at = country.at(step.x(), step.z());
    var foot = new Web.Foot();
    boolean beside = web.find(step.x(), step.z(), foot) && foot.distance < 40 && !foot.beyond;
    if (beside || country.fromTaken[at] < 32 || country.give[at] < 10) {
      return TIGHT;
    }
    int before = way.get(Math.max(index - 1, 0)).heading();
    int after = way.get(Math.min(index + 2, way.size() - 1)).heading();
    int turned =
        Math.abs(
            Math.floorMod(after - before + Step.HEADINGS / 2, Step.HEADINGS) - Step.HEADINGS / 2);
    // The rod would pull a bend in by this much over the tie, so sharp bends are tied harder.
    double bend = 2 - 2 * StrictMath.cos(Math.TAU * turned / (3 * Step.HEADINGS));
    double slope = step.aloft() > 0 ? 0 : country.slope[at];
    double shore = country.inland[at] > 0 && country.inland[at] < 30 ? 0.3 : 0;
    return LOOSEST + shore + 1.2 * slope * slope + 14 * bend * bend;
  }

  /** Lessens the bending at the points from {@code first} to {@code last}. The ends stay put. */
  private static void relax(double[] values, double[] ties, int first, int last) {
    double[] origins = values.clone();
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int i = 2; i < values.length - 2; i++) {
        double force = ties[i] * (values[i] - origins[i]);
        double stiffness = ties[i];
        for (int j = Math.max(i - 1, first); j <= Math.min(i + 1, last); j++) {
          int lever = j == i ? -2 : 1;
          force += lever * (values[j - 1] - 2 * values[j] + values[j + 1]);
          stiffness += lever * lever;
        }
        values[i] -= OVER_RELAXATION * force / stiffness;
      }
    }
  }
}
