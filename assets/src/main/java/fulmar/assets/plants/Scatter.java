package fulmar.assets.plants;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;

/** Plants a forest. The result depends on the seed, and never on the number of threads. */
public final class Scatter {
  private Scatter() {}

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
    if (species.size() > Forest.MAX_SPECIES) {
      throw new IllegalArgumentException(
          "A forest holds at most " + Forest.MAX_SPECIES + " species; remove some plant files.");
    }
    var ecology = new Ecology(species, habitat, seed);
    int across = (int) Math.ceil(size / Plot.SIZE);
    var plots = new ArrayList<CompletableFuture<Plot>>();
    try (var workers = Executors.newFixedThreadPool(threads)) {
      for (int i = 0; i < across * across; i++) {
        double x = minX + (i % across) * Plot.SIZE;
        double z = minZ + Math.floorDiv(i, across) * Plot.SIZE;
        plots.add(
            CompletableFuture.supplyAsync(
                () -> new Plot(ecology, x, z, minX + size, minZ + size), workers));
      }
    }
    return gather(species, plots.stream().map(CompletableFuture::join).toList());
  }

  private static Forest gather(List<Species> species, List<Plot> plots) {
    var trees = new int[plots.stream().mapToInt(Plot::count).sum() * Forest.TREE_WORDS];
    var chunks = new ArrayList<Forest.Chunk>();
    int first = 0;
    for (Plot plot : plots) {
      if (plot.count() > 0) {
        chunks.add(plot.pack(species, trees, first));
        first += plot.count();
      }
    }
    return new Forest(species, chunks, trees);
  }
}
