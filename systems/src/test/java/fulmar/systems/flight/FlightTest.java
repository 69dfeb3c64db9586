package fulmar.systems.flight;

import static fulmar.systems.flight.Rig.WREN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.autopilot.Traffic;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.present.Canvas;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlightTest {
  private static final Content FLEET = Rig.withTestFleet();
  private static final Landscape SEA = Landscape.of(Terrain.flat(-50));

  static List<String> types() {
    return FLEET.aircraft().ids().stream().map(Id::toString).toList();
  }

  private static Rig aloft(String type) {
    var rig = new Rig(FLEET, SEA, 1);
    rig.spawn(Id.parse(type), Start.aloft(0, 1500, 0, 0));
    return rig;
  }

  private static Vector3f spin(Rig rig) {
    return rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f());
  }

  private static boolean warns(Rig rig) {
    return rig.world.get(rig.aircraft, Instruments.STALL_WARNING) != 0;
  }

  @ParameterizedTest
  @MethodSource("types")
  void aStartAloftFliesOnByItself(String type) {
    try (var rig = aloft(type)) {
      float speed = rig.velocity().length();
      rig.run(20);
      assertEquals(1500, rig.position().y, 3);
      assertEquals(speed, rig.velocity().length(), 0.3);
      assertEquals(1, rig.get(Instruments.LOAD_FACTOR), 0.02);
    }
  }

  @Test
  void aStallWarnsDropsAWingAndLettingGoRecovers() {
    try (var rig = aloft("wren")) {
      rig.set(Controls.THROTTLE, 0);
      rig.set(Controls.TRIM, 0);
      double pull = 0;
      while (!warns(rig)) {
        pull += 0.01;
        rig.set(Controls.PITCH, pull);
        rig.run(0.6);
      }
      assertEquals(1.08 * 51 * Rig.KNOT, rig.get(Instruments.AIRSPEED), 1);
      assertEquals(0, rig.bank(), 0.01);
      rig.set(Controls.PITCH, 1);
      rig.runUntil(10, () -> rig.bank() < -0.3);
      rig.runUntil(10, () -> rig.get(Instruments.CLIMB) < -8);
      assertTrue(warns(rig));
      rig.set(Controls.PITCH, 0.1);
      rig.run(2);
      assertFalse(warns(rig));
    }
  }

  @Test
  void rudderAtTheStallSpinsAnAerobaticTypeItsWayUntilTheStickIsLetGo() {
    try (var rig = aloft("swift")) {
      rig.set(Controls.THROTTLE, 0);
      rig.set(Controls.PITCH, 1);
      rig.set(Controls.YAW, 1);
      rig.run(10);
      assertTrue(warns(rig));
      assertTrue(-spin(rig).z > 1, "rolling at " + spin(rig));
      rig.set(Controls.PITCH, 0);
      rig.set(Controls.YAW, 0);
      rig.run(3);
      assertFalse(warns(rig));
      assertEquals(0, spin(rig).z, 0.15);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "swift, 7, 11, 60, 150",
    "skua, 6, 9.5, 20, 60",
    "merlin, 5, 8, 25, 70",
    "wren, 3, 5, 25, 70",
    "heron, 2.3, 3.6, 7, 25",
    "crane, 2, 3.2, 4, 15",
    "swan, 2, 3.2, 4, 15"
  })
  void aFullPullAtSpeedSuitsTheClass(
      String type, double leastG, double mostG, double leastDegrees, double mostDegrees) {
    try (var rig = aloft(type)) {
      float faster = mostG > 7 ? 1.6f : 1.2f;
      rig.world.set(rig.aircraft, Motion.VELOCITY, rig.velocity().mul(faster));
      rig.set(Controls.TRIM, 0);
      rig.set(Controls.PITCH, 1);
      double load = 0;
      double degrees = 0;
      for (int tick = 0; tick < 400; tick++) {
        rig.tick();
        load = Math.max(load, rig.get(Instruments.LOAD_FACTOR));
        degrees = Math.max(degrees, Math.toDegrees(spin(rig).x));
      }
      String pull = load + " g at " + degrees + " degrees a second";
      assertTrue(load > leastG && load < mostG, pull);
      assertTrue(degrees > leastDegrees && degrees < mostDegrees, pull);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"swift", "merlin", "skua"})
  void anAerobaticTypeHoldsItsHeightUpsideDown(String type) {
    try (var rig = aloft(type)) {
      rig.world.set(rig.aircraft, Pose.ORIENTATION, new Quaternionf(0, 0, 1, 0));
      rig.set(Controls.THROTTLE, 0.7);
      double push = 0;
      for (int tick = 0; tick < 120 * 20; tick++) {
        double sinking = -rig.velocity().y / rig.velocity().length();
        push += 2 * sinking / 120;
        rig.set(Controls.PITCH, -push - 3 * sinking - 0.5 * spin(rig).x);
        rig.set(Controls.ROLL, Math.sin(rig.bank()) + 0.2 * spin(rig).z);
        rig.tick();
      }
      assertEquals(0, rig.velocity().y, 0.5);
      assertEquals(-1, rig.get(Instruments.LOAD_FACTOR), 0.1);
      assertFalse(warns(rig));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pipit", "hoopoe", "swift", "merlin", "test:taildragger"})
  void thePropellersWashLiftsATailLongBeforeTheStallSpeed(String type) {
    try (var rig = new Rig(FLEET, Rig.PLAIN, 1)) {
      rig.spawn(Id.parse(type), Start.onRunway(Rig.RUNWAY));
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 1);
      rig.set(Controls.PITCH, -1);
      var attitude = new Quaternionf();
      rig.runUntil(
          30,
          () -> {
            rig.world.get(rig.aircraft, Pose.ORIENTATION, attitude);
            Vector3f nose = attitude.transform(new Vector3f(0, 0, -1));
            rig.set(Controls.YAW, 8 * (spin(rig).y - nose.z) - 0.3 * rig.position().z);
            return nose.y < 0.03;
          });
      assertEquals(0, rig.position().z, 2);
      double stall = FLEET.aircraft().get(type).stallSpeed().orElseThrow();
      assertTrue(rig.velocity().length() < 0.75 * stall, "at " + rig.velocity().length());
    }
  }

  @ParameterizedTest
  @MethodSource("types")
  void randomControlsNeverGiveNanOrAnExplosion(String type) {
    var random = new SplittableRandom(type.hashCode());
    int flights = Boolean.getBoolean("fulmar.full") ? 24 : 3;
    for (int flight = 0; flight < flights; flight++) {
      try (var rig = new Rig(FLEET, flight % 3 == 2 ? SEA : Rig.PLAIN, 1)) {
        rig.world.resource(Wind.class).set(random.nextDouble(7), random.nextDouble(15));
        rig.spawn(Id.parse(type), new Start(0, 3000, 0, 1, flight % 3 == 0));
        for (int move = 0; move < 50; move++) {
          moveEverything(rig, random);
          rig.run(random.nextDouble(1.5));
          assertTrue(rig.position().isFinite());
          assertTrue(rig.velocity().length() < 400, "moving at " + rig.velocity());
          assertTrue(spin(rig).length() < 10, "spinning at " + spin(rig));
        }
      }
    }
  }

  private static void moveEverything(Rig rig, SplittableRandom random) {
    for (FloatField lever :
        List.of(
            Controls.PITCH,
            Controls.ROLL,
            Controls.YAW,
            Controls.THROTTLE,
            Controls.BRAKES,
            Controls.FLAPS,
            Controls.TRIM,
            Controls.SPOILERS,
            Aircraft.ICE)) {
      rig.set(lever, random.nextInt(30) == 0 ? Double.NaN : random.nextDouble(-1.5, 1.5));
    }
    for (IntField lever : List.of(Controls.GEAR, Controls.REVERSE, Controls.DOORS, Controls.HOOK)) {
      rig.world.set(rig.aircraft, lever, random.nextInt(-1, 2));
    }
    rig.world.set(rig.aircraft, Controls.ENGINES, random.nextInt(12));
    rig.world.set(
        rig.aircraft, Aircraft.FAILED_ENGINES, random.nextInt(3) == 0 ? random.nextInt() : 0);
  }

  @Test
  void ticksAndFramesAllocateNothingOnceWarm() {
    try (var rig = new Rig(Rig.island())) {
      Traffic.fill(rig.world, WREN, 40, 1);
      rig.spawnPlayer(Start.onRunway(Rig.island().airports().get("aloe").runways().getFirst()));
      rig.input.set(FlyingActions.THROTTLE, 1);
      Canvas canvas = rig.world.resource(Canvas.class);
      var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      long least = Long.MAX_VALUE;
      // The JIT itself allocates now and then, but a fault would show in every round.
      for (int round = 0; round < 6; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int tick = 0; tick < 200; tick++) {
          rig.tick();
          canvas.clear();
          rig.world.present(1f / 120, 1);
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertEquals(0, least);
    }
  }
}
