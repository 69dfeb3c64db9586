package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Component;
import fulmar.ecs.Prefab;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Game;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.mission.Line;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Input;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.traffic.AirTraffic;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.WalkingActions;
import fulmar.systems.weather.Weather;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifeCycleTest {
  private static final Component CRATE = Component.named("test:crate");

  /** Two rings on a straight line over the sea, with a checkpoint between them, at dusk. */
  private static final String TRIAL =
      """
      aircraft = "wren"
      start = { airport = "aloe", right = "2 km", altitude = "200 m" }
      outset = "air"
      time = "18:40"
      clock_rate = 0
      weather = "overcast"
      wind_speed = "0 kt"

      [place]
      line = { airport = "aloe", right = "2 km", altitude = "200 m" }

      [[step]]
      do = "rings"
      rings = [{ place = "line", ahead = "300 m" }]

      [[step]]
      id = "second"
      do = "rings"
      checkpoint = true
      rings = [{ place = "line", ahead = "700 m" }]

      [[on]]
      do = "test:litter"
      """;

  /** A mod's step, which spawns for itself and for the mission, and counts its stops. */
  private static final class Litter implements Step {
    int started;
    int stopped;

    @Override
    public void start(Run run) {
      started++;
      run.spawn(Prefab.named("test:crate").with(CRATE));
      run.spawnForStep(Prefab.named("test:crate").with(CRATE));
    }

    @Override
    public boolean tick(Run run) {
      return false;
    }

    @Override
    public void stop(Run run) {
      stopped++;
    }
  }

  private final Litter litter = new Litter();
  private Id trial;

  private World open(String toml, int threads) {
    App app = Islands.STAGE.app(threads).declare(CRATE);
    Missions.of(app).define("test:litter", (_, _) -> litter);
    trial = Islands.add(app, toml);
    return app.start();
  }

  private static void tick(World world) {
    world.resource(Input.class).beginTick();
    world.tick();
  }

  private static void crash(World world, Run run) {
    world.resource(Input.class).set(FlyingActions.PITCH, -1);
    for (int tick = 0; run.underWay() && tick < 120 * 60; tick++) {
      tick(world);
    }
    world.resource(Input.class).set(FlyingActions.PITCH, 0);
    assertEquals("failure.crashed", run.failure());
  }

  @ParameterizedTest
  @ValueSource(strings = {"won", "failed", "abandoned"})
  void allThatAMissionMakesGoesWithItAndTheSceneComesBack(String end) {
    try (World world = open(TRIAL, 1)) {
      Clock clock = world.resource(Clock.class);
      clock.setTimeOfDay(8 * 3600);
      clock.setRate(30);
      Weather weather = world.resource(Weather.class);
      weather.setChangeable(true);
      world.resource(Wind.class).set(1, 3);
      var wind = new Vector3d(world.resource(Wind.class).velocity());
      int entities = world.entityCount();

      var attempt = new Attempt(world, trial, Skill.BOT);
      Run run = attempt.run();
      attempt.tick();
      assertEquals(2, Census.of(world, CRATE).size());
      switch (end) {
        case "won" -> assertEquals(3, attempt.play().stars());
        case "failed" -> crash(world, run);
        default -> assertTrue(run.underWay());
      }
      assertEquals((18 * 60 + 40) * 60, clock.timeOfDay());
      assertEquals(Id.base("overcast"), weather.conditions());

      Sorties.clear(world);
      assertEquals(Run.Status.NONE, run.status());
      assertEquals(entities, world.entityCount());
      assertEquals(List.of(1, 1), List.of(litter.started, litter.stopped));
      assertEquals(List.of(8 * 3600.0, 30.0), List.of(clock.timeOfDay(), clock.rate()));
      assertEquals(Id.base("fair"), weather.conditions());
      assertTrue(weather.changeable());
      assertEquals(wind, world.resource(Wind.class).velocity());
    }
  }

  @Test
  void otherFlightsAreHeldThroughARetryAndComeBackAfterwards() {
    try (World world = open(TRIAL, 1)) {
      AirTraffic.park(world);
      int parked = Census.of(world, Aircraft.AIRCRAFT).size();
      AirTraffic.start(world);
      int all = Census.of(world, Aircraft.AIRCRAFT).size();
      assertTrue(all > parked);
      Missions missions = world.resource(Missions.class);
      missions.begin(world, trial);
      missions.retry(world);
      assertEquals(parked + 1, Census.of(world, Aircraft.AIRCRAFT).size());
      Sorties.clear(world);
      assertEquals(all, Census.of(world, Aircraft.AIRCRAFT).size());
    }
  }

  @Test
  void restartBeginsAgainAndAfterAFailureGoesBackToTheCheckpoint() {
    try (Game game = new Game(open(TRIAL.replace("700 m", "5 km"), 1))) {
      World world = game.world();
      Input input = world.resource(Input.class);
      Run run = world.resource(Run.class);
      Missions missions = world.resource(Missions.class);
      missions.begin(world, trial);
      game.lockstep(240);
      assertFalse(missions.hasCheckpoint());
      input.tap(FlyingActions.RESTART);
      game.lockstep(1);
      game.lockstep(1);
      assertEquals(1 / 120.0, run.seconds(), 1e-6);
      assertEquals(2, Census.of(world, CRATE).size());

      while (run.step() == 0) {
        tick(world);
      }
      long atCheckpoint = world.stateHash();
      crash(world, run);
      input.tap(FlyingActions.RESTART);
      game.lockstep(1);
      game.lockstep(0);
      assertTrue(run.underWay());
      assertEquals(atCheckpoint, world.stateHash());
    }
  }

  @Test
  void aSnapshotFromTheMiddleGoesOnAlikeInAnotherWorldOnMoreThreads() {
    try (World one = open(TRIAL, 1);
        World other = open(TRIAL, 3)) {
      one.resource(Missions.class).begin(one, trial);
      for (int tick = 0; tick < 900; tick++) {
        tick(one);
      }
      other.restore(Snapshot.fromBytes(one.snapshot().toBytes()));
      for (int tick = 0; tick < 1500; tick++) {
        tick(one);
        tick(other);
      }
      assertEquals(Run.Status.COMPLETED, other.resource(Run.class).status());
      assertEquals(one.stateHash(), other.stateHash());
    }
  }

  @Test
  void aRingThatIsMissedIsToldInTheSameTickAndOneTooManyFailsTheMission() {
    String wide = TRIAL.replace("ahead = \"300 m\"", "ahead = \"300 m\", right = \"80 m\"");
    String strict =
        wide.replace("checkpoint = true", "needed = 1")
            .replace("\"700 m\"", "\"700 m\", above = \"90 m\"");
    try (World world = open(strict, 1)) {
      Run run = world.resource(Run.class);
      world.resource(Missions.class).begin(world, trial);
      var start = new Vector3d(run.position());
      while (run.position().distance(start) < 301) {
        tick(world);
      }
      assertEquals("notice.ring-missed", run.radio().notice());
      assertTrue(run.underWay());
      while (run.position().distance(start) < 705 && run.underWay()) {
        tick(world);
      }
      assertEquals("failure.rings", run.failure());
      assertEquals(0, run.stars());
    }
  }

  @Test
  void reactionsFollowEventsAndMeasuresWithTheirDelaysAndEnds() {
    String reactions =
        """
        [[on]]
        id = "each"
        event = "ring"
        repeat = true
        do = "wait"
        for = "0 s"

        [[on]]
        do = "timer"
        limit = "9 s"
        until = "second"

        [[on]]
        measure = "rings"
        at_least = 1
        after = "2 s"
        do = "fail"
        reason = "failure.rings"
        """;
    try (World world = open(TRIAL + reactions, 1)) {
      var attempt = new Attempt(world, trial, Skill.BOT);
      Run run = attempt.run();
      attempt.tick();
      assertEquals(9, run.objective().countdown(), 0.02);
      while (run.step() == 0) {
        attempt.tick();
      }
      double passed = run.seconds();
      attempt.tick();
      assertTrue(Double.isNaN(run.objective().countdown()));
      attempt.play();
      assertEquals("failure.rings", run.failure());
      assertEquals(passed + 2, run.seconds(), 0.03);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"test:trial", "fulmar:first-solo", "fulmar:trap"})
  void aMissionsTicksAndFramesAllocateNothingAloftOnFootOrOnDeck(String mission) {
    try (Game game = new Game(open(TRIAL.replace("300 m", "9 km"), 1))) {
      game.world().resource(Missions.class).begin(game.world(), Id.parse(mission));
      var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
      long least = Long.MAX_VALUE;
      // The JIT itself allocates now and then, but a fault would show in every round.
      for (int round = 0; round < 40 && least > 0; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 100; frame++) {
          game.lockstep(2);
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertTrue(game.world().resource(Run.class).underWay());
      assertEquals(0, least);
    }
  }

  private static final String ON_THE_RUNWAY =
      """
      aircraft = "wren"
      start = { airport = "aloe" }

      [[step]]
      do = "reach"
      at = { airport = "aloe", right = "5 km" }
      """;

  private static void pass(World world, int seconds) {
    for (int tick = 0; tick < 120 * seconds; tick++) {
      tick(world);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"engine", "fuel"})
  void anAircraftThatCannotFlyOnFailsTheMission(String lost) {
    try (World world = open(ON_THE_RUNWAY, 1)) {
      Run run = world.resource(Run.class);
      long aircraft = world.resource(Missions.class).begin(world, trial);
      pass(world, 7);
      assertTrue(run.underWay());
      if (lost.equals("fuel")) {
        world.set(aircraft, Aircraft.FUEL, 0f);
      } else {
        world.set(aircraft, Aircraft.FAILED_ENGINES, 1);
      }
      pass(world, 7);
      assertEquals("failure.stranded", run.failure());
    }
  }

  @Test
  void aPlayerWhoGetsOutIsLedBackAndACrashInAnotherAircraftFailsTheMission() {
    try (World world = open(ON_THE_RUNWAY, 1)) {
      Run run = world.resource(Run.class);
      long lent = world.resource(Missions.class).begin(world, trial);
      pass(world, 1);
      assertEquals("step.reach", run.objective().task());
      world.resource(Input.class).tap(WalkingActions.BOARD);
      pass(world, 1);
      assertFalse(world.has(lent, Player.PLAYER));
      assertEquals("step.board", run.objective().task());
      assertEquals(0, run.objective().goal().distance(run.position()), 0.01);

      Census.of(world, Walker.ON_FOOT).forEach(world::despawn);
      Vector3dc at = run.position();
      Start beside = Start.aloft(at.x(), at.y() + 60, at.z() + 100, 0);
      world.resource(Fleet.class).spawnPlayer(world, Id.base("wren"), beside);
      pass(world, 1);
      assertEquals("lesson.not-yours", run.objective().prompt());
      crash(world, run);
      assertFalse(world.has(lent, Aircraft.CRASHED));
    }
  }

  @Test
  void aRepeatingReactionWithNoTriggerComesRoundAfterEachDelay() {
    String periodic =
        """
        [[on]]
        id = "beat"
        do = "wait"
        for = "0 s"
        after = "1 s"
        repeat = true

        [[on]]
        event = "beat"
        measure = "time"
        at_least = "2.5 s"
        do = "fail"
        reason = "failure.time"
        """;
    try (World world = open(ON_THE_RUNWAY + periodic, 1)) {
      world.resource(Missions.class).begin(world, trial);
      pass(world, 4);
      assertEquals(3, world.resource(Run.class).seconds(), 0.1);
    }
  }

  @Test
  void aLineThatAModHasMadeItselfIsKeptByASnapshot() {
    try (World world = open(ON_THE_RUNWAY, 1)) {
      Run run = world.resource(Run.class);
      world.resource(Missions.class).begin(world, trial);
      var line = new Line("tam", "failure.time", 3);
      run.say(List.of(line));
      world.restore(world.snapshot());
      assertEquals(line, run.radio().line());
    }
  }
}
