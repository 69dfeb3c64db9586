package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.internal.Curves.softMax;
import static fulmar.assets.internal.Curves.softMin;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Polyline;
import fulmar.assets.internal.Polyline.Point;
import fulmar.assets.internal.Workers;
import java.util.List;
import java.util.stream.Stream;

/** An island's outlines as smooth distance fields, before the waves roughen them. */
final class Coast {
  /** Metres from the outline within which the sea bed reaches the ocean floor. */
  static final double SHELF = 1150;

  /** Cells between the samples of a coarse field. */
  static final int COARSE = 4;

  private static final double BAY_ROUNDING = 140;
  private static final double CAY_ROUNDING = 40;

  /** Metres inland; negative at sea. */
  final Field inland;

  /** Metres from the nearest barrier reef: positive on its lagoon side. */
  final Field behindReef;

  /** Metres outside the nearest clearing; negative within one. */
  final Field outsideClearing;

  Coast(IslandRecipe island, Workers workers) {
    IslandRecipe.Outline outline = island.outline();
    Grid area = area(outline);
    var outlines = outline.coasts().stream().map(p -> Polyline.through(p, true)).toList();
    var reefs = outline.reefs().stream().map(p -> Polyline.through(p, false)).toList();
    Field bays = outside(outline.bays(), area, workers);
    Field cays = outside(outline.cays(), area, workers);
    Field clearings = outside(outline.clearings(), area, workers);
    // Capes are part of the layout, and so the same on any seed: places are put on them.
    Noise capes = new Noise(0).named(island.id().toString());
    inland =
        new Field(area, COARSE)
            .fill(
                workers,
                (x, z) -> {
                  double land = softMin(inside(outlines, x, z), bays.linear(x, z), BAY_ROUNDING);
                  double free = mix(0.45, 1, ramp(0, 450, clearings.linear(x, z)));
                  free *= ramp(-SHELF, -400, land);
                  double strays = capes.fractal(x, z, 700, 2) + 0.5 * capes.fractal(z, x, 210, 3);
                  land += island.rock().ragged() * free * strays;
                  return softMax(land, -cays.linear(x, z), CAY_ROUNDING);
                });
    behindReef = new Field(area, COARSE).fill(workers, (x, z) -> inside(reefs, x, z));
    outsideClearing = clearings;
  }

  /** Returns the square that holds an island and its shelf, on whole coarse samples. */
  static Grid area(IslandRecipe.Outline outline) {
    List<Point> points =
        Stream.of(outline.coasts(), outline.reefs(), outline.cays())
            .flatMap(List::stream)
            .flatMap(List::stream)
            .toList();
    var xs = points.stream().mapToDouble(Point::x).summaryStatistics();
    var zs = points.stream().mapToDouble(Point::z).summaryStatistics();
    double step = COARSE * Grid.CELL;
    double reach = Math.max(xs.getMax() - xs.getMin(), zs.getMax() - zs.getMin()) / 2 + SHELF;
    return new Grid(
        Math.floor(((xs.getMin() + xs.getMax()) / 2 - reach) / step) * step,
        Math.floor(((zs.getMin() + zs.getMax()) / 2 - reach) / step) * step,
        COARSE * ((int) (2 * reach / step) + 2));
  }

  private static double inside(List<Polyline> lines, double x, double z) {
    double deepest = -2 * SHELF;
    for (Polyline line : lines) {
      deepest = Math.max(deepest, line.distanceInside(x, z));
    }
    return deepest;
  }

  private static Field outside(List<List<Point>> strokes, Grid area, Workers workers) {
    var lines = strokes.stream().map(points -> Polyline.through(points, false)).toList();
    return new Field(area, COARSE)
        .fill(
            workers,
            (x, z) -> {
              double nearest = area.cells() * Grid.CELL;
              for (Polyline line : lines) {
                Polyline.Foot foot = line.foot(x, z);
                nearest = Math.min(nearest, foot.distance() - foot.height());
              }
              return nearest;
            });
  }
}
