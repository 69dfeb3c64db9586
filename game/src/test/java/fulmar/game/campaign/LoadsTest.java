package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Problem;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import fulmar.systems.pilot.Skill;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drops, spraying, wires, scooping and fires. */
class LoadsTest {
  /** Open sea, with a wind from the left of a flight to the north. */
  private static final String AT_SEA =
      """
      aircraft = "%s"
      start = { landmark = "lighthouse", east = "-3000 m", altitude = "%d m" }
      payload = "0 kg"
      wind_from = "270 deg"
      wind_speed = "%d m/s"
      [place]
      ahead = { landmark = "lighthouse", east = "-3000 m", north = "%d m" }
      """;

  private static final String WOODS =
      """
      aircraft = "pelican"
      start = { town = "thornby", east = "4000 m", altitude = "1500 m", heading = "135 deg" }
      wind_from = "%d deg"
      wind_speed = "14 kt"
      [[step]]
      do = "fire"
      at = { town = "thornby", east = "-170 m", north = "790 m", heading = "250 deg" }
      threatens = { town = "thornby", east = "-115 m", north = "640 m" }
      dryness = 2.5
      burnt_for = "0 s"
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

    void until(Predicate<Run> enough) {
      while (attempt.goesOn() && !enough.test(run)) {
        attempt.tick();
      }
    }

    double measure(String name) {
      List<Measure> all = run.plan().measures();
      return all.stream().filter(it -> it.name().equals(name)).findFirst().orElseThrow().get();
    }

    @Override
    public void close() {
      world.close();
    }
  }

  private static BiConsumer<Run, Guide> straightOn(double releaseFrom) {
    return (run, guide) ->
        guide.steer(0, 0).hold(MissionActions.RELEASE, run.seconds() >= releaseFrom ? 1 : 0);
  }

  @Test
  void palletsThatAreAimedByTheSightDriftOnToTheTargetAndLightenTheAircraft() {
    String drop = "[[step]]\ndo = 'drop'\nat = 'ahead'\nload = 'pallet'\nstick = 3\nspares = 1";
    try (var trial = new Trial(AT_SEA.formatted("puffin", 130, 8, 1500) + drop)) {
      double line = trial.run.position().x();
      assertEquals(6 * 450, trial.run.get(Aircraft.PAYLOAD));
      trial.until(run -> run.get(Aircraft.PAYLOAD) < 6 * 450);
      assertTrue(line - trial.run.position().x() > 60, "it is let go well upwind");
      trial.until(_ -> false);
      assertEquals(Run.Status.COMPLETED, trial.run.status());
      assertEquals(3 * 450, trial.run.get(Aircraft.PAYLOAD));
      assertEquals(3, trial.measure("loads-delivered"));
      assertEquals(0, trial.measure("drop-error"), 10);
    }
  }

  @Test
  void aParcelCarriesForwardAndAMissIsToldAndFailsWithNoSpare() {
    String drop = "[[step]]\ndo = 'drop'\nat = 'ahead'\nspares = 0";
    try (var trial = new Trial(AT_SEA.formatted("wren", 45, 0, 1000) + drop, straightOn(0))) {
      double speed = trial.run.velocity().length();
      trial.until(_ -> false);
      assertEquals("failure.loads", trial.run.failure());
      assertEquals("notice.drop-short", trial.run.radio().notice());
      // In a vacuum it would fall for three seconds.
      double carried = 1000 - trial.run.radio().noticeArgument();
      assertTrue(carried > 1.6 * speed && carried < 3 * speed, carried + " m at " + speed);
    }
  }

  @ParameterizedTest
  @CsvSource({"9, 0.34, 0.42", "45, 0, 0"})
  void aPassCoversItsSwathOnlyFromLowDownAndAnEmptyTankFails(
      int height, double least, double most) {
    String farm =
        """
      aircraft = "hoopoe"
      start = { town = "millend", east = "-370 m", north = "-765 m", height = "%d m", heading = "207 deg" }
      wind_speed = "0 kt"
      [place]
      farm = { town = "millend", east = "-495 m", north = "-1010 m", heading = "207 deg" }
      [[step]]
      do = "spray"
      field = "farm"
      length = "300 m"
      width = "90 m"
      tank = 1
      """
            .formatted(height);
    BiConsumer<Run, Guide> pass =
        (run, guide) ->
            guide.steer(0, run.seconds() > 8.3 ? 0.15 : 0).press(MissionActions.RELEASE);
    try (var trial = new Trial(farm, pass)) {
      trial.until(_ -> false);
      assertEquals("failure.spray", trial.run.failure());
      double coverage = trial.measure("coverage");
      assertTrue(coverage >= least && coverage <= most, "covered " + coverage);
      assertEquals(1 - coverage, trial.measure("spray-wasted"), 0.06);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "10, 0, '', 1",
    "38, 0, failure.wires, 0",
    "50, 0, '', 0",
    "10, 47, failure.wires, 0"
  })
  void wiresAndPylonsCatchOnlyWhatTouchesThem(int height, int aside, String failure, int under) {
    String wires =
        """
        [[step]]
        do = "wait"
        for = "4 s"
        [[on]]
        do = "wires"
        clearance = "40 m"
        pylons = [{ place = "ahead", east = "%d m" }, { place = "ahead", east = "%d m" }]
        """
            .formatted(aside - 50, aside + 50);
    try (var trial = new Trial(AT_SEA.formatted("hoopoe", height, 0, 100) + wires)) {
      trial.until(_ -> false);
      assertEquals(failure, trial.run.failure());
      assertEquals(!failure.isEmpty(), trial.world.has(trial.run.aircraft(), Aircraft.CRASHED));
      assertEquals(under, trial.measure("under-wires"));
    }
  }

  @Test
  void onlySkimmingFillsTheTanksAndTheWaterWeighs() {
    String scoop = "[[step]]\ndo = 'scoop'\nat = 'ahead'\ncapacity = '3000 kg'\nspeed = '110 kt'";
    try (var trial = new Trial(AT_SEA.formatted("pelican", 30, 0, 400) + scoop)) {
      trial.until(run -> run.get(Aircraft.PAYLOAD) > 0);
      assertTrue(trial.run.get(Instruments.HEIGHT) < 1);
      double began = trial.run.seconds();
      trial.until(_ -> false);
      assertEquals(Run.Status.COMPLETED, trial.run.status());
      assertEquals(7, trial.run.seconds() - began, 0.5);
      assertEquals(3000, trial.run.get(Aircraft.PAYLOAD), 1);
    }
  }

  @Test
  void aFireThatIsLeftAloneReachesWhatIsDownwindAndNotWhatIsUpwind() {
    double seconds;
    try (var trial = new Trial(WOODS.formatted(340), straightOn(1000))) {
      trial.until(_ -> false);
      assertEquals("failure.fire", trial.run.failure());
      seconds = trial.run.seconds();
    }
    try (var trial = new Trial(WOODS.formatted(160), straightOn(1000))) {
      trial.until(run -> run.seconds() > seconds);
      assertTrue(trial.run.underWay() && trial.measure("fire-nearness") < 0.15);
      assertTrue(trial.measure("hectares") > 0.7, "it has gone the other way");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "do = 'drop';at = 'ahead';stick = 9 | from 1 to 8",
        "do = 'drop';at = 'ahead';stick = 2;needed = 3 | from 1 to 2",
        "do = 'drop';at = 'ahead';beside = 'whale' | whale",
        "do = 'spray';field = 'ahead';length = '200 m';width = '50 m' | farmland",
        "do = 'wires';pylons = [] | make this an [[on]]",
        "do = 'say';[[on]];do = 'wires';pylons = [{ place = 'ahead' }] | at least two",
        "do = 'say';[[on]];do = 'wires';pylons = [{ place = 'ahead' }, { place = 'ahead' }] | close",
        "do = 'scoop';at = { town = 'thornby' } | of water",
        "do = 'fire';at = 'ahead';threatens = { place = 'ahead', east = '300 m' } | can burn",
        "do = 'fire';at = 'ahead';threatens = { town = 'thornby' } | m from the fire"
      },
      quoteCharacter = '`')
  void aMistakeIsNamedWithItsLine(String step, String words) {
    String head = AT_SEA.formatted("wren", 50, 0, 100);
    App app = Islands.STAGE.app(1).headless();
    Id id = Islands.add(app, head + "[[step]]\n" + step.replace(';', '\n'));
    Problem problem =
        assertThrows(ContentException.class, () -> Missions.of(app).plan(id)).problems().getFirst();
    assertTrue(problem.message().contains(words), problem.message());
    assertTrue(problem.line() > head.lines().count(), problem.toString());
  }
}
