package fulmar.systems.autopilot;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.World;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Skyline;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Spawns aircraft that the autopilot flies or taxis for ever, allocating nothing as it does. */
public final class Traffic {
  private static final int ONE_ON_THE_GROUND_IN = 10;
  private static final int AIRCRAFT_TO_A_LOOP = 24;
  private static final double LOWEST_TOUR = 110;
  private static final double HEIGHT_SPREAD = 500;

  /** Ticks between two fillings of the tanks. */
  private static final int REFUELLING_TICKS = 4096;

  /** One of these aircraft. */
  static final Component TOURING = Component.named("fulmar:touring");

  private Traffic() {}

  /** Does as {@link #fill(World, List, int, long)} with one type. */
  public static long[] fill(World world, Id type, int count, long seed) {
    return fill(world, List.of(type), count, seed);
  }

  /**
   * Spreads aircraft over the whole landscape on loops clear of the terrain, with every tenth
   * taxiing up and down a sealed runway, or a water lane if it floats. They pass through each
   * other.
   *
   * @param types dealt in turn, but for those with no engine
   * @throws IllegalArgumentException if none has an engine
   */
  public static long[] fill(World world, List<Id> types, int count, long seed) {
    List<Id> powered = types.stream().filter(type -> !model(world, type).glider()).toList();
    if (powered.isEmpty()) {
      throw new IllegalArgumentException(
          "Only an aircraft with an engine can fly for ever, and " + types + " has none.");
    }
    var random = new SplittableRandom(seed);
    int each = 1 + count / (AIRCRAFT_TO_A_LOOP * powered.size());
    List<List<Route>> loops =
        powered.stream()
            .map(
                type ->
                    IntStream.range(0, each).mapToObj(_ -> anyLoop(world, type, random)).toList())
            .toList();
    List<List<Route>> taxiways = powered.stream().map(type -> taxiways(world, type)).toList();
    long[] aircraft = new long[count];
    for (int i = 0; i < count; i++) {
      // Those below take their own turns, or some types would never be among them.
      boolean below = i % ONE_ON_THE_GROUND_IN == ONE_ON_THE_GROUND_IN - 1;
      int turn = (below ? i / ONE_ON_THE_GROUND_IN : i - i / ONE_ON_THE_GROUND_IN) % powered.size();
      boolean aloft = !below || taxiways.get(turn).isEmpty();
      List<Route> routes = (aloft ? loops : taxiways).get(turn);
      Route route = routes.get(random.nextInt(routes.size()));
      aircraft[i] =
          spawn(world, powered.get(turn), route, random.nextInt(route.legs().size()), aloft);
    }
    return aircraft;
  }

  private static Route anyLoop(World world, Id type, SplittableRandom random) {
    Terrain terrain = world.resource(Landscape.class).terrain();
    double size = terrain.cells() * Terrain.CELL;
    double wind = world.resource(Wind.class).velocity().length();
    double radius = Performance.of(model(world, type)).turnRadius(HEIGHT_SPREAD, wind);
    double x = terrain.originX() + random.nextDouble(size);
    double z = terrain.originZ() + random.nextDouble(size);
    return loop(
        world,
        type,
        x,
        z,
        radius * random.nextDouble(1.2, 3),
        LOWEST_TOUR + random.nextDouble(HEIGHT_SPREAD));
  }

  private static List<Route> taxiways(World world, Id type) {
    FlightModel model = model(world, type);
    boolean floats = !model.airframe().floats().isEmpty();
    return world.resource(Landscape.class).airports().values().stream()
        .filter(airport -> airport.kind() == (floats ? Airport.Kind.DOCK : Airport.Kind.AIRPORT))
        .flatMap(airport -> airport.runways().stream())
        .filter(runway -> floats || (runway.surface().sealed() && runway.gradient() == 0))
        .filter(runway -> runway.width() >= Suitability.width(model.spec().span()))
        .map(runway -> upAndDown(runway, model.spec().span()))
        .toList();
  }

  static Body refuel(Access access) {
    access.with(TOURING);
    var models = access.resource(FlightModels.class);
    var type = access.reads(Aircraft.TYPE);
    var fuel = access.writes(Aircraft.FUEL);
    return rows -> {
      for (int i = 0; i < rows.count() && rows.tick() % REFUELLING_TICKS == 0; i++) {
        fuel.set(i, (float) models.get(type.get(i)).fuel());
      }
    };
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

  private static Route upAndDown(Runway runway, double span) {
    double radius = Strip.of(Strip.NOWHERE, runway).room(span);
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
    world.add(aircraft, TOURING);
    return aircraft;
  }

  private static FlightModel model(World world, Id type) {
    return world
        .resource(FlightModels.class)
        .get(world.resource(Content.class).aircraft().indexOf(type));
  }
}
