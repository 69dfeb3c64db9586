package fulmar.assets.towns.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Problem;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Islet;
import fulmar.assets.world.Landscape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A modder's town, on a small island. */
class TownFileTest {
  private static final String HEAD = "island = \"holm\"\nat = [0, 0]\n";
  private static final String VILLAGE = HEAD + "kind = \"village\"\nradius = \"220 m\"\n";

  private Islet islet;

  @BeforeEach
  void flattenTheIslet(@TempDir Path folder) throws IOException {
    islet = new Islet(folder);
    islet.edit("world.toml", "[-1600, -1600]", "[-2048, -2048]").edit("world.toml", "3200", "4096");
    islet.write(
        "islands/holm.toml",
        """
        origin = [0, 0]
        [[coast]]
        points = [-600, -700, 500, -700, 600, 300, -500, 400]
        [[terrace]]
        points = [-200, -200, 12, 200, -200, 12]
        radius = "330 m"
        """);
  }

  private Landscape generate(String town, int threads) throws IOException {
    islet.write("towns/wick.toml", town.replace("[0, 0]", "[0, -250]"));
    return Landscape.generate(islet.recipe(), threads);
  }

  @Test
  void fourLinesMakeAVillageThatIsTheSameOnAnyNumberOfThreads() throws IOException {
    Landscape world = generate(VILLAGE, 1);
    assertTrue(world.buildings().size() > 40, world.buildings().size() + " buildings");
    assertEquals(world.hash(), generate(VILLAGE, 3).hash());
  }

  @Test
  void whatIsCachedComesBackTheSame(@TempDir Path cache) throws IOException {
    islet.write("towns/wick.toml", VILLAGE.replace("[0, 0]", "[0, -250]"));
    Landscape made = Landscape.load(islet.recipe(), cache, 2);
    Landscape read = Landscape.load(islet.recipe(), cache, 2);
    assertEquals(made.buildings(), read.buildings());
    assertEquals(made.yards(), read.yards());
  }

  @Test
  void aTownWearsItsOwnColours() throws IOException {
    Landscape world = generate(VILLAGE + "walls = [\"#0000c0\"]\nroofs = [\"00C000\"]\n", 2);
    List<Block> houses =
        world.buildings().stream()
            .filter(each -> each.kind() == Building.Kind.HOUSE)
            .map(each -> each.blocks().getFirst())
            .toList();
    assertFalse(houses.isEmpty());
    for (Block house : houses) {
      assertEquals(0, house.walls().finish().color().green());
      assertEquals(0, house.roof().finish().color().blue());
    }
  }

  @Test
  void townsThatOverlapDoNotBuildOnEachOther() throws IOException {
    islet.write(
        "towns/end.toml",
        "island = \"holm\"\nat = [170, -250]\nkind = \"village\"\nradius = \"110 m\"\n");
    List<Footprint> plans =
        generate(VILLAGE, 2).buildings().stream()
            .map(each -> each.masses().getFirst())
            .map(
                box ->
                    Footprint.of(
                        box.x(), box.z(), box.heading(), box.length() - 0.2, box.width() - 0.2))
            .toList();
    for (Footprint plan : plans) {
      assertEquals(1, plans.stream().filter(plan::overlaps).count(), plan.toString());
    }
  }

  @Test
  void aTownInTheSeaIsRefusedByName() {
    String drowned = VILLAGE.replace("[0, 0]", "[830, -200]").replace("220 m", "50 m");
    String message =
        assertThrows(UnfitWorldException.class, () -> generate(drowned, 2)).getMessage();
    assertTrue(message.contains("wick"), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          roofs = ["red"]                                | 5 | is not a colour
          walls = []                                     | 5 | at least one colour
          style = "brik"                                 | 5 | did you mean "brick"
          landmark = "castle"                            | 5 | cathedral
          floors = 40                                    | 5 | from 2 to 10
          homesteads_per_km = -1                         | 5 | from 0 to 10
          outline = [0, 0, 10, 10]                       | 5 | at least three points
          outline = [100, 100, 200, 100, 200, 200]       | 5 | must go round
          outline = [-90, -90, 9000, 0, 0, 90]           | 5 | point 2 is over 4 km
          [[quay]];from = [0, 300];to = [0, 300]         | 7 | 40 to 1500 m
          [[downtown]];at = [0, 0];radius = "5 m"        | 7 | radius
          """)
  void aMistakeIsToldWithItsLineAndItsFix(String lines, int line, String words) throws IOException {
    islet.write("towns/wick.toml", VILLAGE + lines.replace(';', '\n') + "\n");
    Problem problem = assertThrows(ContentException.class, islet::recipe).problems().getFirst();
    assertEquals(line, problem.line());
    assertTrue(
        problem.toString().contains("wick.toml") && problem.toString().contains(words),
        problem.toString());
  }
}
