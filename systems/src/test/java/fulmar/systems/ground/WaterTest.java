package fulmar.systems.ground;

import static fulmar.systems.ground.Arrivals.EAST;
import static fulmar.systems.ground.Arrivals.FLEET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Id;
import fulmar.assets.structures.Box;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Landscape;
import fulmar.ecs.FloatField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.sea.Sea;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WaterTest {
  private static final Landscape CALM = Landscape.of(Terrain.flat(-50));
  private static final Landscape SWELL = CALM.withWaves(new Waves(1, 1.4, 46, 0.6));
  private static final String SEAPLANES = "fulmar.systems.ground.Arrivals#seaplanes";
  private static final Id TEAL = Id.base("teal");
  private static final Id PELICAN = Id.base("pelican");

  private static Rig afloat(Landscape sea, Id type) {
    var rig = new Rig(FLEET, sea, 1);
    rig.spawn(type, Start.parked(0, 0, EAST));
    return rig;
  }

  /** Joules for each kilogram. */
  private static double energy(Rig rig) {
    FlightModel model = Arrivals.model(rig);
    Vector3f spin = rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f());
    double turning = new Vector3d(spin).mul(spin).dot(model.inertia()) / model.mass();
    return (rig.velocity().lengthSquared() + turning) / 2 + Atmosphere.GRAVITY * rig.position().y;
  }

  @ParameterizedTest
  @MethodSource(SEAPLANES)
  void floatsAlightWithNoEnergyGainedAndSettleUpright(Id type) {
    try (var rig = new Rig(FLEET, CALM, 1)) {
      Arrivals.arrive(rig, type, new Vector3d(), EAST, 1, false);
      rig.set(Controls.PITCH, 0);
      rig.runUntil(10, rig::onGround);
      double before = energy(rig);
      for (int second = 0; second < 30; second++) {
        rig.run(1);
        assertTrue(energy(rig) <= before + 1e-3, "gained energy in second " + second);
        assertTrue(rig.get(Instruments.HEIGHT) < 0.5, "thrown off in second " + second);
        before = energy(rig);
      }
      assertEquals(Crash.NONE, rig.log().crash());
      assertEquals(Arrival.WATER, rig.log().arrival());
      assertEquals(0, rig.velocity().length(), 1);
      assertEquals(0, rig.velocity().y, 0.02);
      assertEquals(0, rig.bank(), 0.06);
      assertEquals(Pontoon.REST_TRIM, Arrivals.pitch(rig), 0.03);
    }
  }

  @ParameterizedTest
  @MethodSource(SEAPLANES)
  void droppedWithNoWayOnItComesToItsDrawnWaterline(Id type) {
    try (var rig = afloat(CALM, type)) {
      Pontoon main = Arrivals.model(rig).airframe().floats().getFirst();
      rig.tick();
      rig.world.set(rig.aircraft, Pose.POSITION, rig.position().add(0, main.draught(), 0));
      rig.world.set(rig.aircraft, Motion.VELOCITY, 0, -1, 0);
      double start = energy(rig);
      for (int tick = 0; tick < 30 * 120; tick++) {
        rig.tick();
        assertTrue(energy(rig) <= start + 1e-3);
      }
      var attitude = rig.world.get(rig.aircraft, Pose.ORIENTATION, new Quaternionf());
      double keel = rig.position().y + attitude.transform(new Vector3f(main.step())).y;
      assertEquals(-main.draught(), keel, 0.05 * main.draught());
      assertEquals(0, rig.velocity().length(), 0.01);
    }
  }

  @ParameterizedTest
  @MethodSource(SEAPLANES)
  void itClimbsTheHumpPlanesAndFliesOffInASwellAndACrosswind(Id type) {
    try (var rig = afloat(SWELL, type)) {
      rig.world.resource(Wind.class).set(0, 12 * Rig.KNOT);
      FlightModel model = Arrivals.model(rig);
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 1);
      rig.set(Controls.FLAPS, 0.5);
      for (int tick = 0; rig.get(Instruments.HEIGHT) < 5; tick++) {
        assertTrue(
            tick < 100 * 120 && !rig.log().crashed(), () -> rig.velocity() + " " + rig.log());
        float yawing = rig.world.get(rig.aircraft, Motion.SPIN, new Vector3f()).y;
        rig.set(Controls.YAW, 6 * (EAST - rig.get(Instruments.HEADING)) + 4 * yawing);
        Arrivals.hold(rig, rig.get(Instruments.AIRSPEED) < model.stallSpeed(0.5) ? 0.06 : 0.15);
        if (rig.onGround()) {
          assertEquals(EAST, rig.get(Instruments.HEADING), 0.3);
        }
      }
      assertTrue(rig.get(Instruments.AIRSPEED) > model.stallSpeed(0.5));
    }
  }

  @ParameterizedTest
  @MethodSource(SEAPLANES)
  void randomControlsInAHighSeaNeverThrowItFasterThanItCanFly(Id type) {
    var random = new SplittableRandom(type.toString().hashCode());
    try (var rig = afloat(CALM.withWaves(new Waves(1, 1.4, 46, 3)), type)) {
      rig.world.resource(Wind.class).set(1, 25 * Rig.KNOT);
      for (int move = 0; move < 100; move++) {
        for (FloatField axis :
            List.of(Controls.PITCH, Controls.ROLL, Controls.YAW, Controls.BRAKES)) {
          rig.set(axis, random.nextDouble(-1, 1));
        }
        rig.set(Controls.THROTTLE, random.nextDouble(1.5));
        rig.run(1);
        assertTrue(rig.velocity().length() < 1.5 * Arrivals.model(rig).cruiseSpeed());
        assertTrue(!rig.onGround() || rig.log().crashed() || Math.abs(rig.velocity().y) < 6);
        if (rig.log().crashed()) {
          assertTrue(rig.log().crash().inWater());
          rig.spawn(type, Start.parked(0, 0, random.nextDouble(Math.TAU)));
        }
      }
    }
  }

  @Test
  void theHumpRaisesTheNoseAndHoldsItBackMoreThanTheStep() {
    try (var rig = afloat(CALM, TEAL)) {
      double hump = Bottom.of(Arrivals.model(rig)).humpSpeed();
      double resting = rig.position().y;
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 1);
      rig.runUntil(30, () -> rig.velocity().x > hump);
      double nose = Arrivals.pitch(rig);
      double slowly = gainInASecond(rig);
      rig.runUntil(30, () -> rig.velocity().x > 1.9 * hump);
      assertTrue(nose > Arrivals.pitch(rig) + 0.03);
      assertTrue(gainInASecond(rig) > 1.05 * slowly);
      assertTrue(rig.position().y > resting + 0.25);
    }
  }

  private static double gainInASecond(Rig rig) {
    double before = rig.velocity().x;
    rig.run(1);
    return rig.velocity().x - before;
  }

  @ParameterizedTest
  @MethodSource(SEAPLANES)
  void theWaterRudderTurnsItRightRoundInABreeze(Id type) {
    try (var rig = afloat(SWELL, type)) {
      rig.world.resource(Wind.class).set(EAST, 12 * Rig.KNOT);
      double length = Arrivals.model(rig).airframe().hull().length();
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.YAW, 1);
      for (int tick = 0; rig.get(Instruments.HEADING) < 3 * EAST; tick++) {
        assertTrue(tick < 90 * 120, () -> "stuck on " + rig.get(Instruments.HEADING));
        rig.set(Controls.THROTTLE, 0.15 + 0.3 * (3 - rig.velocity().length()));
        rig.tick();
      }
      assertTrue(Math.abs(rig.position().z) < 6 * length, rig.position()::toString);
      assertEquals(Crash.NONE, rig.log().crash());
    }
  }

  @ParameterizedTest
  @MethodSource(SEAPLANES)
  void atAnchorItKeepsItsPlaceAndSwingsIntoTheWind(Id type) {
    try (var rig = afloat(SWELL, type)) {
      rig.world.resource(Wind.class).set(Math.PI, 20 * Rig.KNOT);
      rig.run(150);
      assertEquals(Crash.NONE, rig.log().crash());
      assertEquals(Mooring.ANCHORED, rig.world.get(rig.aircraft, Mooring.STATE));
      assertEquals(0, Arrivals.level(rig.position()), 0.3);
      assertEquals(Math.PI, rig.get(Instruments.HEADING), 0.8);
    }
  }

  @Test
  void itRidesTheWavesThatAreDrawn() {
    try (var rig = afloat(CALM.withWaves(new Waves(1, 1.4, 46, 2)), TEAL)) {
      double resting = rig.position().y;
      double heaving = 0;
      double astray = 0;
      for (int tick = 1; tick <= 60 * 120; tick++) {
        rig.tick();
        Vector3d at = rig.position();
        double surface = rig.world.resource(Sea.class).height(at.x, at.z, tick / 120.0);
        heaving += surface * surface;
        astray += Math.pow(at.y - resting - surface, 2);
      }
      // The floats bridge the waves that are shorter than they are.
      assertEquals(0, Math.sqrt(astray / heaving), 0.3);
    }
  }

  @Test
  void aLoadSinksItDeeper() {
    try (var rig = afloat(CALM, PELICAN)) {
      double light = rig.position().y;
      rig.set(Aircraft.PAYLOAD, rig.get(Aircraft.PAYLOAD) + 4000);
      rig.run(10);
      assertEquals(light - 0.2, rig.position().y, 0.1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"aloe-dock", "cairn-dock"})
  void aMooredSeaplaneStaysAtItsDockAndCastsOffWithTheThrottle(String dock) {
    List<Stand> stands = Rig.island().airports().get(dock).stands();
    try (var rig = new Rig(Rig.island())) {
      rig.world.resource(Wind.class).set(2, 20 * Rig.KNOT);
      for (Stand stand : List.of(stands.getFirst(), stands.getLast())) {
        rig.spawn(stand.span() > 30 ? PELICAN : TEAL, Start.atStand(stand));
        rig.set(Controls.BRAKES, 0);
        Vector3d start = rig.position();
        rig.run(300);
        assertEquals(0, Arrivals.level(rig.position().sub(start)), 0.05);
        assertEquals(0, Trig.wrap(rig.get(Instruments.HEADING) - stand.heading()), 0.06);
        rig.set(Controls.THROTTLE, 0.4);
        rig.run(10);
        assertEquals(Crash.NONE, rig.log().crash());
        assertTrue(rig.position().distance(start) > 15);
        rig.world.despawn(rig.aircraft);
      }
    }
  }

  @Test
  void aSeaplaneThatDriftsInIsHauledOnToTheStand() {
    Stand stand = Rig.island().airports().get("aloe-dock").stands().getFirst();
    try (var rig = new Rig(Rig.island())) {
      var out = new Vector3d(0, 0, -30).rotateY(-stand.heading());
      rig.spawn(
          TEAL, Start.parked(stand.x() + out.x, stand.z() + out.z, stand.heading() + Math.PI));
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 0.15);
      rig.runUntil(60, () -> Arrivals.level(rig.position().sub(stand.x(), 0, stand.z())) < 10);
      rig.set(Controls.THROTTLE, 0);
      rig.run(40);
      assertEquals(Mooring.DOCKED, rig.world.get(rig.aircraft, Mooring.STATE));
      assertEquals(0, Arrivals.level(rig.position().sub(stand.x(), 0, stand.z())), 0.05);
      assertEquals(0, Trig.wrap(rig.get(Instruments.HEADING) - stand.heading()), 0.02);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.12, NONE", "0.7, BUILDING"})
  void aQuayIsBumpedAtAWalkAndHitAtARun(double throttle, Crash expected) {
    var quay = new Building(List.of(new Box(30, 0, 0, 200, 2, -5, 6)));
    try (var rig = afloat(CALM.withBuildings(List.of(quay)), TEAL)) {
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, throttle);
      rig.run(90);
      assertEquals(expected, rig.log().crash());
      assertEquals(25, rig.position().x, 2.5);
    }
  }

  @Test
  void anAmphibianTaxisUpABeachOnItsWheels() {
    try (var rig =
        afloat(Landscape.of(Terrain.of(-400, -400, 100, (x, _) -> 0.05 * x - 5)), PELICAN)) {
      assertEquals(0, rig.get(Aircraft.GEAR_POSITION));
      rig.world.set(rig.aircraft, Controls.GEAR, 1);
      rig.set(Controls.BRAKES, 0);
      rig.set(Controls.THROTTLE, 0.6);
      rig.runUntil(90, () -> rig.position().x > 140);
      assertEquals(0, rig.world.get(rig.aircraft, Instruments.ON_WATER));
      assertEquals(2 + Arrivals.model(rig).parkedHeight(), rig.position().y, 0.15);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pelican, 1, true, 0, WHEELS_IN_WATER",
    "sea:amphibian, 1, true, 0, WHEELS_IN_WATER",
    "teal, 7, false, 0, SEA",
    "teal, 1, false, 0.6, DUG_IN",
    "crane, 5, false, 0, SEA",
    "crane, 1, false, 0.3, DUG_IN"
  })
  void aBadAlightingSaysWhy(String type, double sink, boolean gear, float bank, Crash expected) {
    try (var rig = new Rig(FLEET, CALM, 1)) {
      Arrivals.arrive(rig, Id.parse(type), new Vector3d(), EAST, sink, gear);
      var attitude = rig.world.get(rig.aircraft, Pose.ORIENTATION, new Quaternionf());
      rig.world.set(rig.aircraft, Pose.ORIENTATION, attitude.rotateZ(bank));
      assertEquals(expected, rig.finish(10).crash());
    }
  }

  @ParameterizedTest
  @MethodSource("fulmar.systems.ground.Arrivals#landplanes")
  void aGentleDitchingIsSurvivedAndIsNoLanding(Id type) {
    try (var rig = new Rig(FLEET, SWELL, 1)) {
      Arrivals.arrive(rig, type, new Vector3d(0, 0.3, 0), EAST, 1, false);
      FlightLog log = Arrivals.rollOut(rig);
      assertEquals(Crash.NONE, log.crash());
      assertEquals(Arrival.DITCHED, log.arrival());
      assertFalse(log.landed());
      rig.set(Controls.THROTTLE, 1);
      rig.run(30);
      assertEquals(Crash.NONE, rig.log().crash());
      assertEquals(0, rig.velocity().length(), 1);
    }
  }

  @Test
  void anAlightingIsMeasuredAlongTheLane() {
    Runway lane = Rig.island().airports().get("aloe-dock").runways().getFirst();
    try (var rig = new Rig(Rig.island())) {
      var over = new Vector3d(lane.xAt(200, -7), 0, lane.zAt(200, -7));
      Arrivals.arrive(rig, TEAL, over, lane.heading(), 1, false);
      FlightLog log = Arrivals.rollOut(rig);
      assertEquals(Optional.of(Id.base("aloe-dock")), log.airport());
      assertEquals(7, log.centrelineOffset(), 0.2);
      assertEquals(205, log.touchdownPoint(), 6);
      assertEquals(1, log.touchdownSink(), 0.3);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "wren, aloe-dock, has no floats",
    "teal, aloe, has no wheels",
    "teal, aloe-dock, ''",
    "pelican, aloe, ''",
    "pelican, cairn-dock, ''"
  })
  void aStartNeedsTheRightGear(String type, String field, String objection) {
    Optional<String> said =
        Start.objection(FLEET.world().airports().get(field), FLEET.aircraft().get(type));
    assertEquals(objection.isEmpty(), said.isEmpty());
    assertTrue(said.orElse("").contains(objection));
  }
}
