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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardFlightTest {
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
      rig.input.tap(FlyingActions.ASSISTS);
      rig.input.set(ROLL, 1);
      rig.runUntil(5, () -> Math.abs(rig.bank()) > 3);
      assertEquals(AssistLevel.REALISTIC, rig.world.resource(Assists.class).level());
      assertEquals(1, rig.get(Controls.ROLL));
      assertEquals(0, Math.abs(rig.get(Controls.PITCH)) + Math.abs(rig.get(Controls.YAW)));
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
