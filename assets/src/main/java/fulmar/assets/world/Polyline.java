package fulmar.assets.world;

import static fulmar.assets.world.Curves.spline;

import java.util.ArrayList;
import java.util.List;

/** A smooth line through a recipe's points, as short straight pieces. */
final class Polyline {
  private static final int PIECES_PER_SPAN = 4;

  /** A point of a recipe, in world metres. */
  record Point(double x, double z, double height) {}

  private final double[] xs;
  private final double[] zs;

  private Polyline(List<Point> points) {
    xs = points.stream().mapToDouble(Point::x).toArray();
    zs = points.stream().mapToDouble(Point::z).toArray();
  }

  /** Draws a curve through the points; a closed one returns to the first. */
  static Polyline through(List<Point> points, boolean closed) {
    var curve = new ArrayList<Point>();
    int spans = closed ? points.size() : points.size() - 1;
    for (int span = 0; span < spans; span++) {
      Point a = point(points, span - 1, closed);
      Point b = point(points, span, closed);
      Point c = point(points, span + 1, closed);
      Point d = point(points, span + 2, closed);
      for (int piece = 0; piece < PIECES_PER_SPAN; piece++) {
        double t = (double) piece / PIECES_PER_SPAN;
        curve.add(new Point(spline(a.x, b.x, c.x, d.x, t), spline(a.z, b.z, c.z, d.z, t), 0));
      }
    }
    curve.add(point(points, spans, closed));
    return new Polyline(curve);
  }

  private static Point point(List<Point> points, int index, boolean closed) {
    int count = points.size();
    return points.get(closed ? Math.floorMod(index, count) : Math.clamp(index, 0, count - 1));
  }

  /** Returns the distance to the line. */
  double distance(double x, double z) {
    double nearest = (x - xs[0]) * (x - xs[0]) + (z - zs[0]) * (z - zs[0]);
    for (int i = 1; i < xs.length; i++) {
      double runX = xs[i] - xs[i - 1];
      double runZ = zs[i] - zs[i - 1];
      double t = share(x - xs[i - 1], z - zs[i - 1], runX, runZ);
      double offX = x - xs[i - 1] - t * runX;
      double offZ = z - zs[i - 1] - t * runZ;
      double squared = offX * offX + offZ * offZ;
      nearest = squared < nearest ? squared : nearest;
    }
    return Math.sqrt(nearest);
  }

  /** Returns the distance to the line: positive inside it, with its ends joined, else negative. */
  double distanceInside(double x, double z) {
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
  static double share(double offsetX, double offsetZ, double runX, double runZ) {
    return Curves.unit((offsetX * runX + offsetZ * runZ) / (runX * runX + runZ * runZ + 1e-9));
  }
}
