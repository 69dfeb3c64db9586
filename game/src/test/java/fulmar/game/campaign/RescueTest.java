package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Problem;
import fulmar.assets.mission.Spot;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import fulmar.systems.pilot.Skill;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RescueTest {
  private static final String AT_SEA =
      """
      aircraft = "teal"
      outset = "%s"
      start = { landmark = "lighthouse", east = "-3000 m", altitude = "%d m" }
      [weather]
      kind = "fog"
      wind = { speed = "5 kt" }
      sea = { waves = 2 }
      [place]
      here = { landmark = "lighthouse", east = "-3000 m" }
      """;
  private static final String ALOFT = AT_SEA.formatted("air", 40);
  private static final String WAIT = "[[step]]\ndo = \"wait\"\nfor = \"%d s\"\n";
  private static final String SEARCH =
      """
      [[step]]
      do = "search"
      at = { place = "here", north = "%d m" }
      area = { place = "here", north = "%1$d m", east = "300 m", altitude = "40 m" }
      range = "1000 m"
      flares = "700 m"
      boat = true
      """;
  private static final String SNOW =
      """
      aircraft = "puffin"
      start = { landmark = "lighthouse", east = "-3000 m", altitude = "%d m" }
      [weather]
      kind = "snow"
      clouds = { cover = 0.95, base = "800 m", snow = 0.4 }
      [[on]]
      do = "ice"
      severity = 20
      boots = 1
      """;

  /** A mission of the test's own, with a last word on what its bot is asked. */
  private static final class Trial implements AutoCloseable {
    final World world;
    final Run run;
    private final Attempt attempt;

    Trial(String toml, BiConsumer<Run, Guide> slip) {
      App app = Islands.STAGE.app(1).headless();
      Id id = Islands.add(app, toml);
      world = app.start();
      run = world.resource(Run.class);
      attempt = new Attempt(world, id, Skill.BOT, guide -> slip.accept(run, guide));
    }

    Trial(String toml) {
      this(toml, (_, _) -> {});
    }

    Trial until(Predicate<Run> enough) {
      while (attempt.goesOn() && !enough.test(run)) {
        attempt.tick();
      }
      return this;
    }

    double measure(String name) {
      until(_ -> false);
      return run.plan().measures().stream()
          .filter(measure -> measure.name().equals(name))
          .findFirst()
          .orElseThrow()
          .get();
    }

    @Override
    public void close() {
      world.close();
    }
  }

  @Test
  void aSearchMarksOnlyItsAreaAndEndsAtTheSighting() {
    try (var trial = new Trial(ALOFT + SEARCH.formatted(1300))) {
      Run run = trial.run;
      double boatX = run.position().x();
      double boatZ = run.position().z() - 1300;
      trial.until(it -> it.seconds() > 0.1);
      assertEquals(boatX + 300, run.objective().goal().x(), 1);
      assertEquals(1500, run.objective().areaRadius());

      trial.until(it -> it.radio().notice().equals("notice.signal"));
      assertEquals(1000, run.position().distance(boatX, 0, boatZ), 5);
      assertTrue(run.objective().goalRadius() < 0, "the needle takes the marker's place");

      trial.until(_ -> false);
      assertEquals(Run.Status.COMPLETED, run.status());
      assertEquals(400, run.position().distance(boatX, 0, boatZ), 5);
    }
  }

  @Test
  void whatIsBehindTheAircraftIsNotSighted() {
    try (var trial = new Trial(ALOFT + SEARCH.formatted(-150))) {
      assertTrue(trial.until(it -> it.seconds() > 1).run.underWay());
    }
  }

  @Test
  void theSailorComesAboardOnlyBesideTheBoatAndAddsHerWeight() {
    String toml =
        AT_SEA.formatted("parked", 0) + SEARCH.formatted(60) + "[[step]]\ndo = \"embark\"";
    try (var trial = new Trial(toml, (_, guide) -> guide.stop())) {
      assertTrue(trial.until(it -> it.seconds() > 20).run.underWay());
    }
    try (var trial = new Trial(toml)) {
      float before = trial.run.get(Aircraft.PAYLOAD);
      assertEquals(0, trial.measure("bumps"));
      assertEquals(Run.Status.COMPLETED, trial.run.status());
      assertEquals(before + 75, trial.run.get(Aircraft.PAYLOAD), 0.01);
      assertEquals(0, trial.run.get(Controls.DOORS));
    }
  }

  @Test
  void runningTheBoatDownFails() {
    String toml =
        AT_SEA.formatted("parked", 0) + SEARCH.formatted(60) + "[[step]]\ndo = \"embark\"";
    BiConsumer<Run, Guide> charge =
        (run, guide) -> {
          Vector3dc boat = run.objective().goal();
          guide.taxi(List.of(new Spot(boat.x(), 0, boat.z(), 0))).throttle(1);
          guide.hold(FlyingActions.BRAKES, 0);
        };
    try (var trial = new Trial(toml, charge)) {
      assertEquals("failure.rammed", trial.until(it -> it.seconds() > 30).run.failure());
    }
  }

  @Test
  void alongTheSwellIsKinderThanIntoIt() {
    assertTrue(slam(350) < 1.5);
    assertTrue(slam(80) > 2.2);
  }

  private static double slam(int heading) {
    String toml =
        AT_SEA
                .formatted("air", 40)
                .replace("\"40 m\"", "\"40 m\", heading = \"" + heading + " deg\"")
            + """
            lane = { place = "here", heading = "%d deg" }
            [[step]]
            do = "alight"
            at = { place = "lane", ahead = "1000 m" }
            [[on]]
            do = "swell"
            """
                .formatted(heading);
    try (var trial = new Trial(toml)) {
      return trial.measure("slam");
    }
  }

  @Test
  void aPatientRestsInLevelFlightAndCannotBearASteepTurn() {
    String toml = AT_SEA.formatted("air", 400) + WAIT.formatted(25) + "[[on]]\ndo = \"patient\"";
    try (var level = new Trial(toml);
        var steep = new Trial(toml, (_, guide) -> guide.hold(FlyingActions.ROLL, 1))) {
      assertEquals(84, level.measure("pulse"), 2);
      assertEquals(Run.Status.COMPLETED, level.run.status());
      assertTrue(steep.measure("pulse") > 165);
      assertEquals("failure.patient", steep.run.failure());
    }
  }

  @Test
  void cloudIcesAWingFasterThanSnowDoes() {
    BiConsumer<Run, Guide> noBoots = (_, guide) -> guide.hold(MissionActions.RELEASE, 0);
    try (var under = new Trial(SNOW.formatted(500) + WAIT.formatted(6), noBoots);
        var within = new Trial(SNOW.formatted(1100) + WAIT.formatted(6), noBoots)) {
      assertEquals(20 * 0.4 * 6 / 240, under.measure("ice"), 0.01);
      assertEquals(20 * 6 / 240.0, within.measure("ice"), 0.01);
    }
  }

  @ParameterizedTest
  @CsvSource({"2, notice.ice-thin, 0.25", "5, notice.ice-shed, 0.8"})
  void bootsCrackOnlyThickIceAndRunOut(int second, String notice, double share) {
    // The key is pressed twice, and there is air for once.
    BiConsumer<Run, Guide> presses =
        (run, guide) -> {
          int now = (int) run.seconds();
          guide.hold(MissionActions.RELEASE, now == second || now == second + 2 ? 1 : 0);
        };
    try (var trial = new Trial(SNOW.formatted(1100) + WAIT.formatted(9), presses)) {
      trial.until(it -> it.seconds() > second + 0.5);
      assertEquals(notice, trial.run.radio().notice());
      trial.until(it -> it.seconds() > second + 2.5);
      assertEquals("notice.boots-empty", trial.run.radio().notice());
      assertEquals((9 - share * second) / 12, trial.measure("ice"), 0.02);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "do = 'embark' | put a search with boat = true before",
        "do = 'embark';from = 'here' | this is in the sea",
        "do = 'patient' | make this an [[on]]",
        "do = 'ice' | make this an [[on]]",
        "do = 'headlights';airport = 'carrier' | cars cannot park",
        "do = 'search';at = 'here';area = { place = 'here', east = '2 km' } | 2000 m from the area",
        "do = 'search';at = 'here';area = { place = 'here', east = '900 m' };range = '500 m' | 901",
        "do = 'search';at = 'here';area = { place = 'here', above = '1 km' } | give a lower one",
        "do = 'search';at = { town = 'saltvik' };area = { town = 'saltvik' };boat = true | aground"
      },
      quoteCharacter = '`')
  void aMistakeIsNamedWithItsLine(String step, String words) {
    App app = Islands.STAGE.app(1).headless();
    Id id = Islands.add(app, ALOFT + "[[step]]\n" + step.replace(';', '\n'));
    Problem problem =
        assertThrows(ContentException.class, () -> Missions.of(app).plan(id)).problems().getFirst();
    assertTrue(problem.message().contains(words), problem.message());
    assertTrue(problem.line() > ALOFT.lines().count(), problem.toString());
  }
}
