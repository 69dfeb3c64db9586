package fulmar.assets.world;

import static fulmar.assets.world.Curves.length;
import static fulmar.assets.world.Curves.mix;
import static fulmar.assets.world.Curves.ramp;
import static fulmar.assets.world.Curves.softMax;
import static fulmar.assets.world.Curves.unit;

import fulmar.assets.world.Island.Relief;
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

  // The grooves that rain cuts down steep faces, in metres.
  private static final double FLUTE_WIDTH = 46;
  private static final double FLUTE_DEPTH = 30;

  private final Coast coast;
  private final Noise bendX;
  private final Noise bendZ;
  private final Noise crags;

  /** The eroded height: zero out at sea. */
  final Field height;

  /** Square metres that drain through each sample. */
  final Field drained;

  Uplands(Island island, Coast coast, Noise noise, Workers workers) {
    this.coast = coast;
    bendX = noise.named("bend x");
    bendZ = noise.named("bend z");
    crags = noise.named("crags");
    List<Relief> old = island.reliefs().stream().filter(stamp -> !stamp.young()).toList();
    List<Relief> young = island.reliefs().stream().filter(Relief::young).toList();
    Field stamped = new Field(coast.inland.area, 2).fill(workers, (x, z) -> stamped(old, x, z));

    Field land = stamped;
    Field rain = stamped;
    for (int level = 0; level < ROUNDS.length; level++) {
      land = refined(land, Coast.COARSE >> level, noise.named("rough " + level), workers);
      Field uplift = land.blank().fill(workers, stamped::linear);
      rain = new Erosion(land, uplift, noise.named("rain " + level)).run(ROUNDS[level]);
    }
    drained = rain;
    height = fluted(withYoungStamps(land, young, workers), noise.named("flutes"), workers);
  }

  private double stamped(List<Relief> stamps, double x, double z) {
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
    relief *= 1 + 0.16 * crags.fractal(x, z, 300, 3);
    relief *= ramp(-120, 320, coast.outsideClearing.linear(x, z));
    double swells = 1 + 0.7 * crags.fractal(z, x, 420, 2);
    return relief + PLAIN_HEIGHT + PLAIN_SLOPE * Math.max(inland, 0) * swells;
  }

  private static double relief(List<Relief> stamps, double x, double z) {
    double highest = 0;
    for (Relief stamp : stamps) {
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
          double bumps = finer.spacing * 0.45 * ramp(0, 220, height);
          return Math.max(height + bumps * noise.at(x, z, 4.3 * finer.spacing), PLAIN_HEIGHT);
        });
  }

  private Field withYoungStamps(Field eroded, List<Relief> stamps, Workers workers) {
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
  private static Field fluted(Field land, Noise noise, Workers workers) {
    Field broad = land.blurred(workers, 3);
    double step = broad.spacing;
    return land.blank()
        .fill(
            workers,
            (x, z) -> {
              double east = (broad.linear(x + step, z) - broad.linear(x - step, z)) / (2 * step);
              double south = (broad.linear(x, z + step) - broad.linear(x, z - step)) / (2 * step);
              double slope = length(east, south);
              double depth = FLUTE_DEPTH * ramp(0.2, 1.5, slope);
              double sum = 0;
              for (int tap = -3; tap <= 3 && depth > 0; tap++) {
                double along = tap * FLUTE_WIDTH / 3 / slope;
                sum += noise.fractal(x + east * along, z + south * along, FLUTE_WIDTH, 2) / 7;
              }
              return land.linear(x, z) + depth * sum;
            });
  }
}
