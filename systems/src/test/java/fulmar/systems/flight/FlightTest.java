package fulmar.systems.flight;

import static fulmar.systems.flight.Rig.WREN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.systems.autopilot.Traffic;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Canvas;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlightTest {
  private static final Content FLEET = Rig.withTestFleet();
  private static final Landscape SEA = Landscape.of(Terrain.flat(-50));

  /** Holds a rate of climb with the elevator alone, knowing nothing of the flight model. */
  private static final class Trimmer {
    private final Rig rig;
    private double trim;

    Trimmer(Rig rig) {
      this.rig = rig;
      trim = rig.get(Controls.PITCH);
    }

    void hold(double climb) {
      double error = (climb - rig.velocity().y) / rig.velocity().length();
      trim = Math.clamp(trim + 1.5 * error / 120, -1, 1);
      double pitchRate = rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f()).x;
      rig.set(Controls.PITCH, trim + 3 * error - 1.5 * pitchRate);
      rig.tick();
    }
  }

  @ParameterizedTest
  @CsvSource({"wren,0", "wren,1", "test:hawk,0", "test:hawk,1", "test:twin,1", "test:airliner,0"})
  void stallsAtTheSpeedInTheFile(String type, int flaps) {
    AircraftSpec spec = FLEET.aircraft().get(type);
    try (var rig = new Rig(FLEET, SEA, 1)) {
      rig.spawn(Id.parse(type), Start.aloft(0, 900, 0, 0));
      rig.set(Controls.THROTTLE, 0);
      rig.set(Controls.FLAPS, flaps);
      var pilot = new Trimmer(rig);
      double slowestHeldUp = Double.MAX_VALUE;
      for (int tick = 0; tick < 120 * 240 && rig.get(Controls.PITCH) < 1; tick++) {
        float sinkBefore = rig.velocity().y;
        pilot.hold(0);
        // The speed at which this much lift would just carry the weight.
        double load = 1 + (rig.velocity().y - sinkBefore) * 120 / 9.80665;
        slowestHeldUp =
            Math.min(
                slowestHeldUp, rig.get(Instruments.AIRSPEED) / Math.sqrt(Math.max(load, 0.01)));
      }
      double expected = (flaps == 0 ? spec.stallSpeed() : spec.stallSpeedFlaps()).orElseThrow();
      assertEquals(expected, slowestHeldUp, 0.03 * expected);
      assertEquals(1, rig.world.get(rig.aircraft, Instruments.STALL_WARNING));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"wren", "test:hawk", "test:taildragger", "test:twin"})
  void cruisesAtTheSpeedInTheFile(String type) {
    AircraftSpec spec = FLEET.aircraft().get(type);
    try (var rig = new Rig(FLEET, SEA, 1)) {
      rig.spawn(Id.parse(type), Start.aloft(0, Math.max(100, spec.cruiseAltitude()), 0, 0));
      rig.set(Controls.THROTTLE, FlightModel.of(spec).cruiseThrottle());
      var pilot = new Trimmer(rig);
      for (int tick = 0; tick < 120 * 200; tick++) {
        pilot.hold(0);
      }
      double expected = spec.cruiseSpeed().orElseThrow();
      assertEquals(expected, rig.velocity().length(), 0.02 * expected);
    }
  }

  @Test
  void theCessnaRollsAndClimbsAsItsHandbookSays() {
    try (var rig = new Rig(FLEET, Rig.PLAIN, 1)) {
      rig.spawn(Id.parse("test:hawk"), Start.parked(0, 0, Math.PI / 2));
      rig.set(Controls.THROTTLE, 1);
      rig.set(Controls.FLAPS, 0.3);
      rig.run(3);
      rig.set(Controls.BRAKES, 0);
      rig.runUntil(60, () -> rig.get(Instruments.AIRSPEED) > 50 * Rig.KNOT);
      rig.set(Controls.PITCH, 0.7);
      rig.runUntil(20, () -> !rig.onGround());
      assertEquals(243.84, rig.position().x, 0.2 * 243.84);

      rig.spawn(Id.parse("test:hawk"), Start.aloft(0, 60, 0, 0));
      rig.set(Controls.THROTTLE, 1);
      var pilot = new Trimmer(rig);
      for (int tick = 0; tick < 120 * 60; tick++) {
        pilot.hold(4.4 + 0.5 * (rig.get(Instruments.AIRSPEED) - 81 * Rig.KNOT));
      }
      assertEquals(4.42, rig.velocity().y, 0.2 * 4.42);
    }
  }

  @Test
  void aStallSinksAndLettingGoRecovers() {
    try (var rig = new Rig(SEA)) {
      rig.spawn(WREN, Start.aloft(0, 1500, 0, 0));
      rig.set(Controls.THROTTLE, 0);
      rig.set(Controls.PITCH, 1);
      rig.run(20);
      double before = rig.position().y;
      rig.run(20);
      assertTrue(before - rig.position().y > 120, "fell " + (before - rig.position().y));
      assertEquals(1, rig.world.get(rig.aircraft, Instruments.STALL_WARNING));
      rig.set(Controls.PITCH, 0.2);
      rig.run(2);
      assertEquals(0, rig.world.get(rig.aircraft, Instruments.STALL_WARNING));
      rig.runUntil(15, () -> rig.get(Instruments.CLIMB) > -3);
    }
  }

  @Property(tries = 12, seed = "120")
  void randomControlsNeverGiveNanOrFreeEnergy(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    List<Id> types = FLEET.aircraft().ids();
    try (var rig = new Rig(FLEET, Rig.PLAIN, 1)) {
      rig.world.resource(Wind.class).set(random.nextDouble(7), random.nextDouble(15));
      rig.spawn(
          types.get(random.nextInt(types.size())), new Start(0, 1500, 0, 1, random.nextBoolean()));
      for (int move = 0; move < 80; move++) {
        for (var control :
            List.of(
                Controls.PITCH,
                Controls.ROLL,
                Controls.YAW,
                Controls.THROTTLE,
                Controls.BRAKES,
                Controls.FLAPS)) {
          rig.set(control, random.nextInt(30) == 0 ? Double.NaN : random.nextDouble(-1.5, 1.5));
        }
        rig.run(random.nextDouble(1.5));
        assertTrue(rig.position().isFinite());
        assertTrue(rig.velocity().length() < 350);
        assertTrue(rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f()).length() < 8);
      }
    }
  }

  @Test
  void ticksAndFramesAllocateNothingOnceWarm() {
    try (var rig = new Rig(Rig.island())) {
      Traffic.fill(rig.world, WREN, 40, 1);
      rig.aircraft = rig.world.resource(Missions.class).start(rig.world, Id.base("circuit"));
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
