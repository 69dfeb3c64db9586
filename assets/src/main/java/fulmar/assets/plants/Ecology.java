package fulmar.assets.plants;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.plants.Noise.chance;
import static fulmar.assets.plants.Noise.patches;
import static fulmar.assets.plants.Noise.ramp;

import fulmar.assets.terrain.Biome;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules that decide what is found wild at one site, and how large. */
final class Ecology {
  // The widths of patterns, in metres.
  private static final double AGE_SIZE = 70;
  private static final double HEADROOM_SIZE = 110;

  /** The most by which trees keep below the ceiling, in metres. */
  private static final double MAX_HEADROOM = 9;

  /** How strongly a species prevails within its stands. */
  private static final double STAND_CONTRAST = 9;

  /** The most by which a grove in the open is thicker than its species' share. */
  private static final double GROVE = 2.5;

  /** The same for a thicket or a field of stones, between which there is next to nothing. */
  private static final double THICKET = 6;

  private static final double STRAYS = 0.04;

  // Metres. On a high, sharp crest the wind lets only scrub grow.
  private static final double CREST_WIDTH = 26;
  private static final double TALLEST = 60;
  private static final double WIND_PRUNED = 4;

  /** A species that is found wild, with its index in the forest and its {@link Site#shares}. */
  private static final class Native {
    final int index;
    final Species species;
    final double[] shares;

    // The gradients at which it starts to thin out, and at which it ends.
    final double steep;
    final double steepest;

    Native(int index, Species species) {
      this.index = index;
      this.species = species;
      shares = Site.shares(species.niche());
      steep = StrictMath.tan(0.85 * species.niche().maxSlope());
      steepest = StrictMath.tan(species.niche().maxSlope());
    }
  }

  private final Map<Biome, Native[]> natives = new EnumMap<>(Biome.class);
  private final Habitat habitat;
  private final Setter setter;
  private final long seed;

  Ecology(List<Species> species, Habitat habitat, long seed) {
    this.habitat = habitat;
    this.seed = seed;
    setter = new Setter(species, habitat, seed);
    for (Biome biome : Biome.values()) {
      natives.put(
          biome,
          IntStream.range(0, species.size())
              .filter(i -> species.get(i).niche().biomes().contains(biome))
              .mapToObj(i -> new Native(i, species.get(i)))
              .filter(each -> DoubleStream.of(each.shares).sum() > 0)
              .toArray(Native[]::new));
    }
  }

  /** Returns the seed of all that is random about the site at a grid point. */
  long dice(double x, double z) {
    return Noise.hash(seed, Math.round(x), Math.round(z));
  }

  /** Returns what is at a site, or null. */
  @Nullable Seedling sow(double x, double z, long dice) {
    Site site = Site.at(habitat, seed, x, z);
    Native chosen = site == null ? null : choose(site, dice);
    if (site == null || chosen == null) {
      return null;
    }
    double luck = chance(dice, 1);
    double turn = chance(dice, 7);
    return switch (chosen.species.shape().form()) {
      case BALE -> setter.set(chosen.index, x, z, dice, turn, 1, 0);
      case LOG -> setter.set(chosen.index, x, z, dice, contour(site, turn), mix(0.6, 1.3, luck), 0);
      // Small stones far outnumber great ones.
      case BOULDER ->
          setter.set(chosen.index, x, z, dice, turn, mix(0.42, 1.6, luck * luck * luck), 0);
      case OUTCROP -> setter.set(chosen.index, x, z, dice, turn, mix(0.6, 1.6, luck * luck), 0);
      // Bushes are largest in the heart of a thicket, where they grow together.
      case BUSH, HEDGE -> {
        double heart = ramp(0.15, 0.55, pattern(chosen.species, site));
        yield setter.set(chosen.index, x, z, dice, turn, 0.45 + 0.55 * heart + 0.45 * luck, 0);
      }
      case PALM, DOME, UMBRELLA, COLUMN, SPIRE, PINE -> tree(chosen, site, dice, turn, luck);
    };
  }

