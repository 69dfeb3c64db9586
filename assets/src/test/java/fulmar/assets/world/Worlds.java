package fulmar.assets.world;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.assets.plants.Forest;
import fulmar.assets.terrain.UnfitWorldException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** The base game's worlds, which all tests share through one cache. */
public final class Worlds {
  /** Names {@link #all} for a {@code MethodSource}. */
  public static final String ALL = "fulmar.assets.world.Worlds#all";

  private static final Path CACHE =
      Path.of(System.getenv().getOrDefault("FULMAR_CACHE", "target/cache"));
  private static final WorldRecipe RECIPE = Content.load(Mods.base()).world();
  private static final Landscape BASE = Landscape.load(RECIPE, CACHE, 2);
  private static final Set<Long> REFUSED = new HashSet<>();

  private Worlds() {}

  /** The world that is shipped. */
  public static Landscape base() {
    return BASE;
  }

  /** The shipped world; in a full run, that of each seed from 1 to 5 that is not refused. */
  public static Stream<Named<Landscape>> all() {
    return LongStream.rangeClosed(1, Boolean.getBoolean("fulmar.full") ? 5 : 1)
        .boxed()
        .flatMap(seed -> of(seed).map(world -> Named.of("seed " + seed, world)).stream());
  }

  private static Optional<Landscape> of(long seed) {
    if (seed == RECIPE.seed()) {
      return Optional.of(BASE);
    }
    try {
      return REFUSED.contains(seed)
          ? Optional.empty()
          : Optional.of(Landscape.load(RECIPE.withSeed(seed), CACHE, 2));
    } catch (UnfitWorldException e) {
      REFUSED.add(seed);
      System.err.println("Seed " + seed + " is refused: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Every plant of a world. */
  public static Stream<Forest.Tree> trees(Landscape world) {
    return world.forest().chunks().stream()
        .flatMap(
            chunk ->
                IntStream.range(0, chunk.count()).mapToObj(i -> world.forest().tree(chunk, i)));
  }
}
