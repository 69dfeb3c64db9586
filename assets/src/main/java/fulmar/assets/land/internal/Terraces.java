package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.internal.Curves.softMax;
import static fulmar.assets.internal.Curves.unit;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Polyline;
import fulmar.assets.internal.Workers;
import java.util.List;

/** Shelves of hard rock at a given height, which streams bite into but never cross. */
final class Terraces {
  /** Metres outside a terrace within which it pulls the land towards its own height. */
  private static final double WIDEST_BLEND = 620;

  /** The mean slope, as rise over run, of the spur that holds a terrace up. */
  private static final double SPUR_SLOPE = 0.45;

  /** Metres outside the nearest terrace's ragged edge; negative within one. */
  final Field outside;

  /** How much the terraces count, from 0 to 1, and that times their height. */
  private final Field weight;

  private final Field weighted;

  /** The least height of the land, which keeps a terrace from standing on walls like a table. */
  private final Field spur;

  Terraces(List<IslandRecipe.Strip> terraces, Grid area, Noise noise, Workers workers) {
    var lines = terraces.stream().map(each -> Polyline.through(each.points(), false)).toList();
    outside = new Field(area, Coast.COARSE);
    weight = outside.blank();
    weighted = outside.blank();
    spur = outside.blank();
    workers.rows(
        outside.side,
        row -> {
          for (int column = 0; column < outside.side; column++) {
            sample(terraces, lines, noise, column, row);
          }
        });
  }

  private void sample(
      List<IslandRecipe.Strip> terraces, List<Polyline> lines, Noise noise, int column, int row) {
    double x = outside.x(column);
    double z = outside.z(row);
    double nearest = 4 * WIDEST_BLEND;
    double strongest = 0;
    double least = 0;
    double pulls = 0;
    double heights = 0;
    for (int i = 0; i < lines.size(); i++) {
      Polyline.Foot foot = lines.get(i).foot(x, z);
      double radius = terraces.get(i).radius();
      double spread = foot.height() / SPUR_SLOPE + 1;
      if (foot.distance() < 2 * radius + 4 * WIDEST_BLEND + spread) {
        // The edge only ever strays outwards, so that what is built on a terrace fits on any seed.
        double spurs = unit(0.45 + 0.8 * noise.fractal(x, z, 420, 4));
        double out = foot.distance() - radius - Math.min(0.8 * radius, 300) * spurs;
        double in = unit(1 - out / spread);
        least = Math.max(least, foot.height() * in * (0.3 + 0.7 * in));
        double pull = ramp(Math.min(120 + 1.4 * radius, WIDEST_BLEND), 0, out);
        double swell = 0.016 * radius * noise.fractal(z, x, 430, 2);
        double share = pull * pull / (1.05 - pull);
        nearest = Math.min(nearest, out);
        strongest = Math.max(strongest, pull);
        pulls += share;
        heights += share * (foot.height() + swell);
      }
    }
    int at = row * outside.side + column;
    outside.values[at] = (float) nearest;
    spur.values[at] = (float) least;
    weight.values[at] = (float) strongest;
    weighted.values[at] = (float) (pulls > 0 ? strongest * heights / pulls : 0);
  }

  /** Returns a height, brought to that of any terrace that is near. */
  double level(double x, double z, double height) {
    double least = spur.linear(x, z);
    double held = softMax(height, least, 1e-3 + 0.25 * Math.min(height, least));
    return held * (1 - weight.cubic(x, z)) + weighted.cubic(x, z);
  }
}
