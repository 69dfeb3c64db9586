package fulmar.game.bench;

import fulmar.assets.world.Landscape;
import fulmar.assets.world.Progress;
import fulmar.assets.world.WorldRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Times the making and the loading of a world. The first generation is cold, as a player's is. The
 * two that are compared come after it, so that neither pays for the JIT's warming up.
 */
public final class WorldBench {
  /** One generation from an empty cache, with the writing of its bundles. */
  public record Generation(
      int threads, double seconds, Map<Progress.Step, Double> steps, String hash) {}

  /**
   * What a run measured.
   *
   * @param peakBytes the most that a collection left on the heap during the first generation
   * @param retainedBytes the heap in use with that world in it, after a full collection
   */
  public record Result(
      Generation first,
      Generation alone,
      Generation together,
      double cachedSeconds,
      long peakBytes,
      long retainedBytes) {
    /** How many times as fast as one thread the many are. */
    public double speedup() {
      return alone.seconds / together.seconds;
    }

    /** Whether all three made the same world. */
    public boolean sameWorld() {
      return first.hash.equals(alone.hash) && first.hash.equals(together.hash);
    }
  }

  /** Gives the seconds that it takes to load the world from a full cache. */
  public interface CachedLoad {
    /** Loads from this cache folder. */
    double seconds(Path cache, int threads) throws IOException, InterruptedException;
  }

  private final WorldRecipe recipe;
  private final Consumer<String> commentary;
  private long retainedBytes;

  /** Measures this recipe, and tells {@code commentary} what it is doing. */
  public WorldBench(WorldRecipe recipe, Consumer<String> commentary) {
    this.recipe = recipe;
    this.commentary = commentary;
  }

  /** Runs it all, with caches of its own inside an empty folder. */
  public Result run(Path folder, int threads, CachedLoad cachedLoad)
      throws IOException, InterruptedException {
    Generation first;
    long peak;
    try (var heap = new HeapWatch()) {
      first = generate("cold", folder.resolve("first"), threads);
      peak = Math.max(heap.peak(), retainedBytes);
    }
    long retained = retainedBytes;
    Generation together = generate("warm", folder.resolve("together"), threads);
    Generation alone = generate("warm", folder.resolve("alone"), 1);
    commentary.accept("Loading it from the cache.");
    return new Result(
        first,
        alone,
        together,
        cachedLoad.seconds(folder.resolve("first"), threads),
        peak,
        retained);
  }

  private Generation generate(String warmth, Path cache, int threads) {
    commentary.accept(
        "Generating the world, "
            + warmth
            + ", on "
            + threads
            + (threads == 1 ? " thread." : " threads."));
    System.gc();
    var progress = new Progress();
    long start = System.nanoTime();
    Landscape world = Landscape.load(recipe, cache, threads, progress);
    double seconds = (System.nanoTime() - start) / 1e9;
    retainedBytes = HeapWatch.retained();
    return new Generation(threads, seconds, progress.seconds(), world.hash());
  }
}
