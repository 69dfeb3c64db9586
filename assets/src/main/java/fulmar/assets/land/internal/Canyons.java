package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.internal.Curves.softMin;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Polyline;
import fulmar.assets.internal.Workers;
import java.util.Arrays;
import java.util.List;

/** Gorges cut through the eroded land, with walls that step back from one hard bed to the next. */
final class Canyons {
  /** Metres from the floor's edge beyond which no wall reaches. */
  private static final double REACH = 520;

  // One bed of the wall: how far it steps back, and how far it rises, in metres.
  private static final double BED_RUN = 40;
  private static final double BED_RISE = 56;

  private static final double SCREE_SLOPE = 0.3;

  /** Metres from the edge of the nearest floor: negative on it. */
  private final Field away;

  private final Field floor;
  private final Noise walls;

  Canyons(List<IslandRecipe.Strip> canyons, Grid area, Noise noise, Workers workers) {
    var lines = canyons.stream().map(each -> Polyline.through(each.points(), false)).toList();
    walls = noise;
    away = new Field(area, lines.isEmpty() ? Coast.COARSE : 2);
    floor = away.blank();
    Arrays.fill(away.values, (float) (2 * REACH));
    workers.rows(
        away.side,
        row -> {
          for (int column = 0, at = row * away.side; column < away.side; column++, at++) {
            for (int i = 0; i < lines.size(); i++) {
              Polyline.Foot foot = lines.get(i).foot(away.x(column), away.z(row));
              if (foot.distance() - canyons.get(i).radius() < away.values[at]) {
                away.values[at] = (float) (foot.distance() - canyons.get(i).radius());
                floor.values[at] = (float) foot.height();
              }
            }
          }
        });
  }

  /** Returns the height of the land once it is cut. */
  double cut(double x, double z, double height) {
    double out = away.linear(x, z);
    if (out > REACH) {
      return height;
    }
    double bed = floor.linear(x, z);
    double bank = Math.max(bed, 0) + 1.5;
    double edge = out + 9 * walls.at(x, z, 110);
    if (edge < 12) {
      return Math.min(height, mix(bed, bank, ramp(-18, 12, edge)));
    }
    // Alcoves and buttresses grow with the height of the wall, and leave the floor clear.
    double bitten = Math.max(-walls.fractal(z, x, 260, 2), 0);
    double back = (edge - 12) * (1 - 0.62 * ramp(0.05, 0.55, bitten));
    back += 20 * walls.fractal(x, z, 85, 3) * ramp(0, 40, back);
    double beds = Math.max(back, 0) / BED_RUN;
    double steps = Math.floor(beds) + ramp(0.42, 1, beds - Math.floor(beds));
    double wall = bank + SCREE_SLOPE * Math.max(back, 0) + BED_RISE * steps;
    return mix(
        softMin(height, wall, Math.min(6, 0.2 * Math.abs(height) + 0.01)),
        height,
        ramp(0.7 * REACH, REACH, out));
  }

  /** Returns the metres from the water of a canyon's river: negative in it. */
  double fromRiver(double x, double z) {
    return away.linear(x, z) + 60 * Math.max(floor.linear(x, z), 0);
  }

  /** Returns 1 in a canyon, falling to 0 above its rim. */
  double within(double x, double z) {
    return ramp(260, 120, away.linear(x, z));
  }
}
