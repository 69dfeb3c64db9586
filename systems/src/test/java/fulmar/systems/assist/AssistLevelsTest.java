package fulmar.systems.assist;

import static fulmar.systems.control.FlyingActions.PITCH;
import static fulmar.systems.control.FlyingActions.ROLL;
import static fulmar.systems.control.FlyingActions.THROTTLE;
import static fulmar.systems.control.FlyingActions.YAW;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.ground.Arrival;
import fulmar.systems.present.Action;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssistLevelsTest {
  private static final double HIGH = 3500;

  static Stream<String> types() {
    return Boolean.getBoolean("fulmar.full")
        ? Rig.CONTENT.aircraft().ids().stream().map(Id::name)
        : Stream.of("wren", "swift", "albatross", "swan");
  }

  private static Rig flying(String type, AssistLevel level, Start start) {
    var rig = new Rig(Rig.PLAIN);
    rig.world.resource(Assists.class).set(level);
    rig.aircraft = rig.world.resource(Fleet.class).spawnPlayer(rig.world, Id.base(type), start);
    return rig;
  }

  private static Rig aloft(String type, AssistLevel level) {
    return flying(type, level, Start.aloft(0, HIGH, 20_000, 0));
  }

  private static Vector3f axis(Rig rig, float x, float y, float z) {
    return rig.world
        .get(rig.aircraft, Pose.ORIENTATION, new Quaternionf())
        .transform(new Vector3f(x, y, z));
  }

  private static boolean recovering(Rig rig) {
    return rig.world.get(rig.aircraft, Assistance.MODE) == Assistance.RECOVERING;
  }

  /** Degrees of pitch and bank, the share of its speed, and degrees of angle of attack. */
  private static final double[][] UPSETS = {
    {0, 180, 1, 0},
    {-90, 0, 0.9, 0},
    {-45, 150, 1, 0},
    {80, 30, 0.6, 0},
    {10, 60, 0.3, 40},
    {90, 0, 0.02, 0},
    {0, 170, 0.3, -50}
  };

  @ParameterizedTest
  @MethodSource("types")
  void theRecoverKeyLevelsItFromAnyAttitudeAtEveryLevel(String type) {
    for (AssistLevel level : AssistLevel.values()) {
      try (var rig = aloft(type, level)) {
        for (double[] upset : UPSETS) {
          float speed = (float) upset[2] * rig.velocity().length();
          var attitude =
              new Quaternionf()
                  .rotateX((float) Math.toRadians(upset[0]))
                  .rotateZ((float) Math.toRadians(upset[1]));
          Vector3f way =
              new Quaternionf(attitude)
                  .rotateX((float) Math.toRadians(-upset[3]))
                  .transform(new Vector3f(0, 0, -speed));
          Pose.teleport(rig.world, rig.aircraft, rig.position(), attitude);
          rig.world.set(rig.aircraft, Motion.VELOCITY, way.x, way.y, way.z);
          rig.input.tap(FlyingActions.RECOVER);
          rig.tick();
          String which = type + " on " + level + " from " + Arrays.toString(upset);
          for (int second = 0; recovering(rig); second++) {
            assertTrue(
                second < 60 && !rig.log().crashed(),
                which + ": " + rig.velocity() + " at " + rig.position());
            rig.run(1);
          }
          rig.run(2);
          assertEquals(0, rig.bank(), 0.1, which);
          assertEquals(0, rig.velocity().normalize().y, 0.12, which);
          assertEquals(0, rig.world.get(rig.aircraft, Instruments.STALL_WARNING), which);
          rig.input.tap(FlyingActions.RESTART);
          rig.tick();
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"swift", "merlin", "skua"})
  void onArcadeAnAerobaticTypeLoopsAndRollsAndThenLevelsItself(String type) {
    try (var rig = flying(type, AssistLevel.ARCADE, Start.aloft(0, 600, 20_000, 0))) {
      rig.input.set(THROTTLE, 1);
      rig.run(15);
      rig.input.set(PITCH, 1);
      rig.runUntil(20, () -> axis(rig, 0, 1, 0).y < -0.95);
      rig.runUntil(20, () -> axis(rig, 0, 0, -1).y < -0.95);
      rig.runUntil(20, () -> axis(rig, 0, 1, 0).y > 0.9);
      rig.input.set(PITCH, 0);
      rig.run(6);
      assertTrue(axis(rig, 0, 0, -1).z < -0.9, "it comes out on its heading");

      rig.input.set(ROLL, 1);
      rig.run(3);
      assertTrue(
          rig.bank() > 1 && rig.bank() < 1.45, "the roll key alone only turns: " + rig.bank());
      rig.input.set(YAW, 1);
      rig.runUntil(3, () -> rig.bank() < -2);
      rig.input.set(ROLL, 0);
      rig.input.set(YAW, 0);
      rig.run(10);
      assertEquals(0, rig.bank(), 0.05);
      assertEquals(0, rig.velocity().normalize().y, 0.03);
    }
  }

  @ParameterizedTest
  @MethodSource("types")
  void onArcadeNoKeysThatAreHeldStallIt(String type) {
    try (var rig = aloft(type, AssistLevel.ARCADE)) {
      for (int keys = 0; keys < 6; keys++) {
        rig.input.set(PITCH, 1);
        rig.input.set(THROTTLE, keys % 2 == 0 ? -1 : 1);
        rig.input.set(ROLL, Math.floorDiv(keys, 2) - 1);
        for (int i = 0; i < 100; i++) {
          rig.run(0.2);
          boolean looping = rig.world.get(rig.aircraft, Assistance.MODE) != Assistance.NORMAL;
          assertTrue(
              looping || rig.get(Instruments.AIRSPEED) > 1.05 * rig.get(Assistance.STALL_SPEED),
              keys + " at " + i);
          assertTrue(!looping || Set.of("swift", "merlin", "skua").contains(type));
        }
      }
    }
  }

  private static double bankAfterHalfASecond(String type) {
    try (var rig = aloft(type, AssistLevel.ARCADE)) {
      rig.input.set(ROLL, 1);
      rig.run(0.5);
      return rig.bank();
    }
  }

  @Test
  void eachTypeKeepsItsCharacterOnArcade() {
    double wren = bankAfterHalfASecond("wren");
    assertTrue(bankAfterHalfASecond("swift") > 2 * wren);
    assertTrue(bankAfterHalfASecond("swan") < wren / 3);
  }

  @Test
  void sportHoldsABankInBalanceAndWillNotStall() {
    try (var rig = aloft("wren", AssistLevel.SPORT)) {
      rig.input.setAnalog(ROLL, 0.8f);
      rig.runUntil(3, () -> rig.bank() > 0.7);
      rig.input.setAnalog(ROLL, 0);
      rig.run(1);
      double bank = rig.bank();
      rig.run(10);
      assertEquals(bank, rig.bank(), 0.05);
      assertEquals(0, rig.get(Instruments.SIDESLIP), 0.01);
      assertEquals(HIGH, rig.position().y, 25);
      rig.input.setAnalog(PITCH, 1);
      rig.input.set(THROTTLE, -1);
      for (int i = 0; i < 100; i++) {
        rig.run(0.2);
        assertTrue(rig.get(Instruments.ANGLE_OF_ATTACK) < 0.3);
      }
    }
  }

  @Test
  void aLeverThatThePlayerTakesIsLeftAlone() {
    try (var rig = flying("heron", AssistLevel.ARCADE, Start.aloft(-1500, 110, 0, Math.PI / 2))) {
      rig.input.set(THROTTLE, -1);
      rig.run(3);
      assertEquals(1, rig.world.get(rig.aircraft, Controls.GEAR));
      rig.input.tap(FlyingActions.GEAR);
      assertEquals(Arrival.BELLY, rig.finish(120).arrival());
    }
  }

  @Test
  void brakingAfterALandingBringsSpoilersAndReverseAndGivesTheThrottleBack() {
    try (var rig = flying("heron", AssistLevel.ARCADE, Start.aloft(-3000, 150, 60, Math.PI / 2))) {
      rig.input.set(THROTTLE, -1);
      rig.runUntil(90, rig::onGround);
      rig.input.set(THROTTLE, 0);
      rig.input.set(FlyingActions.BRAKES, 1);
      rig.run(2.5);
      assertEquals(1, rig.get(Aircraft.SPOILER_POSITION));
      assertEquals(1, rig.get(Aircraft.REVERSER_POSITION));
      assertTrue(rig.get(Aircraft.POWER) > 0.5);
      assertTrue(rig.finish(60).landed());
      rig.run(3);
      assertEquals(0, rig.get(Controls.THROTTLE) + rig.get(Aircraft.REVERSER_POSITION));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"albatross", "merlin", "skua", "pelican"})
  void aDescentToTheSeaIsHeldOffUntilItIsSlowEnough(String type) {
    try (var rig = new Rig(Landscape.of(Terrain.flat(-30)))) {
      rig.aircraft =
          rig.world
              .resource(Fleet.class)
              .spawnPlayer(rig.world, Id.base(type), Start.aloft(0, 60, 0, 0));
      rig.input.set(THROTTLE, -1);
      rig.input.set(PITCH, -1);
      rig.run(0.4);
      rig.input.set(PITCH, 0);
      rig.runUntil(200, () -> rig.onGround() || rig.log().crashed());
      rig.run(10);
      assertEquals(Crash.NONE, rig.log().crash());
    }
  }

  @Test
  void aGlideThatFallsShortKeepsItsSpeedForTheFlare() {
    try (var rig = flying("hoopoe", AssistLevel.ARCADE, Start.aloft(-1800, 220, 50, Math.PI / 2))) {
      rig.world.set(rig.aircraft, Aircraft.FAILED_ENGINES, 1);
      rig.runUntil(120, rig::onGround);
      assertTrue(rig.log().touchdownSink() < 2, rig.log().toString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pipit", "merlin"})
  void aTaildraggerThatIsSwervedInACrosswindDoesNotGroundLoop(String type) {
    try (var rig = flying(type, AssistLevel.ARCADE, Start.onRunway(Rig.RUNWAY))) {
      rig.world.resource(Wind.class).set(0, 15 * Rig.KNOT);
      rig.input.set(THROTTLE, 1);
      rig.runUntil(
          40,
          () -> rig.velocity().x > 0.85 * rig.get(Assistance.STALL_SPEED) && rig.velocity().x > 1);
      rig.input.set(THROTTLE, -1);
      rig.input.set(ROLL, -1);
      rig.run(1);
      rig.input.set(ROLL, 0);
      rig.input.set(FlyingActions.BRAKES, 1);
      rig.runUntil(
          60,
          () -> {
            assertEquals(Math.PI / 2, rig.get(Instruments.HEADING), 0.4);
            return rig.velocity().length() < 0.3;
          });
      assertFalse(rig.log().crashed());
    }
  }

  @ParameterizedTest
  @MethodSource("types")
  void randomKeysNeverGiveANaN(String type) {
    var random = new Random(type.hashCode());
    for (AssistLevel level : AssistLevel.values()) {
      for (Start start :
          List.of(Start.onRunway(Rig.RUNWAY), Start.aloft(-1200, 300, 0, Math.PI / 2))) {
        try (var rig = flying(type, level, start)) {
          List<Action> keys =
              rig.input.actions().stream()
                  .filter(
                      key ->
                          !Set.of(
                                  FlyingActions.ASSISTS,
                                  FlyingActions.RESTART,
                                  FlyingActions.AUTOPILOT)
                              .contains(key))
                  .toList();
          for (int step = 0; step < 400; step++) {
            rig.input.set(
                List.of(PITCH, ROLL, YAW, THROTTLE).get(random.nextInt(4)), random.nextInt(3) - 1);
            rig.input.tap(
                rig.log().crashed()
                    ? FlyingActions.RESTART
                    : keys.get(random.nextInt(keys.size())));
            rig.run(0.15);
            float sum =
                rig.get(Controls.PITCH)
                    + rig.get(Controls.ROLL)
                    + rig.get(Controls.YAW)
                    + rig.get(Controls.THROTTLE)
                    + rig.get(Controls.TRIM)
                    + rig.get(Controls.SPOILERS)
                    + rig.get(Cabin.COMFORT);
            assertTrue(
                Float.isFinite(sum) && rig.position().isFinite() && rig.velocity().length() < 450,
                level + " at step " + step);
          }
        }
      }
    }
  }
}
