package fulmar.systems.sea;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Entity;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Start;
import fulmar.systems.ground.GroundPlugin;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.internal.Trail;
import fulmar.systems.weather.Weather;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Open sea, with land to the east of x = 1000. */
class SeaTest {
  private static final Landscape COAST =
      Landscape.of(Terrain.of(0, -800, 200, (x, _) -> x < 1000 ? -30 : 0.5))
          .withWaves(new Waves(1, 0, 46, 1.1));

  private final World world = start();
  private final Sea sea = world.resource(Sea.class);
  private final Wakes wakes = world.resource(Wakes.class);

  private static World start() {
    return new App()
        .threads(1)
        .add(new BodyPlugin())
        .add(new PresentPlugin())
        .add(new ControlPlugin())
        .add(new FlightPlugin(Rig.CONTENT, COAST))
        .add(new GroundPlugin())
        .add(new SeaPlugin())
        .start();
  }

  @AfterEach
  void close() {
    world.close();
  }

  private void frame() {
    world.tick();
    world.tick();
    world.present(2 * world.tickSeconds(), 0);
  }

  private List<Trail> trails() {
    return IntStream.range(0, Wakes.CAPACITY)
        .mapToObj(wakes::trail)
        .filter(trail -> trail.count() > 0)
        .toList();
  }

  private long hull() {
    return world.spawn(Visible.showing(Prefab.named("test:boat"), -1).with(Wake.HULL));
  }

  private void sail(long hull, double fromX, double y, double seconds) {
    for (int i = 0; i <= 60 * seconds; i++) {
      world.set(hull, Pose.POSITION, fromX + i / 6.0, y, 0);
      frame();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fog", "storm"})
  void theSurfaceIsTheLandscapesWavesAsHighAsTheWeatherMakesThem(String name) {
    Conditions conditions = Rig.CONTENT.weather().get(name);
    world.resource(Weather.class).set(conditions);
    double scale = conditions.get(Element.WAVES);
    double squares = 0;
    for (int i = 0; i < 2000; i++) {
      double height = sea.height(i * 0.37, i * 11.3, i);
      assertEquals(COAST.waves().height(i * 0.37, i * 11.3, i, scale), height, 1e-6);
      assertTrue(Math.abs(height) < sea.highest());
      squares += height * height;
    }
    assertEquals(1.1 * scale, 4 * Math.sqrt(squares / 2000), 0.1 * scale);
  }

  @Test
  void theNormalLeansDownhill() {
    var normal = new Vector3d();
    for (int z = 0; z < 100; z++) {
      sea.normal(5, z, 3, normal);
      double rise = (sea.height(5, z + 0.01, 3) - sea.height(5, z, 3)) / 0.01;
      assertEquals(rise, -normal.z / normal.y, 0.02);
    }
  }

  @Test
  void aHullLeavesAWakeAlongItsTrackThatFadesOnceItIsGone() {
    long hull = hull();
    sail(hull, 0, 0, 10);
    Trail trail = trails().getFirst();
    assertEquals(100, trail.x(0), 1e-6);
    assertEquals(100, trail.behind(trail.count() - 1), 1e-3);
    assertEquals(10, trail.velocityX(3), 0.01);
    world.despawn(hull);
    for (int i = 0; i < 60 * (Wakes.lasting(8) - 1); i++) {
      frame();
    }
    assertEquals(1, trails().size());
    IntStream.range(0, 120).forEach(_ -> frame());
    assertEquals(List.of(), trails());
  }

  @Test
  void aHullInTheAirOrOnLandLeavesNone() {
    sail(hull(), 0, 5, 1);
    sail(hull(), 1200, 0.5, 1);
    assertEquals(List.of(), trails());
  }

  @Test
  void aHullThatIsPutElsewhereDrawsNoWakeBetween() {
    long hull = hull();
    sail(hull, 0, 0, 2);
    sail(hull, 500, 0, 2);
    assertEquals(2, trails().size());
    trails().forEach(trail -> assertEquals(20, trail.behind(trail.count() - 1), 1e-3));
  }

  @Test
  void moreWakesThanThereIsRoomForAreLeftOut() {
    for (int source = 1; source < 2 * Wakes.CAPACITY; source++) {
      wakes.lay(source, 0, source, 0, 8, 2, 1);
    }
    assertEquals(Wakes.CAPACITY, trails().size());
    assertThrows(IllegalArgumentException.class, () -> wakes.lay(1, 0, 0, 0, 0, 2, 1));
    assertThrows(IllegalArgumentException.class, () -> wakes.lay(Entity.NONE, 0, 0, 0, 8, 2, 1));
  }

  @Test
  void anAircraftMarksTheSeaWhenItSkimsAndSplashesOnceWhenItDitches() {
    long aircraft = world.resource(Fleet.class).spawn(world, Rig.WREN, Start.aloft(0, 30, 0, 0));
    frame();
    assertEquals(List.of(), trails());
    for (int i = 0; i < 600 && !world.has(aircraft, Aircraft.CRASHED); i++) {
      world.set(aircraft, Motion.VELOCITY, 0, -6, -40);
      frame();
    }
    IntStream.range(0, 60).forEach(_ -> frame());
    assertEquals(List.of(false, true), trails().stream().map(Trail::isSplash).toList());
    assertTrue(trails().getFirst().behind(trails().getFirst().count() - 1) > 20);
  }
}
