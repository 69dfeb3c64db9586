package fulmar.systems.ground;

import static fulmar.systems.flight.Rig.WREN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.plants.Forest;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Query;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundTest {
  private static final Content FLEET = Rig.withTestFleet();
  private static final double EAST = Math.PI / 2;

  @ParameterizedTest
  @CsvSource({
    "wren,0",
    "wren,90",
    "wren,200",
    "test:taildragger,45",
    "test:taildragger,90",
    "test:twin,140",
    "test:airliner,0"
  })
  void parkedAircraftHoldsStillInA20KnotWind(String type, double from) {
    try (var rig = new Rig(FLEET, Rig.PLAIN, 1)) {
      rig.world.resource(Wind.class).set(Math.toRadians(from), 20 * Rig.KNOT);
      rig.spawn(Id.parse(type), Start.onRunway(Rig.RUNWAY));
      Vector3d start = rig.position();
      rig.run(300);
      assertEquals(0, Math.hypot(rig.position().x - start.x, rig.position().z - start.z), 0.05);
      assertEquals(0, rig.velocity().length(), 1e-3);
    }
  }

  @Test
  void brakesHoldOnASlopeAndWithoutThemItRolls() {
    try (var rig = new Rig(Landscape.of(Terrain.of(-400, -400, 100, (x, _) -> 100 + 0.15 * x)))) {
      rig.spawn(WREN, Start.parked(0, 0, EAST));
      rig.run(60);
      assertEquals(0, rig.position().x, 0.05);
      rig.set(Controls.BRAKES, 0);
      rig.run(5);
      assertTrue(rig.position().x < -5);
    }
  }

  private static double stoppingDistance(double z) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawn(WREN, Start.parked(0, z, EAST));
      rig.world.set(rig.aircraft, Motion.VELOCITY, 20, 0, 0);
      rig.runUntil(30, () -> rig.velocity().length() < 0.1);
      return rig.position().x;
    }
  }

  @Test
  void brakesBiteBetterOnAsphaltThanOnGrass() {
    assertTrue(stoppingDistance(0) < 0.92 * stoppingDistance(200));
  }

  @Test
  void fullPedalAtSpeedTurnsWithoutTippingAndTheSwerveDiesOut() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawn(WREN, Start.onRunway(Rig.RUNWAY));
      rig.world.set(rig.aircraft, Motion.VELOCITY, 32, 0, 0);
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.YAW, 1);
      rig.run(2);
      assertTrue(rig.get(Instruments.HEADING) > EAST + 0.1);
      assertEquals(0, rig.bank(), 0.1);
      rig.set(Controls.YAW, 0);
      // Full rudder at this speed is a skid, which takes one swing to straighten.
      rig.run(3);
      assertEquals(0, rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f()).length(), 0.01);
    }
  }

  @Test
  void aKnifeRidgeIsMetAtAnySpeedFromAnyOffset() {
    Terrain ridge = Terrain.of(-400, -400, 100, (x, _) -> x == 0 ? 200 : 1);
    try (var rig = new Rig(Landscape.of(ridge))) {
      for (int speed : new int[] {5, 600}) {
        for (int offset = 0; offset < 100; offset++) {
          rig.spawn(
              WREN, Start.aloft(-(speed == 5 ? 3 : 20) - offset * 0.05, 199, offset * 0.37, EAST));
          rig.world.set(rig.aircraft, Motion.VELOCITY, (float) speed, 0, 0);
          assertTrue(rig.finish(10).crashed());
          assertTrue(rig.position().x < 0.5, "passed through, at " + speed + " m/s");
          rig.world.despawn(rig.aircraft);
        }
      }
    }
  }

  @Test
  void aTreeIsMetAt600MetresASecond() {
    Forest forest = Rig.island().forest();
    // The forest also holds bushes and rocks, which an aircraft 2 m up would pass over.
    Forest.Tree tree =
        forest.chunks().stream()
            .skip(forest.chunks().size() / 2)
            .map(chunk -> forest.tree(chunk, 0))
            .filter(plant -> forest.species().get(plant.species()).shape().height() > 10)
            .findFirst()
            .orElseThrow();
    try (var rig = new Rig(Landscape.of(Terrain.flat(tree.y() - 5)).withForest(forest))) {
      for (int offset = 0; offset < 20; offset++) {
        rig.spawn(WREN, Start.aloft(tree.x() - 8 - offset * 0.25, tree.y() + 2, tree.z(), EAST));
        rig.world.set(rig.aircraft, Motion.VELOCITY, 600, 0, 0);
        assertEquals(Crash.TREE, rig.finish(1).crash());
        assertTrue(rig.position().x < tree.x());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"10,2,NONE", "10,9,HARD_LANDING", "-50,9,SEA"})
  void anArrivalIsJudgedAndAnnounced(double ground, float sink, Crash expected) {
    try (var rig = new Rig(Landscape.of(Terrain.flat(ground)))) {
      Query touchdowns = rig.world.query();
      touchdowns.events(GroundEvents.TOUCHDOWN);
      Query crashes = rig.world.query();
      crashes.events(GroundEvents.CRASH);
      assertEquals(0, touchdowns.count() + crashes.count());
      rig.spawn(WREN, Start.aloft(0, Math.max(0, ground) + 1.7, 0, EAST));
      rig.world.set(rig.aircraft, Motion.VELOCITY, 22, -sink, 0);
      rig.run(3);
      assertEquals(expected, rig.log().crash());
      assertEquals(expected == Crash.NONE, touchdowns.count() > 0);
      assertEquals(expected == Crash.NONE ? 0 : 1, crashes.count());
      assertTrue(Rig.CONTENT.translations().has(expected.translationKey()));
    }
  }

  @Test
  void oneKeyRestartsAWreck() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.onRunway(Rig.RUNWAY));
      Vector3d start = rig.position();
      rig.world.set(rig.aircraft, Pose.POSITION, 500, 30, 500);
      rig.world.set(rig.aircraft, Motion.VELOCITY, 0, -30, 0);
      rig.set(Controls.THROTTLE, 1);
      assertTrue(rig.finish(5).crashed());
      rig.input.tap(FlyingActions.RESTART);
      rig.run(2);
      assertFalse(rig.log().finished());
      assertEquals(0, rig.position().distance(start), 0.02);
      assertEquals(2, rig.log().seconds(), 0.1);
    }
  }
}
