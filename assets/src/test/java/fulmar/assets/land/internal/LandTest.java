package fulmar.assets.land.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LandTest {
  private static final Grid GRID = new Grid(-2176, -2176, 544);
  private static final String HILL =
      """
      origin = [0, 0]
      [[coast]]
      points = [-800, -800, 800, -800, 800, 800, -800, 800]
      [[hills]]
      crest = [-400, 0, 200, 400, 0, 200]
      spread = "900 m"
      """;

  @TempDir Path mod;

  private Land raise(String stamps, long seed) throws IOException {
    Files.writeString(
        mod.resolve("mod.toml"), "format = 1\nid = \"m\"\nname = \"M\"\nversion = \"1\"\n");
    Files.writeString(
        Files.createDirectories(mod.resolve("islands")).resolve("i.toml"), HILL + stamps);
    try (var workers = new Workers(2)) {
      return Land.raise(
          IslandFile.load(Mods.of(List.of(Mod.open(mod))), GRID).values(), GRID, seed, workers);
    }
  }

  @Test
  void aTerraceKeepsItsHeightOnAnySeedAndStandsOnASlope() throws IOException {
    for (long seed = 1; seed <= 2; seed++) {
      Field height =
          raise("[[terrace]]\npoints = [-100, 300, 260, 100, 300, 280]\nradius = \"80 m\"\n", seed)
              .height();

      for (int x = -100; x <= 100; x += 10) {
        assertEquals(270 + x / 10.0, height.linear(x, 300), 3);
      }
      assertTrue(
          height.linear(0, 80) > 170, "a table's wall would have fallen to the hill by here");
    }
  }

  @Test
  void aCanyonHasARiverWhereItsFloorIsBelowTheSeaAndWallsBeside() throws IOException {
    Land land =
        raise("[[canyon]]\nwidth = \"60 m\"\nfloor = [0, 900, -4, 0, 0, -4, 0, -500, 30]\n", 1);

    for (int z = 0; z <= 800; z += 8) {
      assertTrue(land.height().linear(0, z) < -2);
      assertTrue(land.shore().linear(0, z) < 0);
    }
    assertEquals(13, land.height().linear(0, -250), 2);
    assertTrue(land.height().linear(250, 0) > 80 && land.height().linear(-250, 0) > 80);
  }

  @Test
  void aBayNarrowsToItsEndRadius() throws IOException {
    Field height =
        raise("[[bay]]\npoints = [0, 900, 0, 0]\nradius = \"300 m\"\nend_radius = \"60 m\"\n", 1)
            .height();

    assertTrue(height.linear(190, 750) < 0 && height.linear(0, 120) < 0);
    assertTrue(height.linear(240, 120) > 0);
  }

  @Test
  void streamsCutDeeperWhereTheRockAsksForValleys() throws IOException {
    assertTrue(
        volume(raise("[rock]\nvalleys = 2\n", 1))
            < 0.95 * volume(raise("[rock]\nvalleys = 0.2\n", 1)));
  }

  private static double volume(Land land) {
    float[] heights = land.height().values;
    return IntStream.range(0, heights.length).mapToDouble(i -> Math.max(heights[i], 0)).sum();
  }
}
