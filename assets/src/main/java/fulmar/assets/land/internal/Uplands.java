package fulmar.assets.land.internal;

import static fulmar.assets.internal.Curves.length;
import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.internal.Curves.softMax;
import static fulmar.assets.internal.Curves.unit;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import java.util.List;

/** An island's stamps, eroded from coarse to fine: first valleys, then gullies in their sides. */
final class Uplands {
  /** Rounds of erosion with samples every four cells, every two, and every one. */
  private static final int[] ROUNDS = {40, 8, 3};

  /** Erosion runs this many metres out to sea, and the shore then cuts cliffs into the result. */
  private static final double OVERHANG = 150;

  private static final double PLAIN_HEIGHT = 2.4;
  private static final double PLAIN_SLOPE = 0.011;

  /** Metres by which the stamps are bent, so that no crest runs straight. */
  private static final double MEANDER = 120;

  /** Metres between the grooves that rain cuts down steep faces. */
  private static final double FLUTE_WIDTH = 46;

  /** How steeply a gully may fall away from the edge of a terrace, as rise over run. */
  private static final double TERRACE_BITE = 0.5;

  private final Coast coast;
  private final Terraces terraces;

  /** From 0 for smooth, worn land to 1 for land that is all crags and gullies. */
  private final double rugged;

  private final Noise bendX;
  private final Noise bendZ;
  private final Noise crags;

  /** The eroded height: zero out at sea. */
  final Field height;

  /** Square metres that drain through each sample. */
  final Field drained;

  Uplands(IslandRecipe island, Coast coast, Noise noise, Workers workers) {
    this.coast = coast;
    rugged = unit(island.rock().valleys());
    bendX = noise.named("bend x");
    bendZ = noise.named("bend z");
    crags = noise.named("crags");
    Grid area = coast.inland.area;
    terraces = new Terraces(island.relief().terraces(), area, noise.named("terraces"), workers);
    List<Stamp> stamps = island.relief().stamps();
    List<Stamp> old = stamps.stream().filter(stamp -> !stamp.young()).toList();
    List<Stamp> young = stamps.stream().filter(Stamp::young).toList();
    Field stamped = new Field(area, 2).fill(workers, (x, z) -> stamped(old, x, z));
    Field land = stamped;
    Field rain = stamped;
    for (int level = 0; level < ROUNDS.length; level++) {
      land = refined(land, Coast.COARSE >> level, noise.named("rough " + level), workers);
      Field uplift = land.blank().fill(workers, stamped::linear);
      Field floor = land.blank().fill(workers, (x, z) -> floor(stamped, x, z));
      Noise chance = noise.named("rain " + level);
      rain = new Erosion(land, uplift, floor, island.rock(), chance).run(ROUNDS[level]);
    }
    drained = rain;
    land = withYoungStamps(land, young, workers);
    Field worn = fluted(land, island.rock().flutes(), noise.named("flutes"), workers);
    height =
        land.fill(
            workers,
            (x, z) -> {
              double smooth = ramp(50, -50, terraces.outside.linear(x, z));
              double own = worn.linear(x, z);
              return smooth == 0 || own == 0 ? own : mix(own, stamped.cubic(x, z), smooth);
            });
  }

  private double floor(Field stamped, double x, double z) {
    double out = Math.max(terraces.outside.linear(x, z), 0);
    return stamped.linear(x, z) - TERRACE_BITE * out * (1 + out / 300) - 1;
  }

  private double stamped(List<Stamp> stamps, double x, double z) {
    double inland = coast.inland.linear(x, z);
    if (inland < -2 * OVERHANG) {
      return 0;
    }
    double bentX = x + MEANDER * bendX.fractal(x, z, 760, 3);
    double bentZ = z + MEANDER * bendZ.fractal(x, z, 760, 3);
    double relief = relief(stamps, bentX, bentZ);
    // Creases give the rain a few main valleys to gather in.
    double crease = Math.abs(crags.fractal(bentX, bentZ, 820, 2));
    relief *= mix(0.62 + 0.38 * ramp(200, 620, relief), 1.05, unit(2.6 * crease));
    relief *= 1 + 0.16 * rugged * crags.fractal(x, z, 300, 3);
    relief *= ramp(-120, 320, coast.outsideClearing.linear(x, z));
    double swells = 1 + 0.7 * crags.fractal(z, x, 420, 2);
    double plain = PLAIN_HEIGHT + PLAIN_SLOPE * Math.max(inland, 0) * swells;
    return Math.max(terraces.level(x, z, relief + plain), PLAIN_HEIGHT);
  }

  private static double relief(List<Stamp> stamps, double x, double z) {
    double highest = 0;
    for (Stamp stamp : stamps) {
      double height = stamp.height(x, z);
      highest = softMax(highest, height, 1e-3 + 0.5 * Math.min(highest, height));
    }
    return highest;
  }

  /** Resamples the land, with bumps at the new scale for the next streams to start from. */
  private Field refined(Field land, int step, Noise noise, Workers workers) {
    var finer = new Field(land.area, step);
    return finer.fill(
        workers,
        (x, z) -> {
          if (coast.inland.linear(x, z) < -OVERHANG) {
            return 0;
          }
          double height = land.cubic(x, z);
          double bumps = finer.spacing * 0.45 * rugged * ramp(0, 220 / rugged, height);
          return Math.max(height + bumps * noise.at(x, z, 4.3 * finer.spacing), PLAIN_HEIGHT);
        });
  }

  private Field withYoungStamps(Field eroded, List<Stamp> stamps, Workers workers) {
    // Streams one sample wide would show the grid as staircases.
    Field soft = eroded.blurred(workers, 1);
    return eroded
        .blank()
        .fill(
            workers,
            (x, z) -> {
              double old = mix(eroded.linear(x, z), soft.linear(x, z), 0.7);
              if (old == 0) {
                return 0;
              }
              double bend = MEANDER / 3;
              double bentX = x + bend * bendX.at(x, z, 240);
              double bentZ = z + bend * bendZ.at(x, z, 240);
              double young = relief(stamps, bentX, bentZ) * (1 + 0.16 * crags.at(x, z, 190));
              return softMax(old, young, 1e-3 + 0.5 * Math.min(old, young));
            });
  }

  /** Smears noise along the fall line, which turns it into ribs and grooves. */
  private static Field fluted(Field land, double deepest, Noise noise, Workers workers) {
    Field broad = land.blurred(workers, 3);
    double step = broad.spacing;
    return land.blank()
        .fill(
            workers,
            (x, z) -> {
              double east = (broad.linear(x + step, z) - broad.linear(x - step, z)) / (2 * step);
              double south = (broad.linear(x, z + step) - broad.linear(x, z - step)) / (2 * step);
              double slope = length(east, south);
              double depth = deepest * ramp(0.2, 1.5, slope);
              double sum = 0;
              for (int tap = -3; tap <= 3 && depth > 0; tap++) {
                double along = tap * FLUTE_WIDTH / 3 / slope;
                sum += noise.fractal(x + east * along, z + south * along, FLUTE_WIDTH, 2) / 7;
              }
              return land.linear(x, z) + depth * sum;
            });
  }
}