  /** Those that grow singly take their shares first, and stands compete for what is left. */
  private @Nullable Native choose(Site site, long dice) {
    Native[] candidates = Objects.requireNonNull(natives.get(habitat.biome(site.x, site.z)));
    var shares = new double[candidates.length];
    double roll = chance(dice, 0);
    double most = 0;
    for (int i = 0; i < candidates.length; i++) {
      double share = share(candidates[i], site);
      if (candidates[i].species.niche().standSize() > 0) {
        shares[i] = share;
        most += (candidates[i].species.kind() == Species.Kind.TREE ? GROVE : THICKET) * share;
      } else if (roll < share) {
        return candidates[i];
      } else {
        roll -= share;
      }
    }
    if (roll >= most) {
      return null;
    }
    // A weighted draw in one pass: each species takes over with its share of the weight so far.
    Native chosen = null;
    double filled = 0;
    double weights = 0;
    for (int i = 0; i < candidates.length; i++) {
      if (shares[i] > 0) {
        Species kind = candidates[i].species;
        double pattern = pattern(kind, site);
        double stand = prevalence(pattern);
        // In the open, stands are groves with grass between. In forest, neighbours fill the gaps.
        double grove =
            kind.kind() == Species.Kind.TREE
                ? Math.min(stand, GROVE)
                : mix(STRAYS, THICKET, ramp(0.15, 0.5, pattern));
        double weight = shares[i] * mix(grove, stand, site.wooded);
        filled += shares[i] * mix(grove, 1, site.wooded);
        weights += weight;
        chosen = chance(dice, 10 + i) * weights <= weight ? candidates[i] : chosen;
      }
    }
    return roll < filled ? chosen : null;
  }

  private static double share(Native kind, Site site) {
    double share = 0;
    for (int i = 0; i < Site.WEIGHTS; i++) {
      share += kind.shares[i] * site.weights[i];
    }
    if (share == 0) {
      return 0;
    }
    var niche = kind.species.niche();
    share *= fit(niche.moisture(), site.moisture) * fit(niche.altitude(), site.y);
    share *= fit(niche.shore(), site.shore);
    share *= ramp(kind.steepest, kind.steep, site.slope);
    return kind.species.kind() == Species.Kind.TREE ? share * ramp(1.2, 0.9, site.alpine) : share;
  }

  private @Nullable Seedling tree(Native kind, Site site, long dice, double turn, double luck) {
    double x = site.x;
    double z = site.z;
    double eastWest = habitat.height(x + CREST_WIDTH, z) + habitat.height(x - CREST_WIDTH, z);
    double northSouth = habitat.height(x, z + CREST_WIDTH) + habitat.height(x, z - CREST_WIDTH);
    double crest = site.y - (eastWest + northSouth) / 4;
    double scale = vigour(site, luck) * mix(1, 0.5, ramp(0, 7, crest));
    scale = Math.max(Look.MIN_SCALE, scale * mix(1, 0.5, ramp(0, 1, site.alpine)));
    double pruned = mix(TALLEST, WIND_PRUNED, ramp(2, 8, crest) * ramp(60, 220, site.y));
    if (kind.species.shape().height() * scale > pruned && pruned < TALLEST) {
      return null;
    }
    // Varying the headroom frays what would be a ruled line beside an airfield.
    double headroom = MAX_HEADROOM * ramp(-0.5, 0.6, patches(seed + 7, x, z, HEADROOM_SIZE));
    return setter.set(kind.index, x, z, dice, turn, scale, headroom);
  }

  /** Most trees are middling and a few are giants, which makes the canopy billow. */
  private double vigour(Site site, double luck) {
    double age = patches(seed + 4, site.x, site.z, AGE_SIZE);
    return 0.62 + 0.14 * site.wooded + 0.12 * site.moisture + 0.16 * age + 0.45 * luck * luck;
  }

  /** Turns a log towards the contour, or along the beach, as far as the slope would roll it. */
  private double contour(Site site, double turn) {
    double east = habitat.height(site.x + 2, site.z) - habitat.height(site.x - 2, site.z);
    double south = habitat.height(site.x, site.z + 2) - habitat.height(site.x, site.z - 2);
    return Look.turnTowards(-south, east)
        + (turn - 0.5) * mix(0.5, 0.06, ramp(0, 0.15, site.slope));
  }

  /** Returns up to 1 in the heart of a species' stands, and down to -1 between them. */
  private double pattern(Species kind, Site site) {
    double size = kind.niche().standSize();
    return size == 0 ? 0 : patches(seed + kind.seed(), site.x, site.z, size);
  }

  /** Returns about e to the power of the contrast times the pattern. */
  private static double prevalence(double pattern) {
    double power = 1 + STAND_CONTRAST * pattern / 32;
    for (int squaring = 0; squaring < 5; squaring++) {
      power *= power;
    }
    return power;
  }

  /** Returns 1 well within a range, falling to 0 over the last third before each limit. */
  private static double fit(Species.Range range, double value) {
    if (value < range.min() || value > range.max()) {
      return 0;
    }
    double low = range.min() > 0 ? ramp(range.min(), range.min() * 1.33, value) : 1;
    return Float.isFinite(range.max()) ? low * ramp(range.max(), range.max() * 0.67, value) : low;
  }
}
