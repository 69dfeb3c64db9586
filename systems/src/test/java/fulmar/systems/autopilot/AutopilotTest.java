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
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.ground.FlightLog;
import java.util.Comparator;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  @ParameterizedTest
  @CsvSource({
    "test:taildragger,0",
    "test:taildragger,8",
    "test:twin,12",
    "test:airliner,0",
    "test:airliner,12"
  })
  void otherAircraftNeedNoTuning(String type, double crosswindKnots) {
    try (var rig = new Rig(Rig.withTestFleet(), Rig.PLAIN, 1)) {
      rig.world.resource(Wind.class).set(0, crosswindKnots * Rig.KNOT);
      rig.spawn(Id.parse(type), Start.onRunway(Rig.RUNWAY));
      Autopilot.flyTo(rig.world, rig.aircraft, Rig.FIELD.id());
      assertGoodLanding(rig.finish(900), Rig.FIELD.id());
      assertTrue(Rig.RUNWAY.contains(rig.position().x, rig.position().z));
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

  @Test
  void trafficKeepsGoingWithATenthOnTheGround() {
    try (var rig = new Rig(Rig.island())) {
      long[] traffic = Traffic.fill(rig.world, WREN, 100, 5);
      rig.run(Boolean.getBoolean("fulmar.full") ? 900 : 90);
      int grounded = 0;
      for (long aircraft : traffic) {
        rig.aircraft = aircraft;
        assertFalse(rig.log().crashed(), rig.log().toString());
        assertTrue(rig.velocity().length() > 2);
        grounded += rig.onGround() ? 1 : 0;
      }
      assertEquals(10, grounded);
    }
  }
}
