package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.length;
import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Polyline;
import fulmar.assets.internal.Polyline.Point;
import java.util.List;

/** A shape that raises the land. */
sealed interface Stamp {
  /** Returns the height before erosion, which is zero beyond the stamp. */
  double height(double x, double z);

  /** Returns whether it came after the valleys were carved, and so keeps its shape. */
  default boolean young() {
    return false;
  }

  /**
   * A crest through points with heights, with flanks that reach {@code spread} from it.
   *
   * @param rounded whether it is a broad back, and not a sharp crest over hollow flanks
   */
  record Ridge(List<Point> crest, double spread, boolean rounded) implements Stamp {
    @Override
    public double height(double x, double z) {
      double highest = 0;
      for (int i = 1; i < crest.size(); i++) {
        Point a = crest.get(i - 1);
        Point b = crest.get(i);
        double t = Polyline.share(x - a.x(), z - a.z(), b.x() - a.x(), b.z() - a.z());
        double out = length(x - mix(a.x(), b.x(), t), z - mix(a.z(), b.z(), t)) / spread;
        if (out < 1) {
          double share = rounded ? ramp(1, 0.1, out) : flank(out);
          highest = Math.max(highest, mix(a.height(), b.height(), t) * share);
        }
      }
      return highest;
    }
  }

  /** A volcanic cone. With a {@code crater} radius above zero, its height is that of the rim. */
  record Cone(Point top, double radius, double crater) implements Stamp {
    private static final double CRATER_FLOOR = 0.35;

    @Override
    public boolean young() {
      return crater > 0;
    }

    @Override
    public double height(double x, double z) {
      double away = length(x - top.x(), z - top.z());
      if (away < crater) {
        double out = away / crater;
        return top.height() * mix(CRATER_FLOOR, 1, out * out * out);
      }
      return top.height() * flank((away - crater) / (radius - crater));
    }
  }

  /** A table of hard rock, level for the inner half of its radius. */
  record Plateau(Point top, double radius) implements Stamp {
    @Override
    public boolean young() {
      return true;
    }

    @Override
    public double height(double x, double z) {
      return top.height() * ramp(radius, radius / 2, length(x - top.x(), z - top.z()));
    }
  }

  /** A mountain's profile: steepest at the top, and level where it meets the plain. */
  private static double flank(double out) {
    double in = Math.max(1 - out, 0);
    return in * in * (0.75 + 0.25 * in * in * in * in) * (1 + 0.6 * out);
  }
}
