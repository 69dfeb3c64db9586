package fulmar.assets.world;

import static fulmar.assets.world.Curves.mix;
import static fulmar.assets.world.Curves.ramp;
import static fulmar.assets.world.Curves.softMax;

/** An island's stamps, eroded from coarse to fine: first valleys, then gullies in their sides. */
final class Uplands {
  /** Rounds of erosion with samples every four cells, every two, and every one. */
  private static final int[] ROUNDS = {26, 12, 5};

  /** Erosion runs this many metres out to sea, and the shore then cuts cliffs into the result. */
  private static final double OVERHANG = 60;

  private static final double PLAIN_HEIGHT = 2.4;
  private static final double PLAIN_SLOPE = 0.011;

  /** Metres by which the stamps are bent, so that no crest runs straight. */
  private static final double MEANDER = 120;

  /** The height of the stamps before erosion, sampled coarsely. */
  final Field stamped;

  /** The eroded height: zero out at sea. */
  final Field height;

  /** Square metres that drain through each sample. */
  final Field drained;

  Uplands(Island island, Coast coast, Noise noise, Workers workers) {
    Noise bendX = noise.named("bend x");
    Noise bendZ = noise.named("bend z");
    Noise crags = noise.named("crags");
    stamped =
        new Field(coast.inland.area, Coast.COARSE / 2)
            .fill(
                workers,
                (x, z) -> {
                  double inland = coast.inland.linear(x, z);
                  if (inland < -6 * OVERHANG) {
                    return 0;
                  }
                  double bentX = x + MEANDER * bendX.fractal(x, z, 760, 3);
                  double bentZ = z + MEANDER * bendZ.fractal(x, z, 760, 3);
                  double relief = relief(island, bentX, bentZ);
                  relief *= 1 + 0.2 * crags.fractal(x, z, 380, 3);
                  relief *= ramp(-120, 320, coast.outsideClearing.linear(x, z));
                  double swells = 1 + 0.7 * crags.fractal(z, x, 420, 2);
                  return relief + PLAIN_HEIGHT + PLAIN_SLOPE * Math.max(inland, 0) * swells;
                });

    Field land = stamped;
    Field rain = stamped;
    for (int level = 0; level < ROUNDS.length; level++) {
      land = refined(land, Coast.COARSE >> level, coast, noise.named("rough " + level), workers);
      Field uplift = land.blank().fill(workers, stamped::linear);
      rain = new Erosion(land, uplift, noise.named("rain " + level)).run(ROUNDS[level]);
    }
    Field sharp = land;
    Field soft = sharp.blurred(workers, 1);
    // Streams one sample wide would show the grid as staircases.
    height = sharp.blank().fill(workers, (x, z) -> mix(sharp.linear(x, z), soft.linear(x, z), 0.6));
    drained = rain;
  }

  private static double relief(Island island, double x, double z) {
    double highest = 0;
    for (Island.Relief stamp : island.reliefs()) {
      double height = stamp.height(x, z);
      highest = softMax(highest, height, 1e-3 + 0.5 * Math.min(highest, height));
    }
    return highest;
  }

  /** Resamples the land, with bumps at the new scale for the next streams to start from. */
  private static Field refined(Field land, int step, Coast coast, Noise noise, Workers workers) {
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
}
