package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Problem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldRecipeTest {
  @TempDir Path folder;

  @Test
  void aViewIsReadInSiUnits() throws IOException {
    Viewpoint view = new Islet(folder).recipe().views().get("islet:top");
    assertEquals(300, view.y());
    assertEquals(Math.PI / 2, view.heading(), 1e-12);
    assertEquals(Math.toRadians(-10), view.pitch(), 1e-12);
    assertEquals(6.5 * 3600, view.timeOfDay());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          world.toml          | [-1600,   | [-1601,    | 3 | multiples of 8
          islands/holm.toml   | , 400]    | ]          | 3 | x, z for 3 or more points
          islands/holm.toml   | [-400,    | [-900,     | 3 | enlarge [grid]
          islands/holm.toml   | 220]      | -5]        | 5 | from 0 to
          islands/holm.toml   | spread    | spraed     | 6 | spread
          islands/holm.toml   | [[ridge]] | [[rigde]]  | 4 | ridge
          airports/strip.toml | holm      | home       | 1 | holm
          airports/strip.toml | [-200,    | [-5000,    | 4 | far off the island
          airports/strip.toml | 350 m     | 350        | 6 | unit
          views/top.toml      | 06:30     | dawn       | 4 | HH:MM
          views/top.toml      | 300       | 3e30       | 1 | within 100,000 m
          """)
  void aMistakeIsReportedWithItsFileLineAndFix(
      String file, String from, String to, int line, String fix) throws IOException {
    Islet islet = new Islet(folder).edit(file, from, to);
    Problem problem = assertThrows(ContentException.class, islet::recipe).problems().getFirst();
    assertTrue(Path.of(problem.file()).endsWith(file), problem::toString);
    assertEquals(line, problem.line(), problem::toString);
    assertTrue(problem.message().contains(fix), problem::toString);
  }
}
