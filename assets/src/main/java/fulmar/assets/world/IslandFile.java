package fulmar.assets.world;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.world.Island.Relief;
import fulmar.assets.world.Island.Stroke;
import fulmar.assets.world.Polyline.Point;
import java.util.ArrayList;
import java.util.List;

/** Reads a file under {@code islands/}. */
final class IslandFile {
  private static final double HIGHEST = 4000;
  private static final double WIDEST_STROKE = 3000;
  private static final double WIDEST_CAY = 200;

  private final Table file;
  private final Grid grid;
  private final Point origin;

  private IslandFile(Table file, Grid grid) {
    this.file = file;
    this.grid = grid;
    double[] at = file.numbers("origin", 2);
    origin = new Point(at[0], at[1], 0);
  }

  static Island read(Id id, Table file, Grid grid) {
    return new IslandFile(file, grid).island(id);
  }

  private Island island(Id id) {
    if (file.tables("coast").isEmpty()) {
      throw file.problem("coast", "an island needs an outline: add a [[coast]] with its points");
    }
    return new Island(
        id,
        origin,
        file.tables("coast").stream().map(coast -> points(coast, "points", 2, 3)).toList(),
        strokes("bay", WIDEST_STROKE),
        strokes("cay", WIDEST_CAY),
        reliefs(),
        file.tables("reef").stream().map(reef -> points(reef, "points", 2, 3)).toList(),
        strokes("clearing", WIDEST_STROKE),
        file.tables("landmark").stream().map(this::landmark).toList());
  }

  private List<Relief> reliefs() {
    var reliefs = new ArrayList<Relief>();
    for (Table ridge : file.tables("ridge")) {
      double spread = ridge.quantity("spread", LENGTH, 50, 10_000);
      reliefs.add(new Island.Ridge(points(ridge, "crest", 3, 2), spread));
    }
    for (Table cone : file.tables("cone")) {
      double radius = cone.quantity("radius", LENGTH, 50, 10_000);
      double crater = cone.quantity("crater", LENGTH, 0, 0.8 * radius, 0);
      reliefs.add(new Island.Cone(summit(cone), radius, crater));
    }
    for (Table plateau : file.tables("plateau")) {
      double radius = plateau.quantity("radius", LENGTH, 50, 10_000);
      reliefs.add(new Island.Plateau(summit(plateau), radius));
    }
    return List.copyOf(reliefs);
  }

  private List<Stroke> strokes(String kind, double widest) {
    return file.tables(kind).stream()
        .map(t -> new Stroke(points(t, "points", 2, 1), t.quantity("radius", LENGTH, 10, widest)))
        .toList();
  }

  private Site landmark(Table landmark) {
    Point at = place(landmark, "at", landmark.numbers("at", 2), 0);
    double heading = landmark.quantity("heading", ANGLE, 0, Math.TAU, 0);
    return new Site(landmark.choice("kind", Structure.class), at.x(), at.z(), heading);
  }

  private Point summit(Table stamp) {
    Point at = place(stamp, "at", stamp.numbers("at", 2), 0);
    return new Point(at.x(), at.z(), stamp.quantity("height", LENGTH, 1, HIGHEST));
  }

  private List<Point> points(Table stamp, String key, int stride, int fewest) {
    double[] numbers = stamp.numbers(key);
    if (numbers.length % stride != 0 || numbers.length < fewest * stride) {
      String each = stride == 2 ? "x, z" : "x, z, height";
      throw stamp.problem(
          key,
          "give "
              + each
              + " for "
              + fewest
              + " or more points, not "
              + numbers.length
              + " numbers");
    }
    var points = new ArrayList<Point>();
    for (int i = 0; i < numbers.length; i += stride) {
      Point at = place(stamp, key, numbers, i);
      double height = stride == 3 ? numbers[i + 2] : 0;
      if (height < 0 || height > HIGHEST) {
        throw stamp.problem(key, "a height must be from 0 to " + HIGHEST + " m, not " + height);
      }
      points.add(new Point(at.x(), at.z(), height));
    }
    return List.copyOf(points);
  }

  private Point place(Table stamp, String key, double[] numbers, int first) {
    var at = new Point(origin.x() + numbers[first], origin.z() + numbers[first + 1], 0);
    if (!grid.holds(at.x(), at.z(), Coast.SHELF)) {
      throw stamp.problem(
          key,
          "the point "
              + numbers[first]
              + ", "
              + numbers[first + 1]
              + " leaves no room for the sea bed within the grid: move it, or enlarge [grid] in"
              + " world.toml");
    }
    return at;
  }
}
