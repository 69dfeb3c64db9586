package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.internal.Curves.softMin;
import static fulmar.assets.internal.Curves.unit;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;

/** The finished shape of one island: uplands cut by the shore, and set on the sea bed. */
final class Landform {
  private static final double BEACH_SLOPE = 0.055;
  private static final double CLIFF_SLOPE = 3;
  private static final double LEDGE_WIDTH = 14;

  /** Metres from the water at which the land behind a beach may start to climb. */
  private static final double BEACH_WIDTH = 45;

  /** Metres by which the waves have bitten coves into a rocky shore. */
  private static final double COVE_DEPTH = 58;

  final Grid area;
  final Coast coast;
  final SeaBed seaBed;
  final Canyons canyons;

  /** 1 where high ground meets the sea, and 0 where a plain or a valley does. */
  final Field cliff;

  /** Metres inland from the waterline; negative at sea. */
  final Field shore;

  final Field height;

  /** 0 where a few cells' rain drains through, and 1 where a square kilometre's does. */
  final Field flow;

  private final Uplands uplands;
  private final Noise coves;

  Landform(IslandRecipe island, long seed, Workers workers) {
    Noise noise = new Noise(seed).named(island.id().toString());
    coast = new Coast(island, workers);
    area = coast.inland.area;
    uplands = new Uplands(island, coast, noise, workers);
    seaBed = new SeaBed(coast, noise, workers);
    canyons = new Canyons(island.relief().canyons(), area, noise.named("canyons"), workers);
    cliff = new Field(area, Coast.COARSE).fill(workers, this::cliffAt).blurred(workers, 1);
    coves = noise.named("coves");
    shore = new Field(area, 1).fill(workers, this::shoreAt);
    height = new Field(area, 1).fill(workers, (x, z) -> canyons.cut(x, z, heightAt(x, z)));
    Field drained = uplands.drained;
    flow = drained.blank().fill(workers, (x, z) -> flow(drained.linear(x, z))).blurred(workers, 1);
  }

  private static double flow(double squareMetres) {
    return squareMetres < 300 ? 0 : unit(StrictMath.log(squareMetres / 300) / 8);
  }

  /** Looks at the height of the land just behind the nearest shore. */
  private double cliffAt(double x, double z) {
    Field inland = coast.inland;
    double east = inland.linear(x + inland.spacing, z) - inland.linear(x - inland.spacing, z);
    double south = inland.linear(x, z + inland.spacing) - inland.linear(x, z - inland.spacing);
    double walk = Math.max(BEACH_WIDTH - inland.linear(x, z), 0) / (2 * inland.spacing);
    double behind = ramp(15, 30, uplands.height.linear(x + east * walk, z + south * walk));
    // Far out, each beach would otherwise leave a ray across the sea bed.
    return mix(behind, 0.5, ramp(60, 300, walk * inland.spacing * 2));
  }

  private double shoreAt(double x, double z) {
    double inland = coast.inland.linear(x, z);
    double near = ramp(500, 150, Math.abs(inland));
    if (near == 0) {
      return inland;
    }
    double rocky = cliff.linear(x, z);
    double bites = COVE_DEPTH * rocky * coves.fractal(x, z, 170, 4);
    double scallops = 20 * (1 - rocky) * coves.fractal(z, x, 310, 2);
    return mix(inland, coast.inland.cubic(x, z) + bites + scallops, near);
  }

  /**
   * A cliff is broken into buttresses, and in places by a ledge where one lava flow met the next.
   */
  private double cliffHeight(double x, double z, double behind) {
    if (behind > 4 * LEDGE_WIDTH) {
      return CLIFF_SLOPE * (behind - LEDGE_WIDTH);
    }
    double buttress = 1 + 0.9 * coves.at(z, x, 27) * ramp(4 * LEDGE_WIDTH, LEDGE_WIDTH, behind);
    double foot = 7 + 14 * coves.at(x, z, 95);
    double ledge = Math.clamp(0.85 * (behind - Math.max(foot, 0)), 0, LEDGE_WIDTH);
    return CLIFF_SLOPE * (behind - ledge) * Math.max(buttress, 0.3);
  }

  private double heightAt(double x, double z) {
    double inland = shore.linear(x, z);
    double rocky = cliff.linear(x, z);
    if (inland < 0) {
      return -seaBed.depth(x, z, -inland, rocky);
    }
    double behind = Math.max(inland - BEACH_WIDTH * (1 - rocky), 0);
    double wall = mix(0.004 * behind * behind, cliffHeight(x, z, behind), rocky * rocky);
    double land = Math.max(uplands.height.linear(x, z), 2);
    return softMin(land, BEACH_SLOPE * inland + wall, 0.2 * land);
  }
}
