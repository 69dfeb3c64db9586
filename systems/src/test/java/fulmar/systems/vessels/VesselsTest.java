package fulmar.systems.vessels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Catalog;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.VesselKind;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.daytime.DaytimePlugin;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.present.Camera;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import fulmar.systems.sea.SeaPlugin;
import fulmar.systems.sea.Wakes;
import fulmar.systems.sea.internal.Trail;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class VesselsTest {
  private static final SeaRoute ROUTE = Rig.CONTENT.seaRoutes().get("carrier-tender");

  private static App app(double bed) {
    Landscape landscape = Landscape.of(Terrain.flat(bed)).withWaves(new Waves(1, 0, 46, 1.1));
    return new App()
        .threads(1)
        .add(new BodyPlugin())
        .add(new PresentPlugin())
        .add(new ControlPlugin())
        .add(new FlightPlugin(Rig.CONTENT, landscape))
        .add(new DaytimePlugin())
        .add(new SeaPlugin());
  }

  private static World start(double bed) {
    var routes = Catalog.of("sea route", new LinkedHashMap<>(Map.of(ROUTE.id(), ROUTE)));
    World world = app(bed).add(new VesselsPlugin(routes)).start();
    world.resource(Camera.class).place(ROUTE.x(0), 20, ROUTE.z(0), 0, 0);
    return world;
  }

  private static void run(World world, int frames, int ticks) {
    for (int frame = 0; frame < frames; frame++) {
      IntStream.range(0, ticks).forEach(_ -> world.tick());
      world.present(ticks * world.tickSeconds(), 0);
    }
  }

  private static List<Vector3d> places(World world) {
    List<Vector3d> places = new ArrayList<>();
    Query query = world.query();
    query.with(VesselsPlugin.VESSEL);
    var position = query.reads(Visible.POSITION);
    query.forEach(
        rows ->
            IntStream.range(0, rows.count())
                .forEach(i -> places.add(position.get(i, new Vector3d()))));
    return places;
  }

  @Test
  void aVesselHasItsWholeWakeInTheFirstFrame() {
    try (World world = start(-30)) {
      run(world, 1, 1);
      Trail trail = world.resource(Wakes.class).trail(0);
      assertEquals(0, places(world).getFirst().x - trail.x(0), 1e-6);
      double whole = ROUTE.speed() * Wakes.lasting(VesselKind.LAUNCH.length());
      assertEquals(whole, trail.behind(trail.count() - 1), 0.05 * whole);
    }
  }

  @Test
  void itsPlaceDependsOnTheTimeAndNotOnTheFrames() {
    try (World smooth = start(-30);
        World jerky = start(-30)) {
      run(smooth, 300, 2);
      run(jerky, 2, 300);
      assertEquals(places(smooth), places(jerky));
      double along = ROUTE.vessels().getFirst().start() + 5 * ROUTE.speed();
      assertEquals(ROUTE.x(along), places(jerky).getFirst().x, 0.2);
    }
  }

  @Test
  void aBoatRidesTheSharedWaves() {
    try (World world = start(-30)) {
      run(world, 1, 1);
      world.resource(Camera.class).place(places(world).getFirst(), new Quaternionf());
      double highest = 0;
      for (int i = 0; i < 40; i++) {
        run(world, 1, 30);
        Vector3d at = places(world).getFirst();
        double sea = world.resource(Sea.class).height(at.x, at.z, (world.ticks() - 1) / 120.0);
        assertEquals(sea, at.y, 0.28);
        highest = Math.max(highest, Math.abs(at.y));
      }
      assertTrue(highest > 0.3, "highest: " + highest);
    }
  }

  @Test
  void aRouteThatWouldRunAgroundIsNotSailed() {
    try (World world = start(-1)) {
      run(world, 1, 1);
      assertEquals(List.of(), places(world));
    }
  }

  @Test
  void vesselsLeaveNoMarkOnTheSimulation() {
    try (World with = start(-30);
        World without = app(-30).start()) {
      run(with, 10, 2);
      run(without, 10, 2);
      assertEquals(without.stateHash(), with.stateHash());
    }
  }
}
