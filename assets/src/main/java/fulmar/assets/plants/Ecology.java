package fulmar.assets.plants;

import static fulmar.assets.plants.Noise.patches;
import static fulmar.assets.plants.Noise.ramp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that decide what grows at one site, how large, and in what shade of green. */
final class Ecology {
  /** Metres above sea level that waves can reach. */
  private static final double TIDE_LINE = 1;

  /** The moisture at which grassland gives way to forest. */
  private static final double FOREST_MOISTURE = 0.27;

  // The widths of patterns, in metres.
  private static final double WOOD_SIZE = 420;
  private static final double FRINGE_SIZE = 55;
  private static final double CLEARING_SIZE = 170;
  private static final double AGE_SIZE = 70;
  private static final double TINT_SIZE = 240;

  /** The most by which trees keep below the ceiling, in metres. */
  private static final double MAX_HEADROOM = 9;

  /** How strongly a species prevails within its stands. */
  private static final double STAND_CONTRAST = 6;

  /** A tree before it is packed. */
  record Seedling(double x, double y, double z, int look) {}

  private final List<Species> species;
  private final Habitat habitat;
  private final long seed;

  Ecology(List<Species> species, Habitat habitat, long seed) {
    this.species = species;
    this.habitat = habitat;
    this.seed = seed;
  }

  /** Returns the seed of all that is random about the site at a grid point. */
  long site(double x, double z) {
    return Noise.hash(seed, Math.round(x), Math.round(z));
  }

  /** Returns what grows at a site, or null. */
  @Nullable Seedling sow(double x, double z, long site) {
    double y = habitat.height(x, z);
    double fertility = y < TIDE_LINE ? 0 : habitat.fertility(x, z);
    if (fertility <= 0) {
      return null;
    }
    double moisture = habitat.moisture(x, z);
    double wooded = wooded(x, z, moisture, fertility);
    double edge = 4 * wooded * (1 - wooded);
    double shore = habitat.shoreDistance(x, z);
    double slope = slope(x, z);

    // A weighted draw in one pass: each species takes over with its share of the weight so far.
    int chosen = -1;
    double filled = 0;
    double weights = 0;
    for (int i = 0; i < species.size(); i++) {
      var niche = species.get(i).niche();
      double share =
          niche.forestShare() * wooded * wooded
              + niche.edgeShare() * edge
              + niche.openShare() * (1 - wooded) * fertility;
      share *= fit(niche.moisture(), moisture) * fit(niche.altitude(), y);
      share *= fit(niche.shore(), shore) * ramp(niche.maxSlope(), 0.85 * niche.maxSlope(), slope);
      if (share > 0) {
        double stand = stand(species.get(i), x, z);
        // In the open, stands are groves with grass between. In forest, neighbours fill the gaps.
        filled += share * (wooded + (1 - wooded) * Math.min(stand, 2));
        weights += share * stand;
        chosen = chance(site, 10 + i) * weights <= share * stand ? i : chosen;
      }
    }
    if (chance(site, 0) >= filled) {
      return null;
    }
    int look = look(chosen, x, z, site, moisture, wooded);
    double top = y + species.get(chosen).shape().height() * Look.scale(look);
    // Varying the headroom frays what would be a ruled line beside an airfield.
    double headroom = MAX_HEADROOM * ramp(-0.5, 0.6, patches(seed + 7, x, z, 2 * FRINGE_SIZE));
    return top + headroom > habitat.ceiling(x, z) ? null : new Seedling(x, y, z, look);
  }

  /** Returns 1 in closed forest and 0 in the open. */
  private double wooded(double x, double z, double moisture, double fertility) {
    double fringe = patches(seed + 1, x, z, FRINGE_SIZE);
    double wetness = moisture + 0.16 * patches(seed + 2, x, z, WOOD_SIZE) + 0.11 * fringe;
    double clearing = patches(seed + 3, x, z, CLEARING_SIZE) + 0.22 * fringe - 0.2 * moisture;
    return ramp(FOREST_MOISTURE - 0.12, FOREST_MOISTURE + 0.06, wetness)
        * ramp(0.68, 0.46, clearing)
        * ramp(0.25, 0.7, fertility + 0.3 * fringe);
  }

  private int look(int chosen, double x, double z, long site, double moisture, double wooded) {
    long own = seed + species.get(chosen).seed();
    double age = patches(seed + 4, x, z, AGE_SIZE);
    double luck = chance(site, 1);
    // Most trees are middling and a few are giants, which makes the canopy billow.
    double scale = 0.62 + 0.14 * wooded + 0.12 * moisture + 0.16 * age + 0.45 * luck * luck;
    scale *= 1 - 0.5 * exposure(x, z);
    double warmth =
        0.62 + 0.4 * patches(own + 5, x, z, TINT_SIZE) - 0.25 * moisture + 0.4 * spread(site, 2);
    double brightness = 0.5 + 0.3 * patches(own + 6, x, z, TINT_SIZE) + 0.45 * spread(site, 4);
    int model = chosen * Species.VARIANTS + (int) (chance(site, 6) * Species.VARIANTS);
    return Look.pack(model, chance(site, 7), scale, warmth, brightness);
  }

  /** Returns 1 on a sharp crest, where wind stunts trees, and 0 on even ground and in hollows. */
  private double exposure(double x, double z) {
    double eastWest = habitat.height(x + 30, z) + habitat.height(x - 30, z);
    double northSouth = habitat.height(x, z + 30) + habitat.height(x, z - 30);
    return ramp(0, 8, habitat.height(x, z) - (eastWest + northSouth) / 4);
  }

  private double stand(Species kind, double x, double z) {
    double size = kind.niche().standSize();
    return size == 0 ? 1 : StrictMath.exp(STAND_CONTRAST * patches(seed + kind.seed(), x, z, size));
  }

  /** Returns the slope in radians, over about the width of a tree's roots. */
  private double slope(double x, double z) {
    double east = (habitat.height(x + 2, z) - habitat.height(x - 2, z)) / 4;
    double south = (habitat.height(x, z + 2) - habitat.height(x, z - 2)) / 4;
    return StrictMath.atan(Math.sqrt(east * east + south * south));
  }

  /** Returns 1 well within a range, falling to 0 over the last third before each limit. */
  private static double fit(Species.Range range, double value) {
    if (value < range.min() || value > range.max()) {
      return 0;
    }
    double low = range.min() > 0 ? ramp(range.min(), range.min() * 1.33, value) : 1;
    return Float.isFinite(range.max()) ? low * ramp(range.max(), range.max() * 0.67, value) : low;
  }

  private static double chance(long site, int question) {
    return Noise.unit(Noise.hash(site, 0, question));
  }

  /** Returns a number from -1 to 1, most likely near 0. It takes two questions. */
  private static double spread(long site, int question) {
    return chance(site, question) - chance(site, question + 1);
  }
}
