package fulmar.assets.land.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;
import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.spline;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Polyline.Point;
import fulmar.assets.land.internal.IslandRecipe.Strip;
import fulmar.assets.terrain.Biome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Reads the files under {@code islands/}. */
public final class IslandFile {
  private static final double HIGHEST = 4000;
  private static final double DEEPEST_CANYON_FLOOR = -20;
  private static final double WIDEST_STROKE = 3000;
  private static final double WIDEST_CAY = 200;
  private static final double WIDEST_SWING = 450;

  private final Table file;
  private final Grid grid;
  private final Point origin;

  private IslandFile(Table file, Grid grid) {
    this.file = file;
    this.grid = grid;
    double[] at = file.numbers("origin", 2);
    origin = new Point(at[0], at[1], 0);
  }

  /** Reads every mod's islands, which must lie within the grid. */
  public static Catalog<IslandRecipe> load(Mods mods, Grid grid) {
    return Catalog.load(
        mods, "islands", "island", (id, file) -> new IslandFile(file, grid).island(id));
  }

  private IslandRecipe island(Id id) {
    if (file.tables("coast").isEmpty()) {
      throw file.problem("coast", "an island needs an outline: add a [[coast]] with its points");
    }
    var outline =
        new IslandRecipe.Outline(
            file.tables("coast").stream().map(this::coast).toList(),
            strokes("bay", WIDEST_STROKE),
            strokes("cay", WIDEST_CAY),
            file.tables("reef").stream().map(reef -> points(reef, 3)).toList(),
            strokes("clearing", WIDEST_STROKE));
    var relief =
        new IslandRecipe.Relief(
            stamps(),
            file.tables("terrace").stream().map(this::terrace).toList(),
            file.tables("canyon").stream().map(this::canyon).toList());
    Biome biome = file.choice("biome", Biome.TROPICAL);
    return new IslandRecipe(id, biome, origin, rock(file.tableOrEmpty("rock")), outline, relief);
  }

  /** The curve through a few far-flung points swings wide of them, and would leave its shelf. */
  private List<Point> coast(Table stamp) {
    List<Point> points = points(stamp, 3);
    if (Math.max(swing(points, Point::x), swing(points, Point::z)) > WIDEST_SWING) {
      throw stamp.problem(
          "points", "the shore swings far outside these points: add more between them");
    }
    return points;
  }

  private static double swing(List<Point> ring, ToDoubleFunction<Point> axis) {
    double[] at = ring.stream().mapToDouble(axis).toArray();
    var range = Arrays.stream(at).summaryStatistics();
    int n = at.length;
    double widest = 0;
    for (int i = 0; i < n; i++) {
      for (double t = 0.25; t < 1; t += 0.25) {
        double curve = spline(at[i], at[(i + 1) % n], at[(i + 2) % n], at[(i + 3) % n], t);
        widest = Math.max(widest, Math.max(curve - range.getMax(), range.getMin() - curve));
      }
    }
    return widest;
  }

  private static IslandRecipe.Rock rock(Table rock) {
    double valleys = rock.number("valleys", 1);
    if (valleys < 0.1 || valleys > 3) {
      throw rock.problem("valleys", "give a number from 0.1 to 3");
    }
    return new IslandRecipe.Rock(
        valleys,
        slope(rock, "soft_slope", 29),
        slope(rock, "hard_slope", 62),
        rock.quantity("flutes", LENGTH, 0, 100, 30),
        rock.quantity("ragged", LENGTH, 0, 300, 0));
  }

  private static double slope(Table rock, String key, double degrees) {
    return StrictMath.tan(
        rock.quantity(key, ANGLE, Math.toRadians(5), Math.toRadians(75), Math.toRadians(degrees)));
  }

  private List<Stamp> stamps() {
    var stamps = new ArrayList<Stamp>();
    for (String kind : List.of("ridge", "hills")) {
      for (Table ridge : file.tables(kind)) {
        double spread = ridge.quantity("spread", LENGTH, 50, 10_000);
        stamps.add(new Stamp.Ridge(heights(ridge, "crest", 2, 0), spread, kind.equals("hills")));
      }
    }
    for (Table cone : file.tables("cone")) {
      double radius = cone.quantity("radius", LENGTH, 50, 10_000);
      double crater = cone.quantity("crater", LENGTH, 0, 0.8 * radius, 0);
      stamps.add(new Stamp.Cone(summit(cone), radius, crater));
    }
    for (Table plateau : file.tables("plateau")) {
      double radius = plateau.quantity("radius", LENGTH, 50, 10_000);
      stamps.add(new Stamp.Plateau(summit(plateau), radius));
    }
    return List.copyOf(stamps);
  }

  private Strip terrace(Table stamp) {
    return new Strip(
        heights(stamp, "points", 1, 0), stamp.quantity("radius", LENGTH, 20, WIDEST_STROKE));
  }

  private Strip canyon(Table stamp) {
    return new Strip(
        heights(stamp, "floor", 2, DEEPEST_CANYON_FLOOR),
        stamp.quantity("width", LENGTH, 20, 600) / 2);
  }

  /** Returns lines whose points have the radius there as their height. */
  private List<List<Point>> strokes(String kind, double widest) {
    var strokes = new ArrayList<List<Point>>();
    for (Table stroke : file.tables(kind)) {
      List<Point> points = points(stroke, 1);
      double first = stroke.quantity("radius", LENGTH, 10, widest);
      double last = stroke.quantity("end_radius", LENGTH, 10, widest, first);
      var line = new ArrayList<Point>();
      for (Point at : points) {
        double share = (double) line.size() / Math.max(points.size() - 1, 1);
        line.add(new Point(at.x(), at.z(), mix(first, last, share)));
      }
      strokes.add(List.copyOf(line));
    }
    return List.copyOf(strokes);
  }

  private Point summit(Table stamp) {
    double[] at = stamp.numbers("at", 2);
    return place(stamp, "at", at[0], at[1], stamp.quantity("height", LENGTH, 1, HIGHEST));
  }

  private List<Point> points(Table stamp, int fewest) {
    double[] numbers = numbers(stamp, "points", "x, z", 2, fewest);
    var points = new ArrayList<Point>();
    for (int i = 0; i < numbers.length; i += 2) {
      points.add(place(stamp, "points", numbers[i], numbers[i + 1], 0));
    }
    return List.copyOf(points);
  }

  private List<Point> heights(Table stamp, String key, int fewest, double lowest) {
    double[] numbers = numbers(stamp, key, "x, z, height", 3, fewest);
    var points = new ArrayList<Point>();
    for (int i = 0; i < numbers.length; i += 3) {
      double height = numbers[i + 2];
      if (height < lowest || height > HIGHEST) {
        throw stamp.problem(
            key,
            "a height must be from " + (int) lowest + " to " + (int) HIGHEST + " m, not " + height);
      }
      points.add(place(stamp, key, numbers[i], numbers[i + 1], height));
    }
    return List.copyOf(points);
  }

  private static double[] numbers(Table stamp, String key, String each, int stride, int fewest) {
    double[] numbers = stamp.numbers(key);
    if (numbers.length % stride != 0 || numbers.length < fewest * stride) {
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
    return numbers;
  }

  private Point place(Table stamp, String key, double east, double south, double height) {
    var at = new Point(origin.x() + east, origin.z() + south, height);
    if (!grid.holds(at.x(), at.z(), Coast.SHELF)) {
      throw stamp.problem(
          key,
          "the point "
              + east
              + ", "
              + south
              + " leaves no room for the sea bed within the grid: move it, or enlarge [grid] in"
              + " world.toml");
    }
    return at;
  }
}
