package fulmar.assets.particles;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Problem;
import fulmar.assets.mesh.Color;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticleFilesTest {
  private static final String PUFF =
      """
      [[layer]]
      shape = "billow"
      per_second = 4
      life = "10 s"
      size = "2 m"
      """;

  @TempDir private Path folder;

  private static ParticleKind parse(String text) {
    return ParticleKind.parse(Id.base("puff"), text);
  }

  @Test
  void aLayerIsReadInAnyUnitsAndWhatItLeavesOutFollowsFromTheRest() {
    ParticleKind kind =
        parse(
            PUFF.replace("10 s", "0.5 min")
                + "rise = \"600 fpm\"\ncolour = \"#F00\"\n"
                + PUFF.replace("per_second = 4", "count = 50"));
    ParticleLayer steady = kind.layers().getFirst();
    assertEquals(30, kind.life());
    assertEquals(3.048, steady.rise(), 1e-4);
    assertEquals(new Color(1, 0, 0), steady.colour());
    assertEquals(2, steady.finalSize());
    assertEquals(4, steady.count());
    assertEquals(5, kind.layers().getLast().rate());
    assertEquals(0, kind.lightStrength());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "billow"       | "bilow"                   | 2 | did you mean "billow"
          per_second = 4 | per_second = 0            | 3 | from 0.01 to 2000
          per_second = 4 | per_second = 900          | 3 | shorten the life
          per_second = 4 | opacity = 0.5             | 1 | add count for a burst
          per_second = 4 | count = 0                 | 3 | from 1 to 2000
          "10 s"         | "10"                      | 4 | unit
          "10 s"         | "10 min"                  | 4 | life
          "2 m"          | "2 m";opacity = 50        | 6 | from 0 to 1
          "2 m"          | "2 m";colour = "grey"     | 6 | like "#d63a1a"
          "2 m"          | "2 m";color = "#808080"   | 6 | colour
          [[layer]]      | [layer]                   | 1 | [[layer]]
          """)
  void aMistakeGetsItsFileItsLineAndItsFix(String right, String wrong, int line, String fix) {
    String text = PUFF.replace(right, wrong.replace(';', '\n'));
    Problem problem = assertThrows(ContentException.class, () -> parse(text)).problems().getFirst();
    assertEquals("puff.toml", problem.file());
    assertEquals(line, problem.line(), problem.toString());
    assertTrue(problem.message().contains(fix), problem.toString());
  }

  @Test
  void aFadeMayTakeTheWholeLife() {
    String text = PUFF.replace("10 s", "1.4 s") + "fade_in = \"1.4 s\"";
    assertEquals(1.4f, parse(text).layers().getFirst().fadeIn());
  }

  private Plume plume(String text) throws IOException {
    Files.writeString(folder.resolve("mod.toml"), "format = 1\nid = \"mine\"\n");
    Files.writeString(
        Files.createDirectories(folder.resolve("particles")).resolve("puff.toml"), PUFF);
    Files.writeString(Files.createDirectories(folder.resolve("plumes")).resolve("vent.toml"), text);
    Mods mods = Mods.base().with(Mod.open(folder));
    return Plume.load(mods, ParticleKind.load(mods)).get("mine:vent");
  }

  @Test
  void aModPutsItsOwnKindAtAPoint() throws IOException {
    Plume plume = plume("particles = \"puff\"\nat = [1, 2, 3]\n");
    assertEquals(new Id("mine", "puff"), plume.particles());
    assertEquals(
        new Vector3d(1, 2, 3), plume.vents(Landscape.of(Terrain.flat(1))).getFirst().position());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          particles = "smok";at = [1, 2, 3]                        | 1 | smoke
          particles = "smoke"                                      | 1 | exactly one of
          particles = "smoke";at = [1, 2]                          | 2 | give 3 numbers
          particles = "smoke";at = [1e30, 2, 3]                    | 2 | within 100,000 m
          particles = "smoke";landmark = "oil-rig"                 | 1 | a list of 3 numbers
          particles = "smoke";landmark = "oilrig";offset = [0,0,0] | 2 | oil-rig
          particles = "smoke";[chimneys];of = "works";town = "ironsid" | 4 | ironside
          """)
  void soDoesOneInAPlume(String text, int line, String fix) {
    Problem problem =
        assertThrows(ContentException.class, () -> plume(text.replace(';', '\n')))
            .problems()
            .getFirst();
    assertEquals(line, problem.line(), problem.toString());
    assertTrue(problem.message().contains(fix), problem.toString());
  }

  @Test
  void everyShippedPlumeHasVentsAndEachFixedOneSitsOnSomethingBuilt() {
    Landscape world = Worlds.base();
    List<Box> masses = world.buildings().stream().flatMap(b -> b.masses().stream()).toList();
    var solids = new SolidGrid(masses, world.props());
    Catalog<Plume> plumes = Plume.load(Mods.base(), ParticleKind.load(Mods.base()));
    for (Id id : plumes.ids()) {
      List<Plume.Vent> vents = plumes.get(id).vents(world);
      assertFalse(vents.isEmpty(), id.toString());
      for (Plume.Vent vent : vents) {
        Vector3dc at = vent.position();
        assertTrue(
            Double.isFinite(vent.period())
                || solids.sweep(new Vector3d(at).add(0, 1.5, 0), new Vector3d(0, -4.5, 0), 0.5, 0)
                    != SolidGrid.MISS,
            id + " at " + at);
      }
    }
  }
}
