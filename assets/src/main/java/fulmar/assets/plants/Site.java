package fulmar.assets.plants;

import static fulmar.assets.plants.Noise.patches;
import static fulmar.assets.plants.Noise.ramp;

import fulmar.assets.internal.Curves;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one planting site is like. */
final class Site {
  /** Metres above sea level that waves can reach. */
  static final double TIDE_LINE = 1;

  /** The moisture at which grassland gives way to forest. */
  private static final double FOREST_MOISTURE = 0.27;

  // The widths of patterns, in metres.
  private static final double WOOD_SIZE = 420;
  private static final double FRINGE_SIZE = 55;
  private static final double CLEARING_SIZE = 170;
  private static final double COPSE_SIZE = 85;
  private static final double TREE_LINE_SIZE = 260;

  /** The furthest that seed drifts, in metres. */
  private static final double SEED_DRIFT = 55;

  /** The metres of height over which trees dwindle towards the tree line. */
  private static final double DWINDLING = 260;

  /** The metres by which the tree line strays up and down. */
  private static final double RAGGEDNESS = 90;

  private static final Habitat.Ground[] GROUNDS = Habitat.Ground.values();

  /** The number of kinds of ground, each of which has a weight after forest, edge and open. */
  static final int WEIGHTS = 3 + GROUNDS.length;

  final double x;
  final double y;
  final double z;
  final double moisture;
  final double shore;

  /** Rise over run, across about the width of a tree's roots. */
  final double slope;

  /** 1 in closed forest and 0 in the open. */
  final double wooded;

  /** 0 where trees grow to their full size, 1 at the tree line, and more above it. */
  final double alpine;

  /** How much each of a species' shares counts here, in the order of {@link #shares}. */
  final double[] weights;

  private Site(Habitat habitat, long seed, double x, double y, double z, double[] weights) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.weights = weights;
    moisture = habitat.moisture(x, z);
    shore = habitat.shoreDistance(x, z);
    double east = (habitat.height(x + 2, z) - habitat.height(x - 2, z)) / 4;
    double south = (habitat.height(x, z + 2) - habitat.height(x, z - 2)) / 4;
    slope = Curves.length(east, south);

    double fringe = patches(seed + 1, x, z, FRINGE_SIZE);
    double below = habitat.treeLine(x, z) - y;
    if (below < DWINDLING + 2 * RAGGEDNESS) {
      below += RAGGEDNESS * (patches(seed + 8, x, z, TREE_LINE_SIZE) + 0.5 * fringe);
    }
    alpine = Math.max(0, 1 - below / DWINDLING);
    double fertility = weights[2];
    wooded = fertility == 0 ? 0 : wooded(habitat, seed, fringe, fertility) * ramp(1, 0.55, alpine);
    weights[0] = wooded * wooded;
    weights[1] = 4 * wooded * (1 - wooded);
    weights[2] = (1 - wooded) * fertility;
    for (int i = 3; i < WEIGHTS; i++) {
      weights[i] *= 1 - wooded;
    }
  }

  /** Returns the site at a point, or null if nothing can be there. */
  static @Nullable Site at(Habitat habitat, long seed, double x, double z) {
    double y = habitat.height(x, z);
    if (y < TIDE_LINE) {
      return null;
    }
    var weights = new double[WEIGHTS];
    weights[2] = Math.max(0, habitat.fertility(x, z));
    double any = weights[2];
    for (int i = 0; i < GROUNDS.length; i++) {
      weights[3 + i] = habitat.share(GROUNDS[i], x, z);
      any += weights[3 + i];
    }
    return any > 0 ? new Site(habitat, seed, x, y, z, weights) : null;
  }

  /** Returns a niche's shares, in the order of {@link #weights}. */
  static double[] shares(Species.Niche niche) {
    return DoubleStream.concat(
            DoubleStream.of(niche.forestShare(), niche.edgeShare(), niche.openShare()),
            Stream.of(GROUNDS).mapToDouble(ground -> niche.grounds().getOrDefault(ground, 0f)))
        .toArray();
  }

  private double wooded(Habitat habitat, long seed, double fringe, double fertility) {
    // Seed also comes from a little way off, which frays an edge however sharply the soil changes.
    double fromX = x + SEED_DRIFT * fringe;
    double fromZ = z + SEED_DRIFT * patches(seed + 11, x, z, 0.7 * FRINGE_SIZE);
    double wetness =
        Curves.mix(moisture, habitat.moisture(fromX, fromZ), 0.6)
            + 0.16 * patches(seed + 2, x, z, WOOD_SIZE)
            + 0.11 * fringe;
    double cover = ramp(FOREST_MOISTURE - 0.12, FOREST_MOISTURE + 0.06, wetness);
    if (cover > 0) {
      double clearing = patches(seed + 3, x, z, CLEARING_SIZE) + 0.22 * fringe - 0.2 * moisture;
      cover *= ramp(0.68, 0.46, clearing);
    }
    if (cover < 1) {
      double copse = ramp(0.5, 0.66, patches(seed + 9, x, z, COPSE_SIZE) + 0.15 * fringe);
      cover = Math.max(cover, copse * ramp(0.1, 0.18, moisture));
    }
    return cover * ramp(0.25, 0.7, fertility + 0.3 * fringe) * ramp(0, 0.1, fertility);
  }
}
