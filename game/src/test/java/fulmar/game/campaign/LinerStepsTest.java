package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Problem;
import fulmar.assets.weather.Element;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import fulmar.systems.pilot.Skill;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.weather.Weather;
import java.lang.management.ManagementFactory;
import java.util.DoubleSummaryStatistics;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinerStepsTest {
  /** Over open sea, heading south from the oil rig. */
  private static final String ALOFT =
      """
      aircraft = "%s"
      start = { landmark = "oil-rig", altitude = "400 m", heading = "180 deg" }
      weather = "clear"
      wind_speed = "0 kt"
      """;

  private static final String WAIT = "[[step]]\ndo = \"wait\"\nfor = \"9 min\"\n";

  private @Nullable World world;
  private Consumer<Guide> hands = _ -> {};

  @AfterEach
  void close() {
    if (world != null) {
      world.close();
    }
  }

  private Attempt begin(String type, String steps) {
    App app = Islands.STAGE.app(1).headless();
    Id id = Islands.add(app, ALOFT.formatted(type) + steps);
    world = app.start();
    return new Attempt(world, id, Skill.BOT, guide -> hands.accept(guide));
  }

  private static Run fly(Attempt attempt, double seconds) {
    double until = attempt.run().seconds() + seconds;
    while (attempt.goesOn() && attempt.run().seconds() < until) {
      attempt.tick();
    }
    return attempt.run();
  }

  private static double measure(Run run, String name) {
    return run.plan().measures().stream()
        .filter(it -> it.name().equals(name))
        .mapToDouble(Measure::get)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void passengersWeighSomethingAndAreSickOnlyAfterRoughHandling() {
    Attempt attempt =
        begin("heron", "payload = \"100 kg\"\n" + WAIT + "[[on]]\ndo = \"passengers\"\ncount = 10");
    Run run = fly(attempt, 15);
    assertEquals(100 + 10 * 85, run.get(Aircraft.PAYLOAD));
    assertEquals(0, measure(run, "sick"));
    hands = guide -> guide.hold(FlyingActions.PITCH, run.seconds() % 3 < 1.3 ? 1 : -1);
    fly(attempt, 20);
    assertTrue(measure(run, "sick") > 0);
  }

  @Test
  void aSightIsMarkedOnlyForOneWhoIsLostAndThenIsNotFoundUnaided() {
    Attempt attempt =
        begin(
            "wren",
            """
            [[step]]
            do = "sight"
            at = { landmark = "oil-rig", north = "900 m", altitude = "300 m" }
            lost_after = "5 s"
            """);
    hands = guide -> guide.follow(5300, 400, 0, Math.PI, 0);
    Run run = fly(attempt, 4.5);
    assertTrue(run.objective().goalRadius() < 0);
    assertTrue(fly(attempt, 1).objective().goalRadius() >= 0);
    hands = _ -> {};
    assertEquals(Run.Status.COMPLETED, fly(attempt, 120).status());
    assertEquals(1, measure(run, "close-looks"));
    assertEquals(0, measure(run, "unaided"));
  }

  @Test
  void aChangeOfWeatherBlendsToGustsFromItsDirectionAndGoesWithTheMission() {
    Attempt attempt =
        begin(
            "wren",
            WAIT
                + """
                [[on]]
                do = "weather"
                to = "rain"
                over = "4 s"
                wind_from = "270 deg"
                wind_speed = "10 m/s"
                gusts = "5 m/s"
                """);
    World played = fly(attempt, 2).world();
    Weather weather = played.resource(Weather.class);
    double halfway = weather.get(Element.RAIN);
    fly(attempt, 3);
    assertTrue(halfway > 0 && halfway < weather.get(Element.RAIN));
    var east = new DoubleSummaryStatistics();
    for (int i = 0; i < 20; i++) {
      east.accept(fly(attempt, 1).world().resource(Wind.class).velocity().x());
    }
    assertTrue(east.getMin() >= 5 && east.getMax() <= 15, east.toString());
    assertTrue(east.getMax() - east.getMin() > 1.5, east.toString());
    Sorties.clear(played);
    assertEquals(Id.base(Stage.USUAL_WEATHER), weather.conditions());
  }

  @Test
  void aCellIsCalledBeforeItIsEnteredAndStrikesEveryFiveSeconds() {
    Attempt attempt =
        begin(
            "kestrel",
            WAIT
                + """
                [[on]]
                do = "cells"
                cells = [{ landmark = "oil-rig", north = "-1500 m", radius = "700 m" }]
                """);
    hands = guide -> guide.speed(110);
    Run run = fly(attempt, 1);
    assertEquals("step.cells-ahead", run.objective().prompt());
    assertEquals(0, measure(run, "cells"));
    assertEquals("", fly(attempt, 24).objective().prompt());
    assertEquals(1, measure(run, "cells"));
    assertEquals(2, measure(run, "strikes"));
  }

  @ParameterizedTest
  @CsvSource({"1, -1", "4, 1"})
  void anOuterEngineBurnsUntilItIsPutOutAndPullsToItsSide(int engine, int side) {
    Attempt attempt =
        begin(
            "swan",
            WAIT + "[[on]]\ndo = \"engine-failure\"\nfire = true\nengines = [" + engine + "]");
    hands = guide -> guide.throttle(1).hold(MissionActions.RELEASE, 0);
    Run run = fly(attempt, 8);
    assertEquals("step.engine-fire", run.objective().prompt());
    assertEquals(1, Integer.bitCount(run.get(Aircraft.FAILED_ENGINES)));
    assertTrue(side * run.get(Controls.YAW) < -0.02, "rudder " + run.get(Controls.YAW));
    hands = _ -> {};
    assertEquals("", fly(attempt, 2).objective().prompt());
    assertEquals(8, measure(run, "engine-fire"), 0.1);
  }

  @Test
  void aGlideThatCannotReachItsRunwayGoesAsFarAsWasShownAndEndsInTheSea() {
    Attempt attempt =
        begin(
            "crane",
            "[[step]]\ndo = \"engine-failure\"\n[[step]]\ndo = \"glide\"\nairport = \"cairn\"\n");
    Run run = fly(attempt, 1);
    var from = new Vector3d(run.position());
    double range = run.objective().areaRadius();
    assertEquals("step.glide-ditch", run.objective().task());
    assertEquals(Run.Status.COMPLETED, attempt.play().status(), run.failure());
    assertEquals(1, run.get(Instruments.ON_WATER));
    assertEquals(0, measure(run, "runway"));
    // The range keeps the speed for the flare in hand, which over the sea is a long float.
    double flown = from.distance(run.position()) / range;
    assertTrue(flown > 1 && flown < 1.5, "flew " + flown + " of the range");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          passengers     | count = 0           | from 1 to 900
          engine-failure | engines = [3]       | from 1, at the left, to 2
          engine-failure | engines = [1.5]     | whole numbers
          weather        | to = "strom"        | did you mean "storm"
          cells          | cells = []          | at least one place
          glide          | airport = "carrier" | cannot lead to a ship
          choose-runway  | runway = 8          | the player chooses
          birds          | for = "0 s"         | at least 1
          """)
  void aMistakeIsReportedOnItsLine(String step, String key, String advice) {
    App app = Islands.STAGE.app(1).headless();
    String on = "[[on]]\ndo = \"" + step + "\"\n" + key + "\n[[step]]\ndo = \"say\"";
    Id id = Islands.add(app, ALOFT.formatted("crane") + on);
    Problem problem =
        assertThrows(ContentException.class, () -> Missions.of(app).plan(id)).problems().getFirst();
    assertEquals(7, problem.line(), problem.toString());
    assertTrue(problem.message().contains(advice), problem.toString());
  }

  @Test
  void theirTicksAndCardsAllocateNothing() {
    App app = Islands.STAGE.app(1);
    Id id =
        Islands.add(
            app,
            ALOFT.formatted("swan")
                + """
                step = [{ do = "choose-runway", airport = "twin-fields" }]
                on = [
                  { do = "passengers", count = 200 },
                  { do = "drink" },
                  { do = "sight", at = { landmark = "abbey" } },
                  { do = "cells", cells = [{ landmark = "oil-rig", east = "2 km", north = "-4 km" }] },
                  { do = "engine-failure", engines = [2], fire = true },
                  { do = "birds", for = "30 s" },
                  { do = "glide", airport = "bracken" },
                ]
                """);
    try (Game game = new Game(app.start())) {
      game.world().resource(Missions.class).begin(game.world(), id);
      var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
      long least = Long.MAX_VALUE;
      // The JIT itself allocates now and then, but a fault would show in every round.
      for (int round = 0; round < 30 && least > 0; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 50; frame++) {
          game.lockstep(2);
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertTrue(game.world().resource(Run.class).underWay());
      assertEquals(0, least);
    }
  }
}
