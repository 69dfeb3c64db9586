package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Progress;
import fulmar.assets.world.WorldRecipe;
import fulmar.game.bench.WorldBench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchWorldTest {
  @TempDir Path folder;

  private WorldRecipe islet() throws IOException {
    Path mod = Files.createDirectories(folder.resolve("mod/islands")).resolveSibling("");
    Files.writeString(
        mod.resolve("mod.toml"), "format = 1\nid = \"islet\"\nname = \"Islet\"\nversion = \"1\"\n");
    Files.writeString(
        mod.resolve("world.toml"),
        """
        seed = 7
        grid = { north_west = [-1600, -1600], size = "3200 m" }
        sea = { wind_from = "90 deg", wave_length = "40 m", wave_height = "1 m" }
        """);
    Files.writeString(
        mod.resolve("islands/holm.toml"),
        "origin = [0, 0]\n[[coast]]\npoints = [-400, -300, 300, -400, 400, 300, -300, 400]\n");
    return WorldRecipe.load(Mods.of(List.of(Mod.open(mod))), List.of());
  }

  @Test
  void everyGenerationStartsFromAnEmptyCacheAndTheCachedLoadFromAFullOne() throws Exception {
    WorldRecipe recipe = islet();
    WorldBench.CachedLoad cached =
        (cache, threads) -> {
          var progress = new Progress();
          Landscape.load(recipe, cache, threads, progress);
          return progress.seconds().containsKey(Progress.Step.TERRAIN) ? -1 : 1;
        };
    WorldBench.Result result = new WorldBench(recipe, _ -> {}).run(folder, 3, cached);
    assertEquals(1, result.cachedSeconds());
    assertEquals(
        List.of(3, 1, 3),
        List.of(result.first().threads(), result.alone().threads(), result.together().threads()));
    for (var generation : List.of(result.first(), result.alone(), result.together())) {
      assertEquals(Set.of(Progress.Step.values()), generation.steps().keySet());
    }
    assertTrue(result.retainedBytes() > 0);
    assertEquals(ExitStatus.SUCCESS, BenchWorldCommand.report(result).status());
  }
}
