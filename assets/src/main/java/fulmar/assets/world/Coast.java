package fulmar.assets.world;

import static fulmar.assets.world.Curves.softMax;
import static fulmar.assets.world.Curves.softMin;

import fulmar.assets.world.Island.Stroke;
import java.util.List;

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

  Coast(Island island, Workers workers) {
    Grid area = area(island);
    var outlines = island.coasts().stream().map(p -> Polyline.through(p, true)).toList();
    var reefs = island.reefs().stream().map(p -> Polyline.through(p, false)).toList();
    Field bays = outside(island.bays(), area, workers);
    Field cays = outside(island.cays(), area, workers);
    inland =
        new Field(area, COARSE)
            .fill(
                workers,
                (x, z) -> {
                  double land = softMin(inside(outlines, x, z), bays.linear(x, z), BAY_ROUNDING);
                  return softMax(land, -cays.linear(x, z), CAY_ROUNDING);
                });
    behindReef = new Field(area, COARSE).fill(workers, (x, z) -> inside(reefs, x, z));
    outsideClearing = outside(island.clearings(), area, workers);
  }

  /** Returns the square that holds an island and its shelf, on whole coarse samples. */
  static Grid area(Island island) {
    var points = island.outlinePoints();
    var xs = points.stream().mapToDouble(Polyline.Point::x).summaryStatistics();
    var zs = points.stream().mapToDouble(Polyline.Point::z).summaryStatistics();
    double step = COARSE * Terrain.CELL;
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

  private static Field outside(List<Stroke> strokes, Grid area, Workers workers) {
    var lines = strokes.stream().map(s -> Polyline.through(s.points(), false)).toList();
    return new Field(area, COARSE)
        .fill(
            workers,
            (x, z) -> {
              double nearest = area.cells() * Terrain.CELL;
              for (int i = 0; i < lines.size(); i++) {
                nearest = Math.min(nearest, lines.get(i).distance(x, z) - strokes.get(i).radius());
              }
              return nearest;
            });
  }
}
