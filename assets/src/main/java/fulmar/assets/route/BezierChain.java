package fulmar.assets.route;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A chain of quartic Bézier curves that share their end points, with every joint rounded so that
 * velocity never jumps. Places are metres along it, so an even pace gives an even speed. It is
 * immutable, the same on every machine, and no query allocates.
 */
public final class BezierChain {
  /** The stretches in which each curve is measured. */
  private static final int STEPS = 32;

  /**
   * Gauss and Legendre's three-point rule: the outer points' offset, in steps, and their weight.
   */
  private static final double GAUSS_OFFSET = Math.sqrt(0.15);

  private static final double GAUSS_WEIGHT = 5.0 / 18;

  /** A cubic whose ends are no steeper than this many times its chord never turns back. */
  private static final double STEEPEST = 3;

  private final Curves curves;
  private final boolean loops;

  // At the start of each step, and at the end of the last: the metres so far, and in each step.
  private final double[] distances;
  private final double[] rates;

  private BezierChain(List<Vector3dc> controls, boolean loops) {
    this.loops = loops;
    curves = new Curves(controls, loops);
    distances = new double[curves.count() * STEPS + 1];
    rates = new double[distances.length];
    Arrays.setAll(rates, this::rate);
    for (int i = 1; i < distances.length; i++) {
      double outer = rate(i - 0.5 - GAUSS_OFFSET) + rate(i - 0.5 + GAUSS_OFFSET);
      distances[i] =
          distances[i - 1] + GAUSS_WEIGHT * outer + (1 - 2 * GAUSS_WEIGHT) * rate(i - 0.5);
    }
    if (!(length() > 0 && Double.isFinite(length()))) {
      throw new IllegalArgumentException(
          "A route's points must be finite, and not all in one place.");
    }
  }

  /**
   * Makes a chain whose curves start at every fourth point. It stops where fewer than five are
   * left.
   *
   * @throws IllegalArgumentException if there are fewer than five, or they give it no length
   */
  public static BezierChain stopping(List<? extends Vector3dc> points) {
    require(points, Curves.DEGREE + 1);
    int last = (points.size() - 1) / Curves.DEGREE * Curves.DEGREE;
    return new BezierChain(List.copyOf(points.subList(0, last + 1)), false);
  }

  /**
   * Makes a chain whose curves start at every fourth point. Where fewer than five are left, they
   * lead back to the first.
   *
   * @throws IllegalArgumentException if there are fewer than three, or they give it no length
   */
  public static BezierChain looping(List<? extends Vector3dc> points) {
    require(points, 3);
    List<Vector3dc> controls = new ArrayList<>(points);
    if (!points.getLast().equals(points.getFirst(), 0)) {
      controls.add(points.getFirst());
    }
    List<Vector3dc> rest =
        controls.subList((controls.size() - 1) / Curves.DEGREE * Curves.DEGREE, controls.size());
    if (rest.size() > 1) {
      List<Vector3dc> closing = quartic(rest);
      rest.clear();
      controls.addAll(closing);
    }
    return new BezierChain(controls, true);
  }

  /**
   * Makes a loop that passes inside the corners of a polygon, with one curve for each side. It runs
   * straight through a corner that has two more in line on each hand.
   *
   * @throws IllegalArgumentException if there are fewer than three, or they give it no length
   */
  public static BezierChain around(List<? extends Vector3dc> corners) {
    require(corners, 3);
    int count = corners.size();
    // The thirds of each side, and the middles between them, make a cubic B-spline of the polygon.
    List<Vector3dc> thirds = new ArrayList<>();
    for (int i = 0; i < 2 * count; i++) {
      Vector3dc next = corners.get((i / 2 + 1) % count);
      thirds.add(mix(corners.get(i / 2), next, (1 + i % 2) / 3.0));
    }
    List<Vector3dc> controls = new ArrayList<>();
    for (int i = 0; i < 2 * count; i += 2) {
      Vector3dc start = mix(thirds.get(Math.floorMod(i - 1, 2 * count)), thirds.get(i), 0.5);
      Vector3dc end = mix(thirds.get(i + 1), thirds.get((i + 2) % (2 * count)), 0.5);
      controls.addAll(
          quartic(List.of(start, thirds.get(i), thirds.get(i + 1), end)).subList(0, Curves.DEGREE));
    }
    return looping(controls);
  }

  private static void require(List<?> points, int least) {
    if (points.size() < least) {
      throw new IllegalArgumentException(
          "A route needs at least " + least + " points, and this has " + points.size() + ".");
    }
  }

  /** Returns the five points that give the same curve as two to five others. */
  private static List<Vector3dc> quartic(List<Vector3dc> points) {
    if (points.size() > Curves.DEGREE) {
      return points;
    }
    List<Vector3dc> raised = new ArrayList<>(List.of(points.getFirst()));
    for (int i = 1; i < points.size(); i++) {
      raised.add(mix(points.get(i), points.get(i - 1), (double) i / points.size()));
    }
    raised.add(points.getLast());
    return quartic(raised);
  }

  private static Vector3dc mix(Vector3dc from, Vector3dc to, double share) {
    return new Vector3d(to).sub(from).mul(share).add(from);
  }

  /** Returns the metres from its start to its end, or once around. */
  public double length() {
    return distances[distances.length - 1];
  }

  /** Returns whether it comes round again. If not, a place beyond an end is that end. */
  public boolean loops() {
    return loops;
  }

  /** Returns the east position at so many metres along it. */
  public double x(double along) {
    return curves.value(parameter(along), 0);
  }

  /** Returns the height there. */
  public double y(double along) {
    return curves.value(parameter(along), 1);
  }

  /** Returns the south position there. */
  public double z(double along) {
    return curves.value(parameter(along), 2);
  }

  /** Stores all three in {@code dest}, and returns it. */
  public Vector3d position(double along, Vector3d dest) {
    double t = parameter(along);
    return dest.set(curves.value(t, 0), curves.value(t, 1), curves.value(t, 2));
  }

  /** Stores the unit vector along it in {@code dest}, and returns it. */
  public Vector3d direction(double along, Vector3d dest) {
    double t = parameter(along);
    // Where control points coincide a curve stands still, and the way on is found beside them.
    for (int i = 0; i < distances.length; i++) {
      double near = t + (2 * t < curves.count() ? i : -i) / (double) STEPS;
      dest.set(curves.slope(near, 0), curves.slope(near, 1), curves.slope(near, 2));
      if (dest.lengthSquared() > 0) {
        break;
      }
    }
    return dest.normalize();
  }

  private double rate(double step) {
    double t = step / STEPS;
    double east = curves.slope(t, 0);
    double up = curves.slope(t, 1);
    double south = curves.slope(t, 2);
    return Math.sqrt(east * east + up * up + south * south) / STEPS;
  }

  /** Inverts the distances by Hermite's cubic, so that speed is as smooth as they are. */
  private double parameter(double along) {
    double length = length();
    double metres = loops ? along - length * Math.floor(along / length) : along;
    int found = Arrays.binarySearch(distances, metres);
    int step = Math.clamp(found < 0 ? -found - 2 : found, 0, distances.length - 2);
    double span = distances[step + 1] - distances[step];
    if (span == 0) {
      return (double) step / STEPS;
    }
    double u = Math.clamp((metres - distances[step]) / span, 0, 1);
    double first = Math.min(span / rates[step], STEEPEST) - 1;
    double last = Math.min(span / rates[step + 1], STEEPEST) - 1;
    return (step + u + u * (1 - u) * (first * (1 - u) - last * u)) / STEPS;
  }
}
