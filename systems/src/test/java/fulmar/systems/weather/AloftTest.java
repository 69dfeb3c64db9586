package fulmar.systems.weather;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.weather.Conditions;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.AirProbe;
import fulmar.systems.present.PresentPlugin;
import java.util.DoubleSummaryStatistics;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AloftTest {
  private static final Terrain LAND = Terrain.flat(20);

  /** A ridge 300 m high that runs north and south. */
  private static final Terrain RIDGE =
      Terrain.of(-1024, -1024, 256, (x, _) -> Math.max(1, 300 - 0.4 * Math.abs(x)));

  private static final Vector3dc WING = new Vector3d(4, 0, 0);
  private static final Vector3dc STILL = new Vector3d();

  private static Conditions kind(String name) {
    return name.equals("calm") ? Conditions.calm() : Rig.CONTENT.weather().get(name);
  }

  private static AirProbe probe(Terrain terrain, String kind, double hour) {
    var app = new App();
    Weather.of(app).set(kind(kind));
    Clock.of(app).setTimeOfDay(3600 * hour);
    var air = new AirMass();
    Aloft.describe(Weather.of(app), Clock.of(app), air);
    return new AirProbe(terrain, air);
  }

  /** Returns the air's vertical speeds over a square of some kilometres. */
  private static DoubleSummaryStatistics lift(AirProbe air, double altitude) {
    var lift = new DoubleSummaryStatistics();
    for (int x = 0; x < 4000; x += 50) {
      for (int z = 0; z < 4000; z += 50) {
        air.probe(STILL, new Vector3d(x, altitude, z), WING, altitude - 20, 100);
        lift.accept(air.wind.y);
      }
    }
    return lift;
  }

  private static double swing(AirProbe air, double altitude) {
    DoubleSummaryStatistics lift = lift(air, altitude);
    return lift.getMax() - lift.getMin();
  }

  @Test
  void withNoWeatherTheAirIsPerfectlyStill() {
    assertEquals(0, swing(probe(LAND, "calm", 13), 500));
    assertEquals(0, swing(probe(LAND, "calm", 13), 1500));
  }

  @Test
  void theWindIsTheRunwaysNearTheGroundAndGrowsAboveIt() {
    AirProbe air = probe(LAND, "calm", 13);
    var wind = new Vector3d(6, 0, 0);
    air.probe(wind, new Vector3d(0, 28, 0), WING, 8, 0);
    assertEquals(0, wind.distance(air.wind));
    air.probe(wind, new Vector3d(0, 1020, 0), WING, 1000, 0);
    assertEquals(8.5, air.wind.x, 0.3);
  }

  @Test
  void thermalsRiseByDayOverLandUpToTheClouds() {
    DoubleSummaryStatistics afternoon = lift(probe(LAND, "clear", 14), 600);
    assertEquals(4.3, afternoon.getMax(), 1.2);
    assertTrue(afternoon.getMin() < -0.5);
    assertEquals(0, afternoon.getAverage(), 0.1);
    assertEquals(0, swing(probe(LAND, "clear", 14), 1500));
    assertEquals(0, swing(probe(LAND, "clear", 23), 600));
    assertEquals(0, swing(probe(Terrain.flat(-50), "clear", 14), 600));
  }

  @Test
  void theWindRisesUpASlopeAndSinksBehindIt() {
    AirProbe air = probe(RIDGE, "calm", 13);
    var wind = new Vector3d(8, 0, 0);
    air.probe(wind, new Vector3d(-300, 260, 0), WING, 80, 0);
    assertEquals(2.7, air.wind.y, 0.3);
    air.probe(wind, new Vector3d(300, 260, 0), WING, 80, 0);
    assertTrue(air.wind.y < -1);
    air.probe(wind, new Vector3d(-300, 900, 0), WING, 720, 0);
    assertEquals(0, air.wind.y);
  }

  @Test
  void worseWeatherIsRougherAndCloudIsRougherStill() {
    double fair = swing(probe(LAND, "fair", 23), 300);
    double storm = swing(probe(LAND, "storm", 23), 300);
    assertTrue(fair > 0.3 && storm > 4 * fair, fair + " and " + storm);
    assertTrue(swing(probe(LAND, "storm", 23), 1200) > 1.5 * storm);
  }

  @ParameterizedTest
  @CsvSource({
    "snow, 300, true",
    "snow, 2500, false",
    "storm, 2500, true",
    "storm, 900, false",
    "clear, 3000, false"
  })
  void iceGathersInFreezingCloudOrSnowAndGoesOtherwise(String kind, double high, boolean gathers) {
    WeatherPlugin weather = new WeatherPlugin(Rig.CONTENT.weather());
    try (World world =
        new App()
            .add(new BodyPlugin())
            .add(new PresentPlugin())
            .add(new ControlPlugin())
            .add(new FlightPlugin(Rig.CONTENT, Landscape.of(LAND)))
            .add(weather)
            .start()) {
      world.resource(Weather.class).set(kind(kind));
      long aircraft =
          world.resource(Fleet.class).spawn(world, Rig.WREN, Start.aloft(0, high, 0, 0));
      world.set(aircraft, Aircraft.ICE, 0.2f);
      for (int tick = 0; tick < 1200; tick++) {
        world.tick();
      }
      double gained = world.get(aircraft, Aircraft.ICE) - 0.2;
      assertTrue(gathers ? gained > 0.02 : gained < -0.02, "gained " + gained);
    }
  }
}
