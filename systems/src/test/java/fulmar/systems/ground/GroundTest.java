package fulmar.systems.ground;

import static fulmar.systems.flight.Rig.WREN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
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
import fulmar.systems.flight.internal.FlightModel;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundTest {
  private static final double EAST = Math.PI / 2;

  private static final String WHEELED = "fulmar.systems.ground.Arrivals#wheeled";

  /** Parks every wheeled aircraft on one spot, on four headings, and waits five minutes. */
  private static void holdStill(Landscape land, double x, double z, double heading) {
    try (var rig = new Rig(Arrivals.FLEET, land, 1)) {
      rig.world.resource(Wind.class).set(heading + 0.3, 20 * Rig.KNOT);
      var parked = new ArrayList<Long>();
      for (Id type : Arrivals.wheeled().toList()) {
        for (int turn = 0; turn < 4; turn++) {
          rig.spawn(type, Start.parked(x, z, heading + turn * Math.PI / 2));
          parked.add(rig.aircraft);
        }
      }
      List<Vector3d> starts =
          parked.stream().map(each -> rig.world.get(each, Pose.POSITION, new Vector3d())).toList();
      rig.run(300);
      for (int i = 0; i < parked.size(); i++) {
        rig.aircraft = parked.get(i);
        String which = Arrivals.model(rig).spec().name() + " on heading " + i % 4;
        assertEquals(Crash.NONE, rig.log().crash(), which);
        assertEquals(0, Arrivals.level(rig.position().sub(starts.get(i))), 0.05, which);
      }
    }
  }

  @Test
  void parkedAircraftHoldStillInA20KnotWind() {
    holdStill(Rig.PLAIN, 100, 0, EAST);
  }

  @ParameterizedTest
  @CsvSource({"puffin, 0", "puffin, 1.57", "pipit, 0", "pipit, 3.14", "wren, 3.14"})
  void aChockedAircraftHoldsStillOnTheSnowSlope(String type, double turn) {
    Runway strip = Rig.island().airports().get("snowcap").runways().getFirst();
    try (var rig = new Rig(Rig.island())) {
      rig.world.resource(Wind.class).set(strip.heading(), 20 * Rig.KNOT);
      rig.spawn(
          Id.base(type),
          Start.parked(strip.xAt(250, 0), strip.zAt(250, 0), strip.heading() + turn));
      Vector3d start = rig.position();
      rig.run(300);
      assertEquals(Crash.NONE, rig.log().crash());
      assertEquals(0, rig.position().distance(start), 0.05);
    }
  }

  @ParameterizedTest
  @MethodSource(WHEELED)
  void theLegsBearNearlyTheirLimitAndNoMore(Id type) {
    try (var rig = new Rig(Arrivals.FLEET, Rig.PLAIN, 1)) {
      double limit =
          new Underside(FlightModel.of(Arrivals.FLEET.aircraft().get(type))).hardestLanding;
      Arrivals.arrive(rig, type, new Vector3d(300, 10, -4), EAST, 0.85 * limit, true);
      rig.set(Controls.BRAKES, 1);
      FlightLog log = Arrivals.rollOut(rig);
      assertTrue(log.landed(), log::toString);
      assertEquals(Arrival.WHEELS, log.arrival());
      assertEquals(4, log.centrelineOffset(), 0.05);
      assertEquals(302, log.touchdownPoint(), 2);
      Arrivals.arrive(rig, type, new Vector3d(300, 10, 0), EAST, 1.2 * limit, true);
      assertEquals(Crash.HARD_LANDING, rig.finish(1).crash());
    }
  }

  @ParameterizedTest
  @CsvSource({"skua, NONE", "wren, HARD_LANDING", "crane, HARD_LANDING"})
  void onlyACarrierTypeBearsSevenMetresASecond(String type, Crash expected) {
    try (var rig = new Rig(Rig.PLAIN)) {
      Arrivals.arrive(rig, Id.base(type), new Vector3d(300, 10, 0), EAST, 7, true);
      rig.run(1);
      assertEquals(expected, rig.log().crash());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"albatross", "merlin", "heron", "pelican", "skua", "crane", "swan"})
  void aGentleBellyLandingIsSurvivedAndToldApart(String type) {
    try (var rig = new Rig(Rig.PLAIN)) {
      Arrivals.arrive(rig, Id.base(type), new Vector3d(300, 10, 0), EAST, 1, false);
      FlightLog log = Arrivals.rollOut(rig);
      assertEquals(Crash.NONE, log.crash());
      assertEquals(Arrival.BELLY, log.arrival());
      Arrivals.arrive(rig, Id.base(type), new Vector3d(300, 10, 0), EAST, 4.5, false);
      assertEquals(Crash.TERRAIN, rig.finish(1).crash());
    }
  }

  @Test
  void theTouchdownPointIsFromTheEndThatIsUsed() {
    try (var rig = new Rig(Rig.PLAIN)) {
      Arrivals.arrive(rig, WREN, new Vector3d(2600, 10, -3), -EAST, 1, true);
      rig.run(1);
      assertEquals(403, rig.log().touchdownPoint(), 3);
      assertEquals(3, rig.get(Logbook.CENTRELINE), 0.1, "north is to its right");
    }
  }

  @ParameterizedTest
  @MethodSource(WHEELED)
  void aKickOfThePedalsAtSpeedTurnsItAndThenDiesOut(Id type) {
    try (var rig = new Rig(Arrivals.FLEET, Rig.PLAIN, 1)) {
      rig.spawn(type, Start.parked(0, 0, EAST));
      rig.world.set(
          rig.aircraft,
          Motion.VELOCITY,
          (float) (0.7 * Arrivals.model(rig).cleanStallSpeed()),
          0,
          0);
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.YAW, 1);
      rig.run(1);
      assertTrue(rig.get(Instruments.HEADING) > EAST + 0.005);
      rig.set(Controls.YAW, 0);
      rig.run(8);
      assertEquals(Crash.NONE, rig.log().crash());
      assertEquals(0, rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f()).y, 0.02);
      assertEquals(EAST, rig.get(Instruments.HEADING), 1, "a ground loop");
      assertEquals(0, rig.bank(), 0.05);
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
