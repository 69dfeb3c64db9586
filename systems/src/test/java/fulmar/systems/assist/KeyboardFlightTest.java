package fulmar.systems.assist;

import static fulmar.systems.control.FlyingActions.PITCH;
import static fulmar.systems.control.FlyingActions.ROLL;
import static fulmar.systems.control.FlyingActions.THROTTLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.ground.FlightLog;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardFlightTest {
  /** Looks four times a second, and presses keys a quarter of a second after looking. */
  private record Novice(Rig rig) {
    void fly(double heading, double climb, double throttle) {
      double turn = Math.IEEEremainder(heading - rig.get(Instruments.HEADING), Math.TAU);
      float roll = key(Math.clamp(2 * turn, -0.5, 0.5) - rig.bank(), 0.12);
      float pitch = key(climb - rig.get(Instruments.CLIMB), 1);
      float power = key(throttle - rig.get(Controls.THROTTLE), 0.1);
      rig.run(0.25);
      rig.input.set(ROLL, roll);
      rig.input.set(PITCH, pitch);
      rig.input.set(THROTTLE, power);
      rig.run(0.25);
      rig.input.set(ROLL, 0);
      rig.input.set(PITCH, 0);
      rig.input.set(THROTTLE, 0);
    }

    void flyUntil(BooleanSupplier done, Runnable step) {
      for (int i = 0; !done.getAsBoolean(); i++) {
        assertTrue(i < 600 && !rig.log().crashed(), rig.position() + " " + rig.log());
        step.run();
      }
    }

    static float key(double error, double tolerance) {
      return Math.abs(error) < tolerance ? 0 : (float) Math.signum(error);
    }
  }

  @Test
  void aPilotWithOnlyKeysTakesOffTurnsAndLands() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.onRunway(Rig.RUNWAY));
      var pilot = new Novice(rig);
      rig.input.set(THROTTLE, 1);
      rig.input.set(PITCH, 1);
      rig.runUntil(35, () -> rig.get(Instruments.HEIGHT) > 40);
      pilot.flyUntil(() -> rig.position().z < -300, () -> pilot.fly(0, 3, 1));
      pilot.flyUntil(() -> rig.position().x < -1300, () -> pilot.fly(-Math.PI / 2, 0, 0.5));
      pilot.flyUntil(() -> rig.position().z > -350, () -> pilot.fly(Math.PI, 0, 0.4));
      rig.input.tap(FlyingActions.FLAPS);
      pilot.flyUntil(
          () -> rig.get(Instruments.HEIGHT) < 6,
          () -> {
            double above = rig.get(Instruments.HEIGHT) - 0.06 * (300 - rig.position().x);
            pilot.fly(
                Math.PI / 2 - Math.clamp(rig.position().z / 300, -1.2, 1.2),
                Math.clamp(-2 - 0.15 * above, -5, 0),
                0.25);
          });
      rig.input.set(THROTTLE, -1);
      rig.runUntil(30, rig::onGround);
      assertTrue(
          Rig.RUNWAY.contains(rig.position().x, rig.position().z), rig.position().toString());
      rig.input.set(FlyingActions.BRAKES, 1);
      FlightLog log = rig.finish(40);
      assertTrue(log.landed() && log.touchdownSink() < 1.6, log.toString());
    }
  }

  @Test
  void pullingBackWithoutSpeedStaysOnTheGround() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.onRunway(Rig.RUNWAY));
      rig.set(Controls.THROTTLE, 0.15);
      rig.input.set(PITCH, 1);
      rig.run(30);
      assertEquals(0, rig.log().maxHeight());
      assertTrue(rig.velocity().x > 2);
    }
  }

  @Test
  void rollKeysSteerOnTheGround() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.onRunway(Rig.RUNWAY));
      rig.set(Controls.THROTTLE, 0.4);
      rig.input.set(ROLL, -1);
      rig.run(6);
      double turned = Math.IEEEremainder(rig.get(Instruments.HEADING) - Math.PI / 2, Math.TAU);
      assertTrue(turned < -0.5, "turned " + turned);
    }
  }

  @Test
  void aHeldRollKeyTurnsLevelAndLettingGoLevelsTheWings() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.aloft(0, 500, 0, 0));
      rig.set(Controls.THROTTLE, 1);
      rig.input.set(ROLL, 1);
      rig.run(1);
      assertTrue(rig.bank() > Math.toRadians(35));
      rig.run(14);
      assertEquals(Math.toRadians(58), rig.bank(), Math.toRadians(4));
      assertEquals(500, rig.position().y, 8);
      rig.input.set(ROLL, 0);
      rig.run(14);
      assertEquals(0, rig.bank(), Math.toRadians(2));
      assertEquals(500, rig.position().y, 12);
    }
  }

  @ParameterizedTest
  @CsvSource({"0,0", "1,0", "1,1", "0,-1"})
  void holdingTheStickBackNeverStalls(double throttle, float roll) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.aloft(0, 800, 0, 0));
      rig.set(Controls.THROTTLE, throttle);
      rig.input.set(PITCH, 1);
      rig.input.set(ROLL, roll);
      double stall = Rig.CONTENT.aircraft().get(Rig.WREN).stallSpeed().orElseThrow();
      for (int i = 0; i < 200; i++) {
        rig.run(0.2);
        assertTrue(rig.get(Instruments.AIRSPEED) > 1.1 * stall);
        assertTrue(rig.get(Instruments.ANGLE_OF_ATTACK) < 0.28);
      }
    }
  }

  @Test
  void withTheAssistsOffItRollsOnItsBack() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.aloft(0, 800, 0, 0));
      rig.input.tap(FlyingActions.ASSISTS);
      rig.input.set(ROLL, 1);
      rig.runUntil(4, () -> Math.abs(rig.bank()) > 3);
    }
  }

  private static long hashWithAFrameEvery(int ticks) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.onRunway(Rig.RUNWAY));
      rig.input.set(THROTTLE, 1);
      rig.input.set(PITCH, 1);
      for (int tick = 1; tick <= 2400; tick++) {
        rig.tick();
        if (tick % ticks == 0) {
          rig.world.present(ticks / 120f, 0.5f);
        }
      }
      return rig.world.stateHash();
    }
  }

  @Test
  void handlingDoesNotDependOnTheFrameRate() {
    long smooth = hashWithAFrameEvery(1);
    assertEquals(smooth, hashWithAFrameEvery(8));
    assertEquals(smooth, hashWithAFrameEvery(240));
  }
}
