package fulmar.assets.aircraft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.internal.AircraftFile;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Problem;
import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AircraftFileTest {
  private static final String HAWK =
      """
      name = "Hawk XP"
      wing = "high"
      gear = "tricycle"
      mass = "2550 lb"
      wing_area = "174 ft2"
      span = "11 m"
      stall_speed = "53 kt"
      stall_speed_flaps = "46 kt"
      cruise_speed = "130 kt"
      cruise_altitude = "6000 ft"

      [engines]
      kind = "piston"
      count = 1
      power = "195 hp"
      """;

  @Test
  void handbookFiguresComeOutInSi() {
    AircraftSpec hawk = Hangar.read(HAWK);

    assertEquals(1156.66, hawk.mass(), 0.01);
    assertEquals(16.165, hawk.wingArea(), 0.001);
    assertEquals(27.266, hawk.stallSpeed().orElseThrow(), 0.001);
    assertEquals(23.664, hawk.stallSpeedFlaps().orElseThrow(), 0.001);
    assertEquals(66.878, hawk.cruiseSpeed().orElseThrow(), 0.001);
    assertEquals(1828.8, hawk.cruiseAltitude(), 0.001);
    assertEquals(145_411, hawk.engines().power(), 1);
    assertFalse(hawk.retractable());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2550 lb | 2,550 lbs
          2550 lb | 2.550 lb
          2550 lb | 2 550 pounds
          174 ft2 | 174 sq ft
          174 ft2 | 174 ft²
          53 kt   | 53 KTS
          53 kt   | 53knots
          11 m    | 11,0 m
          6000 ft | 6,000 ft
          high    | High
          high    | high.
          high    | ｈｉｇｈ
          piston  | PISTON
          """)
  void waysOfTypingOneThingReadAlike(String usual, String typed) {
    assertEquals(Hangar.read(HAWK), Hangar.read(HAWK.replace(usual, typed)));
  }

  @Test
  void charactersThatCannotBeSeenChangeNothing() {
    assertEquals(Hangar.read(HAWK), Hangar.read(HAWK.replace('\n', '\r')));
    assertEquals(Hangar.read(HAWK), Hangar.read(HAWK.replace(" = ", "\u00a0=\u00a0")));
  }

  @Test
  void aCommaInAWingAreaIsADecimalComma() {
    assertEquals(16.2, Hangar.read(HAWK.replace("174 ft2", "16,2 m2")).wingArea(), 1e-9);
    assertEquals(16.165, Hangar.read(HAWK.replace("174 ft2", "16,165 m2")).wingArea(), 1e-9);
  }

  @Test
  void filesFromNotepadReadAlike(@TempDir Path folder) throws IOException {
    String windows = "\uFEFF" + HAWK.replace("ft2", "ft²").replace("\n", "\r\n");
    for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
      Path file = Files.writeString(folder.resolve("hawk.toml"), windows, charset);
      assertEquals(
          Hangar.read(HAWK),
          Table.read(file, table -> AircraftFile.read(table, Hangar.AIRPORTS, "test")));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "2550 lb"     | 2550                  | 4  | the unit is missing
          wing_area     | wing_aera             | 5  | did you mean "wing_area"
          cruise_speed  | cruse_speed           | 9  | did you mean "cruise_speed"
          "high"        | "hihg"                | 2  | did you mean "high"
          6000 ft       | 6.125 ft              | 10 | two ways
          11 m          | 11 kg                 | 6  | not a unit of length
          11 m          | 11 ft                 | 6  | times as long as it is broad
          53 kt         | 53 km/h               | 7  | no wing can lift this mass so slowly
          53 kt         | 53 m/s                | 7  | far below that speed
          46 kt         | 58 kt                 | 8  | swap the two
          195 hp        | 19 hp                 | 15 | too weak to climb
          195 hp        | 19500 hp              | 15 | at most
          195 hp        | 1950 kW               | 15 | could carry
          130 kt        | 130 m/s               | 9  | cleanest airframe
          130 kt        | 60 kt                 | 9  | too near the stall
          "piston"      | "jet"                 | 15 | rated by thrust
          "piston"      | "none"                | 15 | a glider has no engine
          count = 1     | count = 0             | 14 | from 1 to 8
          "Hawk XP"     | " "                   | 1  | it is empty
          """)
  void aMistakeGivesItsLineAndItsFix(String right, String wrong, int line, String words) {
    assertProblem(HAWK.replace(right, wrong), line, words);
  }

  @Test
  void eitherStallSpeedIsEnoughButOneIsNeeded() {
    String flapsOnly = HAWK.replace("stall_speed = \"53 kt\"", "");
    String cleanOnly = HAWK.replace("stall_speed_flaps = \"46 kt\"", "");

    assertTrue(Hangar.read(flapsOnly).stallSpeed().isEmpty());
    assertTrue(Hangar.read(cleanOnly).stallSpeedFlaps().isEmpty());
    assertProblem(HAWK.replaceAll("stall.*", ""), 1, "stall_speed_flaps or both");
  }

  @Test
  void jetsGiveThrustAndGlidersNothing() {
    String airframe = HAWK.substring(0, HAWK.indexOf("kind"));
    AircraftSpec jet = Hangar.read(airframe + "kind = 'jet'\ncount = 2\nthrust = '500 lbf'");

    assertEquals(EngineKind.JET, jet.engines().kind());
    assertEquals(2224.1, jet.engines().thrust(), 0.1);
    assertEquals(AircraftSpec.Engines.NONE, Hangar.read(airframe + "kind = 'none'").engines());
  }

  @Test
  void furtherKeysRefineIt() {
    AircraftSpec hawk =
        Hangar.read(
            "home = 'Aloe'\n"
                + HAWK
                + "[shape]\nlength = '9 m'\nsweep = '10°'\n"
                + "[livery]\nmain = '#F00'\nregistration = 'g-abcd'\n[handling]\nroll = 2");

    assertEquals(Id.base("aloe"), hawk.home().orElseThrow());
    assertEquals(9, Airframe.of(hawk).hull().length());
    assertEquals(Math.toRadians(10), Airframe.of(hawk).wing().sweep(), 1e-6);
    assertEquals(new Color(1, 0, 0), hawk.livery().main().orElseThrow());
    assertEquals("G-ABCD", hawk.livery().registration());
    assertEquals(new AircraftSpec.Handling(2, 1, 1), hawk.handling());
    assertProblem("away = 'alow'\n" + HAWK, 1, "aloe");
    assertProblem(HAWK + "[livery]\nmain = 'red'", 17, "in hex");
    assertProblem(HAWK + "[livery]\nregistration = 'Ö-1'", 17, "A-Z");
    assertProblem(HAWK + "[shape]\ntaper = 3", 17, "from 0.15 to 1");
  }

  private static void assertProblem(String text, int line, String words) {
    Problem problem =
        assertThrows(ContentException.class, () -> Hangar.read(text)).problems().getFirst();
    assertEquals("test.toml:" + line, problem.file() + ":" + problem.line(), problem.message());
    assertTrue(problem.message().contains(words), problem.message());
  }
}
