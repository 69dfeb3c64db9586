package fulmar.systems.autopilot;

import fulmar.assets.Content;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Skyline;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Spawns aircraft that the autopilot flies or taxis for ever, allocating nothing as it does. */
public final class Traffic {
  private static final int ONE_ON_THE_GROUND_IN = 10;
  private static final int AIRCRAFT_TO_A_LOOP = 24;
  private static final double LOWEST_TOUR = 110;
  private static final double HEIGHT_SPREAD = 500;

  /** The share of a runway's width that a taxiing aircraft's turns take up. */
  private static final double TAXI_WIDTH = 0.7;

  private Traffic() {}

  /**
   * Spreads aircraft over the whole landscape on loops clear of the terrain, with every tenth
   * taxiing up and down a sealed runway. They pass through each other.
   */
  public static long[] fill(World world, Id type, int count, long seed) {
    Landscape landscape = world.resource(Landscape.class);
    Terrain terrain = landscape.terrain();
    double size = terrain.cells() * Terrain.CELL;
    double radius =
        Performance.of(model(world, type))
            .turnRadius(HEIGHT_SPREAD, world.resource(Wind.class).velocity().length());
    var random = new SplittableRandom(seed);
    List<Route> loops = new ArrayList<>();
    for (int i = 0; i <= count / AIRCRAFT_TO_A_LOOP; i++) {
      double x = terrain.originX() + random.nextDouble(size);
      double z = terrain.originZ() + random.nextDouble(size);
      loops.add(
          loop(
              world,
              type,
              x,
              z,
              radius * random.nextDouble(1.2, 4),
              LOWEST_TOUR + random.nextDouble(HEIGHT_SPREAD)));
    }
    List<Route> taxiways =
        landscape.airports().values().stream()
            .flatMap(airport -> airport.runways().stream())
            .filter(runway -> runway.surface().sealed() && runway.gradient() == 0)
            .map(Traffic::upAndDown)
            .toList();
    long[] aircraft = new long[count];
    for (int i = 0; i < count; i++) {
      boolean aloft = i % ONE_ON_THE_GROUND_IN < ONE_ON_THE_GROUND_IN - 1 || taxiways.isEmpty();
      List<Route> routes = aloft ? loops : taxiways;
      Route route = routes.get(random.nextInt(routes.size()));
      aircraft[i] = spawn(world, type, route, random.nextInt(route.legs().size()), aloft);
    }
    return aircraft;
  }

  /**
   * Spawns one aircraft that circles a point clockwise, starting due south of it.
   *
   * @param altitude the lowest that it flies; it rises where the terrain does
   */
  public static long tour(
      World world, Id type, double x, double z, double radius, double altitude) {
    return spawn(world, type, loop(world, type, x, z, radius, altitude), 0, true);
  }

  private static Route loop(
      World world, Id type, double x, double z, double radius, double altitude) {
    var track = new Track();
    track.start(x, z + radius, -Math.PI / 2);
    track.turn(1, radius, Math.TAU);
    var survey = new Survey(world.resource(Skyline.class));
    return new Route(
        Profile.tour(track.legs(), altitude, Performance.of(model(world, type)), survey), true);
  }

  private static Route upAndDown(Runway runway) {
    double radius = TAXI_WIDTH * runway.width() / 2;
    var track = new Track();
    track.start(
        runway.xAt(runway.width(), -radius), runway.zAt(runway.width(), -radius), runway.heading());
    for (int side = 0; side < 2; side++) {
      track.straight(runway.length() - 2 * runway.width());
      track.turn(1, radius, Math.PI);
    }
    return new Route(
        track.legs().stream().map(leg -> leg.flown(0, Groundwork.TURNING_SPEED)).toList(), true);
  }

  private static long spawn(World world, Id type, Route route, int index, boolean aloft) {
    Leg leg = route.legs().get(index);
    var start = new Start(leg.x(), leg.y(), leg.z(), leg.heading(), aloft);
    long aircraft = world.resource(Fleet.class).spawn(world, type, start);
    Autopilot.follow(
        world, aircraft, route, aloft ? FlightPhase.EN_ROUTE : FlightPhase.TAXIING, index);
    return aircraft;
  }

  private static FlightModel model(World world, Id type) {
    return world
        .resource(FlightModels.class)
        .get(world.resource(Content.class).aircraft().indexOf(type));
  }
}
