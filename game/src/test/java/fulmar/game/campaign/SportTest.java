package fulmar.game.campaign;

import static fulmar.game.campaign.SportSlips.measure;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Place;
import fulmar.assets.mission.Spot;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Game;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Input;
import java.lang.management.ManagementFactory;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SportTest {
  /** Northwards over the open sea. */
  private static final String ALOFT =
      """
      aircraft = "%s"
      start = { landmark = "lighthouse", east = "-3000 m", altitude = "%d m" }
      wind_speed = "0 kt"
      [place]
      here = { landmark = "lighthouse", east = "-3000 m", altitude = "%2$d m" }
      """;

  private static final String FIGURE =
      """
      [[step]]
      do = "manoeuvre"
      figure = "%s"
      at = { place = "here", north = "%d m" }
      """;

  /** Flies until a time or the end, with a last word on what the bot is asked. */
  private static void fly(
      String toml, double seconds, BiConsumer<Run, Guide> hands, Consumer<Run> check) {
    App app = Islands.STAGE.app(1).headless();
    Id id = toml.contains("\n") ? Islands.add(app, toml) : Id.base(toml);
    try (World world = app.start()) {
      Run run = world.resource(Run.class);
      var attempt = new Attempt(world, id, Skill.BOT, guide -> hands.accept(run, guide));
      while (attempt.goesOn() && run.seconds() < seconds) {
        attempt.tick();
      }
      check.accept(run);
    }
  }

  private static void keys(Guide guide, double pitch, double roll, double yaw) {
    guide
        .hold(FlyingActions.PITCH, pitch)
        .hold(FlyingActions.ROLL, roll)
        .hold(FlyingActions.YAW, yaw);
  }

  @Test
  void placesInACanyonFollowItsBendsBetweenItsWalls() {
    Landscape landscape = Islands.STAGE.landscape();
    for (int along = 1100; along < 5000; along += 100) {
      String toml = "canyon = \"bracken\"\nahead = \"" + along + " m\"";
      Spot floor =
          Table.parse(
                  "place.toml",
                  toml,
                  it -> Place.read(it, Islands.STAGE.content().world(), "fulmar"))
              .locate(landscape)
              .orElseThrow();
      assertTrue(floor.y() < 12, along + " m along, the floor is at " + floor.y());
      for (int side = -1; side <= 1; side += 2) {
        Spot wall = floor.moved(0, 170 * side, 0);
        assertTrue(landscape.terrain().height(wall.x(), wall.z()) > 40, "no wall at " + along);
      }
    }
  }

  @Test
  void gatesAddAndTakeTimeByHowTheyArePassed() {
    String race =
        """
        [[step]]
        do = "race"
        gates = [
          { place = "here", north = "50 m", heading = "0 deg" },
          { place = "here", north = "100 m", heading = "0 deg", right = "28 m" },
          { place = "here", north = "150 m", heading = "0 deg", above = "-30 m" },
          { place = "here", north = "200 m", heading = "0 deg", right = "90 m" },
          { place = "here", north = "250 m", heading = "0 deg", bonus = "1 s" },
          { place = "here", north = "300 m", heading = "0 deg", bonus = "5 s", right = "90 m" },
          { place = "here", north = "350 m", heading = "0 deg" },
        ]
        """;
    fly(
        ALOFT.formatted("swift", 60) + race,
        20,
        (_, guide) -> guide.steer(0, 0).speed(59),
        run -> {
          assertEquals(Run.Status.COMPLETED, run.status());
          assertEquals(3, measure(run, "faults"));
          assertEquals(1, measure(run, "bonuses"));
          // A pylon, a pass too high, a miss and a gold gate.
          assertEquals(300 / 59.0 + 2 + 2 + 6 - 1, measure(run, "race-time"), 0.15);
        });
  }

  @ParameterizedTest
  @CsvSource({
    "loop, 0, 1, 0, 0, 1",
    "roll, 0, 0, -1, -1, 1",
    // A loop is no roll, a roll is no loop, and a steep turn is neither.
    "roll, 0, 1, 0, 0, 0",
    "loop, 0, 0, 1, 1, 0",
    "loop, 0, 0, 1, 0, 0",
    // Outside the box.
    "roll, -3000, 0, 1, 1, 0"
  })
  void aFigureCountsOnlyIfItIsTheOneAskedForAndInTheBox(
      String figure, int north, int pitch, int roll, int yaw, int counted) {
    fly(
        ALOFT.formatted("swift", 900) + FIGURE.formatted(figure, north),
        22,
        (run, guide) -> {
          int held = run.seconds() > 5 ? 1 : 0;
          keys(guide.throttle(1), held * pitch, held * roll, held * yaw);
        },
        run -> assertEquals(counted, measure(run, "figures")));
  }

  @Test
  void aLoopCanBeFlownFromTheLeastSpeedAndHeightAtWhichItIsCalledFor() {
    fly(
        ALOFT.formatted("merlin", 135) + FIGURE.formatted("loop", 800),
        30,
        (run, guide) -> {
          if (!run.objective().prompt().startsWith("figure.loop")) {
            guide.throttle(Double.NaN).speed(98);
          }
        },
        run -> assertEquals(Run.Status.COMPLETED, run.status()));
  }

  @ParameterizedTest
  @CsvSource({"20, 1", "50, 0"})
  void aLowPassMustBeUnderTheArches(int height, int counted) {
    String pass =
        FIGURE.formatted("low-pass", 400).replace("400 m\"", "400 m\", height = \"20 m\"");
    fly(
        ALOFT.formatted("merlin", height) + pass,
        9,
        (_, guide) -> guide.steer(0, 0),
        run -> assertEquals(counted, measure(run, "figures")));
  }

  @Test
  void aWingmanWhoFliesOffLosesTheLeader() {
    fly(
        "air-show",
        40,
        (_, guide) -> guide.steer(0.6, 0),
        run -> assertEquals("failure.leader-lost", run.failure()));
  }

  @Test
  void theRadarLocksOnToWhateverStaysAboveItsCeiling() {
    String run =
        """
        [[step]]
        do = "low-level"
        lock = "3 s"
        marks = [{ place = "here", north = "9000 m" }]
        """;
    fly(
        ALOFT.formatted("skua", 130) + run,
        30,
        (_, guide) -> guide.steer(0, 0),
        flown -> {
          assertEquals("failure.radar", flown.failure());
          assertEquals(3, measure(flown, "exposure"), 0.05);
        });
  }

  @Test
  void theEngineMayRunOnlyForItsAllowance() {
    fly(
        "ridge-lift",
        30,
        (run, guide) -> guide.hold(FlyingActions.ENGINES, run.seconds() > 1 ? 1 : 0),
        run -> {
          assertEquals("failure.engine-used", run.failure());
          assertEquals(21, run.seconds(), 0.1);
        });
  }

  @Test
  void aPlayerWhoOnlyObeysThePromptsClimbsInTheThermal() {
    fly(
        "ridge-lift",
        90,
        (run, guide) -> {
          if (run.step() == 0 && run.objective().prompt().isEmpty()) {
            guide.hold(FlyingActions.PITCH, 0);
          } else if (run.step() == 0) {
            keys(guide, 0, run.objective().prompt().equals("soaring.circle-right") ? 1 : 0, 0);
          }
        },
        run -> assertEquals(1, run.step(), "at " + run.position().y() + " m"));
  }

  @Test
  void aPlainGlideAtTheRangeDoesNotCrossIt() {
    fly(
        "ridge-lift",
        150,
        (run, guide) -> {
          guide.flyTo(-6780, run.position().y(), -2300).hold(FlyingActions.PITCH, 0);
        },
        run -> assertEquals("failure.crashed", run.failure()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"canyon-race", "ridge-lift", "air-show", "trap"})
  void steadyTicksAndFramesInFlightAllocateNothing(String mission) {
    assumeTrue(Islands.FULL);
    try (Game game = new Game(Islands.STAGE.app(1).start())) {
      var attempt = new Attempt(game.world(), Id.base(mission), Skill.BOT);
      var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
      // For each step, the least bytes in a round: events and the JIT allocate now and then.
      var least = new TreeMap<Integer, Long>();
      for (int round = 0; attempt.goesOn(); round++) {
        long bytes = 0;
        for (int tick = 0; tick < 40; tick++) {
          attempt.steer();
          long before = threads.getCurrentThreadAllocatedBytes();
          if (round % 4 == 0) {
            game.lockstep(1);
            bytes += threads.getCurrentThreadAllocatedBytes() - before;
          } else {
            game.world().resource(Input.class).beginTick();
            game.world().tick();
          }
        }
        if (round % 4 == 0 && attempt.run().seconds() > 20 && !attempt.run().onGround()) {
          least.merge(attempt.run().step(), bytes, Math::min);
        }
      }
      assertEquals(3, attempt.run().stars());
      assertTrue(least.values().stream().allMatch(bytes -> bytes == 0), least.toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          swift | do = "race"; gates = [{ place = "here" }]                         | at least two
          swift | do = "race"; gates = [{ canyon = "bracken" }, { place = "here" }] | add a height
          swift | do = "race"; gates = [{ canyon = "aloe" }, { place = "here" }]    | bracken
          wren  | do = "manoeuvre"; figure = "loop"; at = "here"                    | not aerobatic
          swift | do = "manoeuvre"; figure = "low-pass"; at = "here"                | under "below"
          swift | do = "follow"; route = [{ place = "here" }]                       | at least two
          swift | do = "smoke"                                                      | [[on]]
          swift | do = "soar"; to = "here"; slope = [{ place = "here" }]            | at least two
          wren  | do = "trap"; airport = "carrier"                                  | with a hook
          skua  | do = "trap"; airport = "aloe"                                     | has no wires
          skua  | do = "low-level"; marks = [{ landmark = "radio-mast" }]           | no room
          """)
  void aMistakeIsNamedWithItsFile(String aircraft, String step, String words) {
    String toml = ALOFT.formatted(aircraft, 300) + "[[step]]\n" + step.replace("; ", "\n");
    App app = Islands.STAGE.app(1).headless();
    Id id = Islands.add(app, toml);
    String message =
        String.valueOf(
            assertThrows(ContentException.class, () -> Missions.of(app).plan(id)).getMessage());
    assertTrue(message.contains("trial.toml:") && message.contains(words), message);
  }
}
