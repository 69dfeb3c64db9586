package fulmar.assets.internal;

import static fulmar.assets.internal.Curves.spline;

import java.util.ArrayList;
import java.util.List;

/** A smooth line through a recipe's points, as short straight pieces. */
public final class Polyline {
  private static final int PIECES_PER_SPAN = 4;

  /** A point of a recipe, in world metres. */
  public record Point(double x, double z, double height) {}

  /** How far a place is from the line, and the line's height where it passes nearest. */
  public record Foot(double distance, double height) {}

  private final double[] xs;
  private final double[] zs;
  private final double[] heights;

  private Polyline(List<Point> points) {
    xs = points.stream().mapToDouble(Point::x).toArray();
    zs = points.stream().mapToDouble(Point::z).toArray();
    heights = points.stream().mapToDouble(Point::height).toArray();
  }

  /** Draws a curve through the points; a closed one returns to the first. */
  public static Polyline through(List<Point> points, boolean closed) {
    var curve = new ArrayList<Point>();
    int spans = closed ? points.size() : points.size() - 1;
    for (int span = 0; span < spans; span++) {
      Point a = point(points, span - 1, closed);
      Point b = point(points, span, closed);
      Point c = point(points, span + 1, closed);
      Point d = point(points, span + 2, closed);
      for (int piece = 0; piece < PIECES_PER_SPAN; piece++) {
        double t = (double) piece / PIECES_PER_SPAN;
        double x = spline(a.x, b.x, c.x, d.x, t);
        double z = spline(a.z, b.z, c.z, d.z, t);
        // Heights go by distance, since the curve does not advance evenly.
        double along = share(x - b.x, z - b.z, c.x - b.x, c.z - b.z);
        curve.add(new Point(x, z, Curves.mix(b.height, c.height, along)));
      }
    }
    curve.add(point(points, spans, closed));
    return new Polyline(curve);
  }

  private static Point point(List<Point> points, int index, boolean closed) {
    int count = points.size();
    return points.get(closed ? Math.floorMod(index, count) : Math.clamp(index, 0, count - 1));
  }

  /**
   * Returns the point so many metres from the start. Beyond its ends, the line runs straight on.
   */
  public Point at(double along) {
    double left = along;
    int to = 1;
    while (to < xs.length - 1 && left > length(to)) {
      left -= length(to++);
    }
    double share = left / Math.max(length(to), Double.MIN_NORMAL);
    return new Point(
        xs[to - 1] + share * (xs[to] - xs[to - 1]),
        zs[to - 1] + share * (zs[to] - zs[to - 1]),
        Curves.mix(heights[to - 1], heights[to], Curves.unit(share)));
  }

  /** Returns the metres of the piece that ends at a point. */
  private double length(int to) {
    return StrictMath.hypot(xs[to] - xs[to - 1], zs[to] - zs[to - 1]);
  }

  /** Returns the distance to the line. */
  public double distance(double x, double z) {
    return foot(x, z).distance();
  }

  /** Returns where the line passes nearest. */
  public Foot foot(double x, double z) {
    double nearest = (x - xs[0]) * (x - xs[0]) + (z - zs[0]) * (z - zs[0]);
    double height = heights[0];
    for (int i = 1; i < xs.length; i++) {
      double runX = xs[i] - xs[i - 1];
      double runZ = zs[i] - zs[i - 1];
      double t = share(x - xs[i - 1], z - zs[i - 1], runX, runZ);
      double offX = x - xs[i - 1] - t * runX;
      double offZ = z - zs[i - 1] - t * runZ;
      double squared = offX * offX + offZ * offZ;
      if (squared < nearest) {
        nearest = squared;
        height = Curves.mix(heights[i - 1], heights[i], t);
      }
    }
    return new Foot(Math.sqrt(nearest), height);
  }

  /** Returns the distance to the line: positive inside it, with its ends joined, else negative. */
  public double distanceInside(double x, double z) {
    boolean inside = false;
    for (int i = 0, last = xs.length - 1; i < xs.length; last = i++) {
      if ((zs[i] > z) != (zs[last] > z)
          && x < xs[i] + (z - zs[i]) / (zs[last] - zs[i]) * (xs[last] - xs[i])) {
        inside = !inside;
      }
    }
    return inside ? distance(x, z) : -distance(x, z);
  }

  /** Returns the share of a run, from 0 to 1, at which it passes nearest to an offset. */
  public static double share(double offsetX, double offsetZ, double runX, double runZ) {
    return Curves.unit((offsetX * runX + offsetZ * runZ) / (runX * runX + runZ * runZ + 1e-9));
  }
}
