package fulmar.systems.autopilot;

import static fulmar.systems.flight.Rig.ALOE;
import static fulmar.systems.flight.Rig.WREN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Snapshot;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.ground.FlightLog;
import fulmar.systems.ground.Tailhook;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutopilotTest {
  private static void assertGoodLanding(FlightLog log, Id airport) {
    assertTrue(log.landed(), log.toString());
    assertEquals(Optional.of(airport), log.airport());
    assertTrue(log.touchdownSink() < 1.2, log.toString());
    assertTrue(log.centrelineOffset() < 4, log.toString());
  }

  private static long circuitHash(int threads) {
    try (var rig = new Rig(Rig.CONTENT, Rig.island(), threads)) {
      rig.spawn(WREN, Start.at(Rig.island().airports().get(ALOE), rig.world.resource(Wind.class)));
      Autopilot.flyTo(rig.world, rig.aircraft, ALOE);
      assertGoodLanding(rig.finish(400), ALOE);
      // Enough aircraft for several chunks, so that the threads really share the work.
      Traffic.fill(rig.world, WREN, 800, 1);
      rig.run(0.5);
      return rig.world.stateHash();
    }
  }

  @Test
  void aCircuitLandsInTheSameStateOnAnyNumberOfThreads() {
    long alone = circuitHash(1);
    assertEquals(alone, circuitHash(2));
    assertEquals(alone, circuitHash(7));
  }

  @ParameterizedTest
  @CsvSource({"170,12", "350,12", "260,15", "80,25"})
  void aCircuitLandsInWind(double from, double knots) {
    try (var rig = new Rig(Rig.island())) {
      Wind wind = rig.world.resource(Wind.class);
      wind.set(Math.toRadians(from), knots * Rig.KNOT);
      rig.spawn(WREN, Start.at(Rig.island().airports().get(ALOE), wind));
      Autopilot.flyTo(rig.world, rig.aircraft, ALOE);
      assertGoodLanding(rig.finish(600), ALOE);
    }
  }

  @Test
  void fliesOverAHillToAnotherField() {
    Airport far = Rig.airport("far", new Runway(9000, 2000, 0.3, 1200, 30, 10, Surface.DIRT));
    Terrain terrain =
        Terrain.of(-2000, -3000, 1600, (x, _) -> 10 + Math.max(0, 260 - 0.3 * Math.abs(x - 5500)));
    try (var rig = new Rig(Landscape.of(terrain, Rig.FIELD, far))) {
      rig.spawn(WREN, Start.onRunway(Rig.RUNWAY));
      Autopilot.flyTo(rig.world, rig.aircraft, far.id());
      assertGoodLanding(rig.finish(900), far.id());
    }
  }

  @Test
  void theKeyBringsItToTheNearestFieldFromAnywhereAloft() {
    var random = new SplittableRandom(3);
    for (int i = 0; i < (Boolean.getBoolean("fulmar.full") ? 60 : 5); i++) {
      try (var rig = new Rig(Rig.island())) {
        double x = random.nextDouble(-4000, 4000);
        double z = random.nextDouble(7000, 13_000);
        double y = rig.world.resource(Skyline.class).ceiling(x, z) + random.nextDouble(150, 700);
        rig.spawnPlayer(Start.aloft(x, y, z, random.nextDouble(Math.TAU)));
        rig.input.tap(FlyingActions.AUTOPILOT);
        Airport nearest =
            Rig.island().airports().values().stream()
                .filter(airport -> airport.kind() == Airport.Kind.AIRPORT)
                .min(
                    Comparator.comparingDouble(
                        airport -> {
                          Runway main = airport.runways().getFirst();
                          return Math.hypot(
                              main.along(x, z) - main.length() / 2, main.across(x, z));
                        }))
                .orElseThrow();
        assertGoodLanding(rig.finish(1200), nearest.id());
      }
    }
  }

  @Test
  void linesUpFromTheWrongEndOfTheGrassBesideTheRunway() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawn(WREN, Start.parked(2900, 80, 1));
      Autopilot.flyTo(rig.world, rig.aircraft, Rig.FIELD.id());
      rig.runUntil(120, () -> !rig.onGround());
      assertTrue(
          Rig.RUNWAY.contains(rig.position().x, rig.position().z), rig.position().toString());
      assertGoodLanding(rig.finish(600), Rig.FIELD.id());
    }
  }

  @Test
  void goesAroundWhenThrownOffTheCentreline() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawn(WREN, Start.aloft(-2000, 130, 0, Math.PI / 2));
      Autopilot.flyTo(rig.world, rig.aircraft, Rig.FIELD.id());
      rig.runUntil(100, () -> rig.get(Instruments.HEIGHT) < 10);
      rig.world.set(rig.aircraft, Pose.POSITION, rig.position().add(0, 0, 60));
      FlightLog log = rig.finish(600);
      assertGoodLanding(log, Rig.FIELD.id());
      assertTrue(log.seconds() > 180, log.toString());
    }
  }

  @Test
  void touchingTheStickTakesOver() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawnPlayer(Start.aloft(0, 500, 0, 0));
      rig.input.tap(FlyingActions.AUTOPILOT);
      rig.run(1);
      assertTrue(rig.world.has(rig.aircraft, Autopilot.ENGAGED));
      rig.input.tap(FlyingActions.ROLL);
      rig.tick();
      assertFalse(rig.world.has(rig.aircraft, Autopilot.ENGAGED));
    }
  }

  @ParameterizedTest
  @CsvSource({"skua, 240, 0", "wren, 60, -35", "swan, 190, -30"})
  void takesOverAtSpeedOrInADive(String type, float speed, float climb) {
    try (var rig = new Rig(Rig.island())) {
      rig.spawn(Id.base(type), Start.aloft(-6000, 900, 12_000, 0));
      rig.world.set(rig.aircraft, Motion.VELOCITY, 0, climb, -speed);
      Autopilot.flyTo(rig.world, rig.aircraft, Id.base("bracken"));
      assertGoodLanding(rig.finish(1200), Id.base("bracken"));
    }
  }

  @Test
  void glidesHomeWhenTheEnginesStop() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawn(Id.base("crane"), Start.aloft(-14_000, 1700, 3000, Math.PI / 2));
      Autopilot.flyTo(rig.world, rig.aircraft, Rig.FIELD.id());
      rig.run(10);
      rig.world.set(rig.aircraft, Aircraft.FAILED_ENGINES, 3);
      assertGoodLanding(rig.finish(900), Rig.FIELD.id());
    }
  }

  @Test
  void aBolterGoesRoundAndCatchesAWireTheNextTime() {
    try (var rig = new Rig(Rig.island())) {
      Id carrier = Id.base("carrier");
      launchFromTheCarrier(rig);
      rig.runUntil(400, () -> phase(rig) == FlightPhase.APPROACH);
      rig.runUntil(
          200,
          () -> {
            // The hook skips every wire.
            rig.set(Aircraft.HOOK_POSITION, 0);
            return phase(rig) == FlightPhase.GOING_AROUND;
          });
      assertEquals(Tailhook.BOLTING, rig.world.get(rig.aircraft, Tailhook.STATE));
      FlightLog log = rig.finish(900);
      assertEquals(Optional.of(carrier), log.airport(), log.toString());
      assertTrue(log.wire() > 0, log.toString());
    }
  }

  private static void launchFromTheCarrier(Rig rig) {
    Id skua = Id.base("skua");
    Airport carrier = Rig.island().airports().get("carrier");
    rig.spawn(
        skua, Start.at(carrier, Rig.CONTENT.aircraft().get(skua), rig.world.resource(Wind.class)));
    Autopilot.flyTo(rig.world, rig.aircraft, carrier.id());
  }

  private static FlightPhase phase(Rig rig) {
    return FlightPhase.of(rig.world.get(rig.aircraft, Autopilot.PHASE));
  }

  @ParameterizedTest
  @CsvSource({
    "skua, carrier",
    "puffin, snowcap",
    "pipit, bracken-ridge",
    "pelican, cairn-dock",
    "teal, aloe-dock",
    "heron, harbour",
    "swan, cairn"
  })
  void takesOffAgainFromWhereItHasStopped(String name, String field) {
    try (var rig = new Rig(Rig.island())) {
      Id type = Id.base(name);
      Airport airport = Rig.island().airports().get(field);
      rig.spawn(
          type,
          Start.at(airport, Rig.CONTENT.aircraft().get(type), rig.world.resource(Wind.class)));
      Autopilot.flyTo(rig.world, rig.aircraft, airport.id());
      rig.runUntil(900, () -> phase(rig) == FlightPhase.STOPPED);
      Autopilot.flyTo(rig.world, rig.aircraft, airport.id());
      rig.runUntil(300, () -> rig.get(Instruments.HEIGHT) > 100);
      assertFalse(rig.log().crashed());
    }
  }

  @Test
  void aSearchThatIsRestoredHalfWayFindsTheSameRoute() {
    Airport from = Rig.island().airports().get("harbour");
    try (var rig = new Rig(Rig.island());
        var other = new Rig(Rig.island())) {
      rig.spawn(WREN, Start.at(from, rig.world.resource(Wind.class)));
      Autopilot.flyTo(rig.world, rig.aircraft, Id.base("snowcap"));
      rig.run(3 / 120.0);
      assertEquals(FlightPhase.PLANNING, phase(rig));
      other.world.restore(Snapshot.fromBytes(rig.world.snapshot().toBytes()));
      rig.run(5);
      other.run(5);
      assertEquals(FlightPhase.TAKING_OFF, phase(rig));
      assertEquals(rig.world.stateHash(), other.world.stateHash());
    }
  }

  @Test
  void withNoFieldThatSuitsItHoldsItsHeadingAndHeight() {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.spawn(Id.base("teal"), Start.aloft(0, 500, 0, 0));
      Autopilot.flyTo(rig.world, rig.aircraft, Rig.FIELD.id());
      rig.run(30);
      assertFalse(rig.world.has(rig.aircraft, Autopilot.ENGAGED));
      assertTrue(rig.world.has(rig.aircraft, Holds.HOLDS));
      assertEquals(500, rig.position().y, 5);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pipit", "heron", "swan"})
  void taxisRoundCornersAndStopsAtTheEnd(String type) {
    try (var rig = new Rig(Rig.PLAIN)) {
      rig.world.resource(Wind.class).set(0, 12 * Rig.KNOT);
      rig.spawn(Id.base(type), Start.parked(100, 0, Math.PI / 2));
      Autopilot.taxi(
          rig.world,
          rig.aircraft,
          List.of(
              new Waypoint(100, 0, 0, 0),
              new Waypoint(300, 0, 0, 0),
              new Waypoint(300, 0, 150, 0),
              new Waypoint(100, 0, 150, 0)));
      rig.runUntil(200, () -> rig.position().z > 100);
      assertEquals(300, rig.position().x, 4);
      rig.runUntil(200, () -> phase(rig) == FlightPhase.STOPPED);
      rig.run(3);
      assertEquals(0, Math.hypot(rig.position().x - 100, rig.position().z - 150), 2);
      assertEquals(0, rig.velocity().length(), 0.05);
    }
  }

  @Test
  void trafficKeepsGoingWithATenthOnTheGround() {
    try (var rig = new Rig(Rig.island())) {
      long[] traffic = Traffic.fill(rig.world, Rig.CONTENT.aircraft().ids(), 150, 5);
      rig.run(Boolean.getBoolean("fulmar.full") ? 900 : 90);
      int grounded = 0;
      for (long aircraft : traffic) {
        rig.aircraft = aircraft;
        assertFalse(rig.log().crashed(), rig.position() + ": " + rig.log());
        assertTrue(rig.velocity().length() > 1.5, rig.position().toString());
        grounded += rig.onGround() ? 1 : 0;
      }
      assertEquals(15, grounded);
    }
  }
}
