package fulmar.assets.vessels;

import static fulmar.assets.content.Dimension.SPEED;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.content.internal.Values;
import fulmar.assets.mesh.Color;
import fulmar.assets.route.BezierChain;
import fulmar.assets.terrain.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A closed course, and the vessels that follow it at one speed. No query allocates. */
public final class SeaRoute {
  /** The metres between the places that are tried. */
  private static final double SPACING = 4;

  private static final double FARTHEST_METRES = 100_000;
  private static final double SHORTEST_METRES = 100;
  private static final String TOO_SHORT =
      "move the points apart, so that it is at least 100 m long";

  /** Metres to each side over which the heading is measured. */
  private static final double HEADING_REACH = 2 * SPACING;

  /** Metres of water that must be left under a keel. */
  private static final double UNDER_KEEL = 1;

  /** Metres beyond the course's points from which a vessel's place must be a slip of the pen. */
  private static final double ASTRAY_METRES = 1000;

  private static final Color WHITE = Color.srgb(0xe4e2da);

  private final Id id;
  private final double speed;
  private final double length;
  private final BezierChain chain;
  private final List<Vessel> vessels;

  private SeaRoute(Id id, Table file, boolean sailed) {
    this.id = id;
    speed = file.quantity("speed", SPEED, 0.5, 30);
    double[] corners = file.numbers("course");
    if (corners.length < 6 || corners.length % 2 != 0) {
      throw file.problem("course", "give three or more points, each as x and then z");
    }
    if (Arrays.stream(corners).anyMatch(metres -> Math.abs(metres) > FARTHEST_METRES)) {
      throw file.problem("course", "keep every point within 100,000 m of the world's middle");
    }
    List<Vector3d> points =
        IntStream.range(0, corners.length / 2)
            .mapToObj(i -> new Vector3d(corners[2 * i], 0, corners[2 * i + 1]))
            .toList();
    if (points.stream().allMatch(point -> point.distance(points.getFirst()) < 1)) {
      throw file.problem("course", TOO_SHORT);
    }
    chain = BezierChain.around(points);
    length = chain.length();
    if (length < SHORTEST_METRES) {
      throw file.problem("course", TOO_SHORT);
    }
    List<Table> tables = sailed ? file.tables("vessel") : List.of();
    vessels = tables.stream().map(table -> vessel(table, corners)).toList();
    if (sailed && vessels.isEmpty()) {
      throw file.problem("vessel", "add a [[vessel]] to sail it");
    }
  }

  /** Reads every mod's {@code vessels/} folder, or throws {@link ContentException}. */
  public static Catalog<SeaRoute> load(Mods mods) {
    return Catalog.load(mods, "vessels", "sea route", SeaRoute::read);
  }

  static SeaRoute read(Id id, Table file) {
    return new SeaRoute(id, file, true);
  }

  /** Reads only a table's {@code speed} and {@code course}, for a ship of another kind. */
  public static SeaRoute empty(Id id, Table file) {
    return new SeaRoute(id, file, false);
  }

  /** Returns the metres along it at which it comes nearest to a point. */
  public double nearest(double x, double z) {
    double[] at = {x, z};
    double best = 0;
    for (double along = 0; along < length; along += SPACING) {
      best = squared(along, at) < squared(best, at) ? along : best;
    }
    Vector2d ahead = direction(best, new Vector2d());
    return best + Math.clamp(ahead.dot(new Vector2d(x - x(best), z - z(best))), -SPACING, SPACING);
  }

  /** Returns the name of its file. */
  public Id id() {
    return id;
  }

  /** Returns its vessels' metres a second. */
  public double speed() {
    return speed;
  }

  /** Returns the metres once around. */
  public double length() {
    return length;
  }

  /** Returns what sails it. */
  public List<Vessel> vessels() {
    return vessels;
  }

  /** Returns the east position at any number of metres along it. */
  public double x(double along) {
    return chain.x(along);
  }

  /** Returns the south position at any number of metres along it. */
  public double z(double along) {
    return chain.z(along);
  }

  /** Stores the unit vector along it, east and south, in {@code dest}, and returns it. */
  public Vector2d direction(double along, Vector2d dest) {
    dest.x = x(along + HEADING_REACH) - x(along - HEADING_REACH);
    dest.y = z(along + HEADING_REACH) - z(along - HEADING_REACH);
    return dest.lengthSquared() > 0 ? dest.normalize() : dest.set(0, -1);
  }

  /** Returns the first metres along it at which one of its vessels would touch the bottom. */
  public OptionalDouble aground(Terrain terrain) {
    double needed =
        UNDER_KEEL + vessels.stream().mapToDouble(v -> v.kind().draught()).max().orElse(0);
    for (double along = 0; along < length; along += SPACING) {
      if (terrain.height(x(along), z(along)) > -needed) {
        return OptionalDouble.of(along);
      }
    }
    return OptionalDouble.empty();
  }

  private Vessel vessel(Table table, double[] corners) {
    VesselKind kind = table.choice("kind", VesselKind.class);
    Color colour = Values.colour(table, "colour", WHITE);
    double[] at = table.numbers("at", 2);
    if (isAstray(at, corners, 0) || isAstray(at, corners, 1)) {
      throw table.problem("at", "that is far from the course: give the x and z of a place on it");
    }
    return new Vessel(kind, colour, nearest(at[0], at[1]));
  }

  private static boolean isAstray(double[] point, double[] corners, int axis) {
    var range =
        IntStream.range(0, corners.length / 2)
            .mapToDouble(i -> corners[2 * i + axis])
            .summaryStatistics();
    return point[axis] < range.getMin() - ASTRAY_METRES
        || point[axis] > range.getMax() + ASTRAY_METRES;
  }

  private double squared(double along, double[] point) {
    return Vector2d.distanceSquared(x(along), z(along), point[0], point[1]);
  }
}
