package fulmar.systems.cabin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.present.Input;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CabinTest {
  private static Rig flying(String type, Start start) {
    var rig = new Rig(Rig.PLAIN);
    rig.aircraft = rig.world.resource(Fleet.class).spawnPlayer(rig.world, Id.base(type), start);
    return rig;
  }

  private static float comfortAfter(String type, double seconds, Consumer<Input> keys) {
    try (var rig = flying(type, Start.aloft(0, 1500, 9000, 0))) {
      keys.accept(rig.input);
      rig.run(seconds);
      return rig.get(Cabin.COMFORT);
    }
  }

  /** Lands the wren from a straight approach, and returns the score. */
  private static int score(Rig rig) {
    rig.input.set(FlyingActions.THROTTLE, -1);
    rig.runUntil(90, rig::onGround);
    assertEquals(0, rig.world.get(rig.aircraft, Cabin.ARRIVED));
    rig.input.set(FlyingActions.BRAKES, 1);
    rig.finish(60);
    assertEquals(1, rig.world.get(rig.aircraft, Cabin.ARRIVED));
    return rig.world.get(rig.aircraft, Cabin.SCORE);
  }

  private static int score(double across, Consumer<Rig> before) {
    try (var rig = flying("wren", Start.aloft(-1000, 70, across, Math.PI / 2))) {
      before.accept(rig);
      return score(rig);
    }
  }

  @Test
  void steepTurnsAndOpenDoorsWearComfortAndLevelFlightDoesNot() {
    assertEquals(1, comfortAfter("wren", 20, _ -> {}));
    float turned = comfortAfter("wren", 20, keys -> keys.set(FlyingActions.ROLL, 1));
    assertTrue(turned < 0.92 && turned > 0.6, "" + turned);
    assertTrue(comfortAfter("wren", 20, keys -> keys.tap(FlyingActions.DOORS)) < 0.75);
  }

  @Test
  void beltsChafeInALongCruiseUnlessTheyAreUndone() {
    assertEquals(0.97, comfortAfter("wren", 190, _ -> {}), 0.005);
    assertEquals(1, comfortAfter("wren", 190, keys -> keys.tap(FlyingActions.BELTS)));
  }

  @Test
  void joltsHurtMoreWithTheBeltsUndone() {
    float[] lost = new float[2];
    for (int belts = 0; belts < 2; belts++) {
      try (var rig = flying("heron", Start.aloft(0, 1500, 9000, 0))) {
        rig.world.set(rig.aircraft, Controls.BELTS, belts);
        for (int i = 0; i < 12; i++) {
          rig.input.set(FlyingActions.PITCH, i % 2 == 0 ? 1 : -1);
          rig.run(1);
        }
        lost[belts] = 1 - rig.get(Cabin.COMFORT);
      }
    }
    assertTrue(lost[1] > 0.02 && lost[0] > 2 * lost[1], Arrays.toString(lost));
  }

  @Test
  void eachLapseCostsTheScore() {
    int clean = score(0, _ -> {});
    assertTrue(clean >= 95, "" + clean);
    assertEquals(clean, score(0, rig -> rig.input.tap(FlyingActions.LIGHTS)));
    int unlit =
        score(
            0,
            rig -> {
              rig.world.resource(Clock.class).setTimeOfDay(23 * 3600);
              rig.input.tap(FlyingActions.LIGHTS);
            });
    assertEquals(clean - Lapse.POINTS, unlit);
    assertTrue(score(0, rig -> rig.input.tap(FlyingActions.BELTS)) < clean - Lapse.POINTS);
    assertTrue(score(0, rig -> rig.input.tap(FlyingActions.DOORS)) < clean - Lapse.POINTS);
  }

  @Test
  void aHardLandingOffTheCentrelineScoresLess() {
    try (var rig = flying("wren", Start.aloft(300, 16, 18, Math.PI / 2))) {
      rig.world.resource(Assists.class).set(AssistLevel.SPORT);
      rig.world.set(rig.aircraft, Motion.VELOCITY, 30, -3, 0);
      int score = score(rig);
      assertTrue(rig.log().touchdownSink() > 2.5, rig.log().toString());
      assertTrue(rig.get(Cabin.SINK_MARK) < 0.4 && rig.get(Cabin.CENTRELINE_MARK) < 0.4);
      assertTrue(score < 70 && rig.get(Cabin.COMFORT) < 0.95, "" + score);
    }
  }

  @Test
  void theNextTakeOffAndARestartBeginAfresh() {
    try (var rig = flying("wren", Start.aloft(-1000, 70, 0, Math.PI / 2))) {
      rig.input.tap(FlyingActions.BELTS);
      score(rig);
      assertTrue(Lapse.BELTS.isIn(rig.world.get(rig.aircraft, Cabin.LAPSES)));
      rig.input.set(FlyingActions.BRAKES, 0);
      rig.input.set(FlyingActions.THROTTLE, 1);
      rig.runUntil(20, () -> rig.world.get(rig.aircraft, Cabin.ARRIVED) == 0);
      assertEquals(0, rig.world.get(rig.aircraft, Cabin.LAPSES));
      rig.run(3);
      assertTrue(rig.get(Cabin.COMFORT) < 1);
      rig.input.tap(FlyingActions.RESTART);
      rig.run(1);
      assertEquals(1, rig.get(Cabin.COMFORT), 0.002);
      assertEquals(1, rig.world.get(rig.aircraft, Controls.BELTS));
    }
  }
}
