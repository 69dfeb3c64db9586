package fulmar.assets.cover.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Problem;
import fulmar.assets.internal.Grid;
import fulmar.assets.land.internal.IslandFile;
import fulmar.assets.terrain.Biome;
import fulmar.assets.world.Islet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          home | snow  | line = "90 m"             | 1 | holm
          holm | snwo  | line = "90 m"             | 2 | snow
          holm | snow  | line = 90                 | 3 | unit
          holm | heath | share = 20                | 3 | from 0 to 1
          holm | woods | treeline = "90 m"         | 3 | tree_line
          holm | farms | field_size = "5 m"        | 3 | 60
          holm | farms | crops = { wheat = -1 }    | 3 | weight
          holm | farms | crops = { wheat = 0 }     | 3 | at least one
          holm | farms | crops = { hay = 1, wheet = 2 } | 3 | wheat
          holm | farms | district = [{ at = [9000, 0], radius = "90 m" }] | 3 | far off
          """)
  void aMistakeIsReportedWithItsFileLineAndFix(
      String island, String table, String key, int line, String fix) throws IOException {
    var islet = new Islet(folder);
    islet.write("ground/holm.toml", "island = \"" + island + "\"\n[" + table + "]\n" + key + "\n");
    Problem problem = assertThrows(ContentException.class, islet::recipe).problems().getFirst();
    assertTrue(Path.of(problem.file()).endsWith("ground/holm.toml"), problem::toString);
    assertEquals(line, problem.line(), problem::toString);
    assertTrue(problem.message().contains(fix), problem::toString);
  }

  @Test
  void aLaterFileChangesOnlyTheKeysThatItGives() throws IOException {
    var islet = new Islet(folder);
    islet.write(
        "ground/a.toml", "island = \"holm\"\n[snow]\nline = \"90 m\"\n[heath]\nshare = 0.5\n");
    islet.write("ground/b.toml", "island = \"holm\"\n[heath]\nshare = 0.25\n");
    Mods mods = Mods.of(List.of(Mod.open(folder)));
    GroundRules rules =
        CoverRecipe.load(mods, IslandFile.load(mods, new Grid(-1600, -1600, 400)))
            .rules()
            .getFirst();
    assertEquals(90, rules.snowLine());
    assertEquals(0.25, rules.heath());
    assertEquals(GroundRules.of(Biome.TROPICAL).farming(), rules.farming());
  }
}
