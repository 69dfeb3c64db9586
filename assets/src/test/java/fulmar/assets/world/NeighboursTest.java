package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.terrain.UnfitWorldException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Places that are sound alone, and may not be together. */
class NeighboursTest {
  @TempDir Path folder;

  private static String refusal(Islet islet) {
    return assertThrows(UnfitWorldException.class, () -> Landscape.generate(islet.recipe(), 2))
        .getMessage();
  }

  @Test
  void runwaysThatCrossAtDifferentHeightsAreRefused() throws IOException {
    var islet = new Islet(folder);
    islet.write("airports/upper.toml", Files.readString(folder.resolve("airports/strip.toml")));
    islet
        .edit("airports/upper.toml", "75 deg", "85 deg")
        .edit("airports/upper.toml", "12.3 m", "20 m");

    assertTrue(refusal(islet).contains("of islet:upper is not smooth"));
  }

  @Test
  void aMastInAnApproachIsRefused() throws IOException {
    var islet = new Islet(folder);
    islet.write(
        "landmarks/mast.toml", "island = \"holm\"\nkind = \"radio-mast\"\nat = [340, 75]\n");
    islet.edit("islands/holm.toml", "150, 200, -200, 220]", "15, 200, -200, 22]");

    assertTrue(refusal(islet).contains("islet:mast stands in an approach to islet:strip"));
  }

  @Test
  void aShoreThatSwingsOffItsShelfIsRefused() throws IOException {
    var islet = new Islet(folder);
    islet
        .edit("world.toml", "[-1600, -1600]", "[-6400, -6400]")
        .edit("world.toml", "3200", "12800");
    islet.edit(
        "islands/holm.toml",
        "-400, -300, 300, -400, 400, 300, -300, 400",
        "-4200, -4200, 4200, -4200, 4200, 4200, -4200, 4200");

    assertTrue(
        assertThrows(ContentException.class, islet::recipe).getMessage().contains("add more"));
  }

  @Test
  void aVillageThatTheRoadPassesByGrowsStreetsOfItsOwn() throws IOException {
    var islet = new Islet(folder);
    Files.delete(folder.resolve("airports/strip.toml"));
    islet.edit("islands/holm.toml", "150, 200, -200, 220]", "5, 200, -200, 6]");
    islet.write(
        "towns/ham.toml",
        "island = \"holm\"\nkind = \"village\"\nat = [0, -100]\nradius = \"150 m\"\n");
    islet.write(
        "roads/holm.toml",
        "island = \"holm\"\n[[road]]\nkind = \"lane\"\nthrough = [\"-200, 200\", \"200, 200\"]\n");

    assertTrue(Landscape.generate(islet.recipe(), 2).buildings().size() > 10);
  }
}
