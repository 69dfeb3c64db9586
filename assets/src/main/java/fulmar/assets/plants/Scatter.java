package fulmar.assets.plants;

import fulmar.assets.internal.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plants a forest. The result depends on the seed, and never on the number of threads. */
public final class Scatter {
  private final List<Species> species;
  private final Habitat habitat;
  private final long seed;

  /**
   * Prepares to plant. Like {@link Workers}, this and {@link #sow} are no part of the API.
   *
   * @throws IllegalArgumentException if there are more than {@link Forest#MAX_SPECIES} species
   */
  public Scatter(List<Species> species, Habitat habitat, long seed) {
    if (species.size() > Forest.MAX_SPECIES) {
      throw new IllegalArgumentException(
          "A forest holds at most " + Forest.MAX_SPECIES + " species; remove some plant files.");
    }
    this.species = List.copyOf(species);
    this.habitat = habitat;
    this.seed = seed;
  }

  /**
   * Plants the square that runs {@code size} metres east and south of {@code (minX, minZ)}.
   *
   * @throws IllegalArgumentException if there are more than {@link Forest#MAX_SPECIES} species
   */
  public static Forest plant(
      List<Species> species,
      Habitat habitat,
      double minX,
      double minZ,
      double size,
      long seed,
      int threads) {
    try (var workers = new Workers(threads)) {
      return new Scatter(species, habitat, seed).sow(minX, minZ, size, List.of(), workers);
    }
  }

  /** Plants a square with what is wild, and with those of the plantings that lie in it. */
  public Forest sow(
      double minX, double minZ, double size, List<Planting> plantings, Workers workers) {
    var ecology = new Ecology(species, habitat, seed);
    var gardener = new Gardener(species, plantings, habitat, seed);
    int across = (int) Math.ceil(size / Plot.SIZE);

    // Each plot's plantings are a chain, through the index of the next.
    var firsts = new int[across * across];
    var nexts = new int[plantings.size()];
    Arrays.fill(firsts, -1);
    for (int i = plantings.size() - 1; i >= 0; i--) {
      double east = plantings.get(i).x() - minX;
      double south = plantings.get(i).z() - minZ;
      if (east >= 0 && east < size && south >= 0 && south < size) {
        int plot = ((int) (south / Plot.SIZE)) * across + (int) (east / Plot.SIZE);
        nexts[i] = firsts[plot];
        firsts[plot] = i;
      }
    }

    @Nullable Plot[] plots = new Plot[across * across];
    workers.rows(
        plots.length,
        plot -> {
          double x = minX + (plot % across) * Plot.SIZE;
          double z = minZ + Math.floorDiv(plot, across) * Plot.SIZE;
          if (habitat.allSea(x, z, Plot.SIZE)) {
            return;
          }
          List<Seedling> seedlings = Plot.sow(ecology, x, z, minX + size, minZ + size);
          for (int i = firsts[plot]; i >= 0; i = nexts[i]) {
            Optional.ofNullable(gardener.grow(i)).ifPresent(seedlings::add);
          }
          plots[plot] = seedlings.isEmpty() ? null : new Plot(species, seedlings);
        });
    var planted = new ArrayList<Plot>();
    for (Plot plot : plots) {
      if (plot != null) {
        planted.add(plot);
      }
    }
    return gather(planted);
  }

  private Forest gather(List<Plot> plots) {
    var words = new int[plots.stream().mapToInt(plot -> plot.words.length).sum()];
    var chunks = new ArrayList<Forest.Chunk>();
    int at = 0;
    for (Plot plot : plots) {
      chunks.add(plot.chunk(at / Forest.TREE_WORDS));
      System.arraycopy(plot.words, 0, words, at, plot.words.length);
      at += plot.words.length;
    }
    return new Forest(species, chunks, words);
  }
}
