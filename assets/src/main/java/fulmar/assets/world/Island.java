package fulmar.assets.world;

import static fulmar.assets.world.Curves.length;
import static fulmar.assets.world.Curves.mix;
import static fulmar.assets.world.Curves.ramp;

import fulmar.assets.content.Id;
import fulmar.assets.world.Polyline.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * An island's recipe: outlines that say where land is, and stamps that say how high. Positions are
 * in world metres.
 *
 * @param origin the point from which its file, and its airports' files, measure
 * @param coasts closed outlines of land
 * @param bays inlets cut out of the land
 * @param cays low strips of sand added to it
 * @param reliefs what rises from the coastal plain
 * @param reefs barriers, each with a lagoon between it and the line that joins its ends
 * @param clearings level, open ground
 */
record Island(
    Id id,
    Point origin,
    List<List<Point>> coasts,
    List<Stroke> bays,
    List<Stroke> cays,
    List<Relief> reliefs,
    List<List<Point>> reefs,
    List<Stroke> clearings,
    List<Site> landmarks) {

  /** Returns the points of all that has a shelf around it: coasts, reefs and cays. */
  List<Point> outlinePoints() {
    var points = new ArrayList<Point>();
    coasts.forEach(points::addAll);
    reefs.forEach(points::addAll);
    cays.forEach(cay -> points.addAll(cay.points()));
    return points;
  }

  /** All that lies within {@code radius} of a line. */
  record Stroke(List<Point> points, double radius) {}

  /** A stamp that raises the land. */
  sealed interface Relief {
    /** Returns the height before erosion, which is zero beyond the stamp. */
    double height(double x, double z);

    /** Returns whether it came after the valleys were carved, and so keeps its shape. */
    default boolean young() {
      return false;
    }
  }

  /** A crest through points with heights, with hollow flanks that reach {@code spread} from it. */
  record Ridge(List<Point> crest, double spread) implements Relief {
    @Override
    public double height(double x, double z) {
      double highest = 0;
      for (int i = 1; i < crest.size(); i++) {
        Point a = crest.get(i - 1);
        Point b = crest.get(i);
        double t = Polyline.share(x - a.x(), z - a.z(), b.x() - a.x(), b.z() - a.z());
        double away = length(x - mix(a.x(), b.x(), t), z - mix(a.z(), b.z(), t));
        highest = Math.max(highest, mix(a.height(), b.height(), t) * flank(away / spread));
      }
      return highest;
    }
  }

  /** A volcanic cone. With a {@code crater} radius above zero, its height is that of the rim. */
  record Cone(Point top, double radius, double crater) implements Relief {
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

  /** A table of old lava, level for the inner half of its radius. */
  record Plateau(Point top, double radius) implements Relief {
    @Override
    public boolean young() {
      return true;
    }

    @Override
    public double height(double x, double z) {
      return top.height() * ramp(radius, radius / 2, length(x - top.x(), z - top.z()));
    }
  }

  /** A volcano's profile: steepest at the top, and level where it meets the plain. */
  private static double flank(double out) {
    double in = Math.max(1 - out, 0);
    return in * in * (0.75 + 0.25 * in * in * in * in) * (1 + 0.6 * out);
  }
}
