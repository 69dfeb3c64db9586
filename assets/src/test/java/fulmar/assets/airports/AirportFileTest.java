package fulmar.assets.airports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Problem;
import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.world.Islet;
import fulmar.assets.world.Landscape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AirportFileTest {
  private static final String FILE = "airports/strip.toml";
  private static final String LAST_LINE = "elevation = \"12.3 m\"";

  @TempDir Path folder;

  /** Returns the islet with more lines after its runway's. A semicolon ends a line. */
  private Islet with(String lines) throws IOException {
    return new Islet(folder).edit(FILE, LAST_LINE, LAST_LINE + "\n" + lines.replace("; ", "\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          gradient = 15                                                    | 9  | 15% is 0.15
          gradient = -0.1                                                  | 9  | in the sea
          surface = 'water'                                                | 9  | "dock"
          [[building]]; kind = 'hanger'; at = [9, 60]                      | 10 | "hangar"
          [[building]]; kind = 'hut'; at = [90, 2]                         | 11 | on a runway
          [[building]]; kind = 'hut'; at = [9, 60]; runway = 2             | 12 | from 1 to 1
          [[taxiway]]; from = [0, 0]; via = [5]; to = [9, 9]; width = '9 m' | 11 | pairs
          [[apron]]; from = [0, 0]; to = [90000, 0]; width = '9 m'         | 11 | far off
          [[stands]]; from = [0, 40]; to = [30, 40]; count = 4; span = '14 m' | 12 | from 1 to 3
          [[stands]]; from = [0, 40]; span = '30 m'; bridges = true        | 12 | a building
          """)
  void aMistakeIsReportedWithItsLineAndFix(String lines, int line, String fix) throws IOException {
    Problem problem =
        assertThrows(ContentException.class, with(lines)::recipe).problems().getFirst();
    assertEquals(line, problem.line(), problem::toString);
    assertTrue(problem.message().contains(fix), problem::toString);
  }

  @Test
  void aCornerBecomesACurveOnWhichWheelsFindPaving() throws IOException {
    Airport airport =
        with("[[taxiway]]; from = [100, 0]; via = [100, 80]; to = [300, 80]; width = '10 m'")
            .recipe()
            .airports()
            .get(0);
    Runway runway = airport.runways().getFirst();
    Terrain terrain = Landscape.of(Terrain.flat(12.3), airport).terrain();
    BiFunction<Double, Double, Surface> at =
        (a, b) -> terrain.surface(runway.xAt(a, b), runway.zAt(a, b));
    // The curve's radius is 18 m, about (118, 62).
    assertEquals(Surface.GRASS, at.apply(100.0, 80.0));
    assertEquals(
        Surface.ASPHALT, at.apply(118 - 22.9 * Math.sqrt(0.5), 62 + 22.9 * Math.sqrt(0.5)));
    assertEquals(
        Surface.ASPHALT, at.apply(118 - 13.1 * Math.sqrt(0.5), 62 + 13.1 * Math.sqrt(0.5)));
    assertEquals(Surface.GRASS, at.apply(118 - 12.9 * Math.sqrt(0.5), 62 + 12.9 * Math.sqrt(0.5)));
    List<Pavement> holds =
        airport.taxiways().stream().filter(p -> p.use() == Pavement.Use.HOLD).toList();
    assertEquals(1, holds.size());
    assertEquals(30, runway.across(holds.getFirst().x(), holds.getFirst().z()), 1e-6);
  }

  /** Grades a plain at the strip's level, with a hill on the centreline past the far end. */
  private static Field graded(Airport airport, double hill) {
    Runway runway = airport.runways().getFirst();
    double x0 = runway.xAt(1100, 0);
    double z0 = runway.zAt(1100, 0);
    try (var workers = new Workers(2)) {
      Field heights =
          new Field(new Grid(-1600, -1600, 400), 1)
              .fill(
                  workers, (x, z) -> 12.3 + hill * Curves.ramp(500, 0, Math.hypot(x - x0, z - z0)));
      new Earthworks(List.of(airport)).grade(heights, workers);
      return heights;
    }
  }

  @Test
  void aMountainOnAnApproachIsRefusedUnlessAircraftLandTowardsIt() throws IOException {
    Airport bothWays = with("").recipe().airports().get(0);
    String reason =
        assertThrows(UnfitWorldException.class, () -> graded(bothWays, 400)).getMessage();
    assertTrue(reason.contains("runway 26 of islet:strip") && reason.contains("one_way"), reason);
    Airport oneWay = with("one_way = true").recipe().airports().get(0);
    Runway runway = oneWay.runways().getFirst();
    assertEquals(412.3, graded(oneWay, 400).linear(runway.xAt(1100, 0), runway.zAt(1100, 0)), 1);
  }

  @Test
  void aHillOnAnApproachIsLoweredButNotPlaned() throws IOException {
    Airport airport = with("").recipe().airports().get(0);
    Runway runway = airport.runways().getFirst();
    Field heights = graded(airport, 100);
    var room = new DoubleSummaryStatistics();
    for (double along = 950; along < 1250; along += 10) {
      double surface = 12.3 + 0.05 * (along - runway.length());
      room.accept(surface - heights.linear(runway.xAt(along, 0), runway.zAt(along, 0)));
    }
    assertTrue(room.getMin() > 0 && room.getMax() - room.getMin() > 3, room::toString);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kind = 'carrier'; at = [0, 0]; heading = '9 deg' | is aground
          kind = 'dock'; [[runway]]; threshold = [0, 0]; heading = '9 deg'; length = '400 m'; width = '40 m' | on to land
          """)
  void aShipOrALaneOnLandIsRefused(String lines, String reason) throws IOException {
    var islet = new Islet(folder);
    islet.write(FILE, "island = 'holm'\n" + lines.replace("; ", "\n"));
    Airport afloat = islet.recipe().airports().get(0);
    String told = assertThrows(UnfitWorldException.class, () -> graded(afloat, 0)).getMessage();
    assertTrue(told.contains(reason), told);
  }
}
