package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Problem;
import fulmar.assets.content.Table;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Place;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissionFileTest {
  private static final String GOOD =
      """
      aircraft = "wren"
      start = { airport = "aloe" }
      time = "18:40"
      weather = "fog"

      [place]
      lamp = { landmark = "lighthouse", east = "100 m", height = "50 m" }

      [[step]]
      id = "out"
      do = "reach"
      at = "lamp"
      radius = "200 m"

      [[step]]
      do = "land"
      airport = "aloe"
      runway = 26

      [[on]]
      event = "out-done"
      do = "fail"
      reason = "failure.time"

      [[star]]
      [[star]]
      measure = "time"
      at_most = "4 min"
      [[star]]
      measure = "landing"
      at_least = 0.8
      """;

  private static final Map<Id, MissionSpec> WRITTEN = new HashMap<>();
  private static World world;

  @BeforeAll
  static void open() {
    App app = Islands.STAGE.app(1).headless();
    Missions.of(app).generate(id -> Optional.ofNullable(WRITTEN.get(id)));
    world = app.start();
  }

  @AfterAll
  static void close() {
    world.close();
  }

  private static Plan read(String toml) {
    Id id = new Id("test", "trial-" + WRITTEN.size());
    WRITTEN.put(id, Islands.head(id, toml));
    return world.resource(Missions.class).plan(id);
  }

  @Test
  void aGoodFileIsReadInSi() {
    Plan plan = read(GOOD);
    assertEquals(3, plan.steps().size());
    assertEquals(240, plan.stars().get(1).limit().value());
    assertEquals((18 * 60 + 40) * 60, plan.timeOfDay());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "wren"              | "wern"                          |  1 | did you mean "wren"
          "wren"              | "teal"                          |  2 | has no wheels
          { airport = "aloe" }| { town = "port-aloe" }          |  2 | above the ground
          { airport = "aloe" }| { east = "5 m" }                |  2 | exactly one feature
          "18:40"             | "dusk"                          |  3 | like "18:30"
          weather =           | wether =                        |  4 | did you mean "weather"
          "lighthouse"        | "lighthose"                     |  7 | did you mean "lighthouse"
          east = "100 m"      | altitude = "100 m"              |  7 | only one of
          east = "100 m"      | eats = "100 m"                  |  7 | did you mean "east"
          id = "out"          | id = "airborne"                 | 10 | an event already
          id = "out"          | id = "landed"                   | 10 | an event already
          do = "reach"        | do = "drink"                    | 11 | make this an [[on]]
          do = "reach"        | do = "timer"                    | 11 | make this an [[on]]
          id = "out"          | say = ["ines.hello"]            | 10 | [text.en]
          id = "out"          | say = ["failure.time"]          | 10 | SPEAKER.NAME
          "reach"             | "raech"                         | 11 | did you mean "reach"
          at = "lamp"         | at = "lmap"                     | 12 | did you mean "lamp"
          at = "lamp"         | to = "lamp"                     |  9 | is missing
          "200 m"             | 200                             | 13 | unit
          airport = "aloe"\\nrunway = 26 | airport = "cairn-dock"   | 17 | has no floats
          runway = 26         | runway = 27                     | 18 | has runways [8, 26]
          "out-done"          | "out-don"                       | 21 | did you mean "out-done"
          "failure.time"      | "too-slow"                      | 23 | Unknown text
          "time"              | "tiem"                          | 27 | did you mean "time"
          at_most = "4 min"   | `# no limit`                    | 27 | at_least or at_most
          0.8                 | 80                              | 31 | from 0 to 1
          at_least = 0.8      | `at_least = 0.8\\n[[star]]`      | 25 | three [[star]]
          """)
  void aMistakeIsReportedByFileAndLine(String good, String bad, int line, String advice) {
    String toml =
        GOOD.replaceFirst(Pattern.quote(good.replace("\\n", "\n")), bad.replace("\\n", "\n"));
    assertNotEquals(GOOD, toml);
    List<Problem> problems = assertThrows(ContentException.class, () -> read(toml)).problems();
    assertTrue(
        problems.stream()
            .anyMatch(
                it ->
                    it.file().equals("trial.toml")
                        && it.line() == line
                        && it.message().contains(advice)),
        problems.toString());
  }

  @Test
  void aPlaceKeepsItsHeightAboveTheGroundWhenTheTerrainChanges() {
    Content content = Islands.STAGE.content();
    Place place =
        Table.parse(
            "place.toml",
            "airport = \"aloe\"\nrunway = 26\nahead = \"100 m\"\nright = \"30 m\"\nheight = \"50 m\"",
            table -> Place.read(table, content.world(), Id.BASE_MOD));
    Airport aloe = content.world().airports().get("aloe");
    Runway end = aloe.runways().getFirst().reciprocal();
    for (double ground : new double[] {-20, 7, 300}) {
      Spot spot = place.locate(Landscape.of(Terrain.flat(ground), aloe)).orElseThrow();
      assertEquals(100, end.along(spot.x(), spot.z()), 1e-6);
      assertEquals(30, end.across(spot.x(), spot.z()), 1e-6);
      assertEquals(Math.max(0, ground) + 50, spot.y(), 1e-3);
    }
  }
}
