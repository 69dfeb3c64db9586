package fulmar.assets.plants;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.plants.Noise.chance;

import fulmar.assets.internal.Curves;
import fulmar.assets.terrain.Biome;
import java.util.EnumMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Grows plantings: a species that suits each one's purpose and biome, at a size to match. */
final class Gardener {
  /** Plantings that follow each other within so many metres are of one row, and of one species. */
  private static final double ROW_GAP = 45;

  /** Pieces of a hedge are joined if they are within so many metres. */
  private static final double HEDGE_GAP = 6.5;

  /** How many places along the list to look for the next piece, past any trees in the hedge. */
  private static final int HEDGE_SEARCH = 2;

  /** A piece of hedge is this many times as long as the step between two, so that they merge. */
  private static final double HEDGE_OVERLAP = 1.9;

  /** The width of the pattern by which a hedge rises and falls, in metres. */
  private static final double HEDGE_SWELL_SIZE = 28;

  // The crown's radius that each sort of tree is pruned to, in metres.
  private static final double STREET_CROWN = 4.4;
  private static final double GARDEN_CROWN = 4.6;
  private static final double ORCHARD_CROWN = 3.3;

  private final List<Species> species;
  private final List<Planting> plantings;
  private final Habitat habitat;
  private final Setter setter;
  private final long seed;

  /** For each planting, the index of the first in its row. */
  private final int[] rows;

  Gardener(List<Species> species, List<Planting> plantings, Habitat habitat, long seed) {
    this.species = species;
    this.plantings = plantings;
    this.habitat = habitat;
    this.seed = seed;
    setter = new Setter(species, habitat, seed);
    rows = new int[plantings.size()];
    var latest = new EnumMap<Planting.Kind, Integer>(Planting.Kind.class);
    for (int i = 0; i < rows.length; i++) {
      Planting planting = plantings.get(i);
      Integer before = latest.put(planting.kind(), i);
      double gap =
          switch (planting.kind()) {
            case HEDGE -> HEDGE_GAP;
            case STREET_TREE, ORCHARD_TREE -> ROW_GAP;
            case FIELD_TREE, GARDEN_TREE -> 0;
          };
      rows[i] = before != null && apart(planting, plantings.get(before)) < gap ? rows[before] : i;
    }
  }

  /** Returns what grows for one of the plantings, or null if nothing suits it or fits. */
  @Nullable Seedling grow(int index) {
    Planting planting = plantings.get(index);
    int chosen = choose(planting, dice(plantings.get(rows[index])));
    if (chosen < 0) {
      return null;
    }
    Species.Shape shape = species.get(chosen).shape();
    long dice = dice(planting);
    double luck = chance(dice, 1);
    double turn = chance(dice, 7);
    double scale =
        switch (planting.kind()) {
          case HEDGE -> hedgeScale(index, shape);
          case FIELD_TREE -> mix(0.6, 1.15, luck);
          case STREET_TREE -> Math.min(0.9, STREET_CROWN / shape.reach()) * mix(0.88, 1.05, luck);
          case GARDEN_TREE -> Math.min(0.95, GARDEN_CROWN / shape.reach()) * mix(0.65, 1.1, luck);
          case ORCHARD_TREE -> Math.min(1, ORCHARD_CROWN / shape.reach()) * mix(0.85, 1.1, luck);
        };
    if (planting.kind() == Planting.Kind.HEDGE) {
      Planting from = neighbour(index, -1);
      Planting to = neighbour(index, 1);
      turn = Look.turnTowards(to.x() - from.x(), to.z() - from.z()) + (turn < 0.5 ? 0 : 0.5);
    }
    scale = Math.clamp(scale, Look.MIN_SCALE, Look.MAX_SCALE);
    return setter.set(chosen, planting.x(), planting.z(), dice, turn, scale, 0);
  }

  private int choose(Planting planting, long row) {
    Biome biome = habitat.biome(planting.x(), planting.z());
    int chosen = -1;
    double weights = 0;
    for (int i = 0; i < species.size(); i++) {
      Species.Niche niche = species.get(i).niche();
      double weight = niche.planted().getOrDefault(planting.kind(), 0f);
      if (weight > 0 && niche.biomes().contains(biome)) {
        weights += weight;
        chosen = chance(row, 10 + i) * weights <= weight ? i : chosen;
      }
    }
    return chosen;
  }

  private double hedgeScale(int index, Species.Shape shape) {
    Planting here = plantings.get(index);
    double step = Math.max(apart(here, neighbour(index, -1)), apart(here, neighbour(index, 1)));
    double swell = 1 + 0.3 * Noise.patches(seed + 10, here.x(), here.z(), HEDGE_SWELL_SIZE);
    return HEDGE_OVERLAP * step / (2 * shape.reach()) * swell;
  }

  /** Returns the piece of hedge before or after one, or itself at the hedge's end. */
  private Planting neighbour(int index, int way) {
    for (int step = 1; step <= HEDGE_SEARCH; step++) {
      int other = index + way * step;
      if (other >= 0 && other < rows.length && rows[other] == rows[index]) {
        return plantings.get(other);
      }
    }
    return plantings.get(index);
  }

  private long dice(Planting planting) {
    return Noise.hash(~seed, Math.round(16 * planting.x()), Math.round(16 * planting.z()));
  }

  private static double apart(Planting a, Planting b) {
    return Curves.length(a.x() - b.x(), a.z() - b.z());
  }
}
