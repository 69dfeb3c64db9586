package fulmar.systems.sortie;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Id;
import fulmar.assets.terrain.Surface;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.traffic.AirTraffic;
import fulmar.systems.walker.Walker;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Spawns the player at a field, and has the other traffic make room. */
final class Lineup {
  /** Metres short of the field at which a flight in the air begins, and those cleared beyond it. */
  private static final double RUN_IN = 2500;

  /** Metres above the highest land on the way. */
  private static final double CLEARANCE = 300;

  /** Metres about a start in the air, and of the way ahead, that are cleared of traffic. */
  private static final double ROOM_ALOFT = 350;

  private static final double AHEAD_ALOFT = 1500;

  // What is cleared for a take-off: metres of approach, of height, and beside the runway.
  private static final double APPROACH = 1500;
  private static final double HEADROOM = 120;
  private static final double SHOULDER = 15;

  private final World world;
  private final Id type;
  private final AircraftSpec spec;
  private final Airport field;

  Lineup(World world, Id type, Airport field) {
    this.world = world;
    this.type = type;
    this.field = field;
    spec = world.resource(Content.class).aircraft().get(type);
  }

  long spawn(FreeFlight.Outset outset) {
    if (outset == FreeFlight.Outset.AIR) {
      return spawnAt(world, type, aloft());
    }
    boolean onFoot =
        outset == FreeFlight.Outset.STAND && spec.engines().kind() != AircraftSpec.EngineKind.NONE;
    Optional<Stand> stand =
        onFoot ? AirTraffic.standFor(world, field.id(), type) : Optional.empty();
    Start start =
        stand
            .map(Start::atStand)
            .orElseGet(() -> Start.at(field, spec, world.resource(Wind.class)));
    long aircraft = spawnAt(world, type, start);
    if (onFoot) {
      world.set(aircraft, Controls.ENGINES, 0);
      world.set(aircraft, Aircraft.RUNNING, 0);
      Walker.stepOut(world, aircraft);
    }
    if (stand.isEmpty()) {
      clearRunway(aircraft);
    }
    return aircraft;
  }

  static long spawnAt(World world, Id type, Start start) {
    long aircraft = world.resource(Fleet.class).spawnPlayer(world, type, start);
    Vector3d at = world.get(aircraft, Pose.POSITION, new Vector3d());
    double span = world.resource(Content.class).aircraft().get(type).span();
    if (world.get(aircraft, Instruments.ON_GROUND) != 0) {
      AirTraffic.makeRoom(world, (other, itsSpan) -> other.distance(at) < 0.45 * (span + itsSpan));
    } else {
      var way = new Runway(at.x, at.z, start.heading(), AHEAD_ALOFT, 0, at.y, Surface.GRASS);
      AirTraffic.makeRoom(
          world,
          (other, _) ->
              Math.abs(other.y() - at.y) < HEADROOM && isNear(way, other, ROOM_ALOFT, ROOM_ALOFT));
    }
    return aircraft;
  }

  /** Nothing may stand on the runway, or be about to land on it from either end. */
  void clearRunway(long aircraft) {
    if (field.kind() == Airport.Kind.CARRIER || world.get(aircraft, Instruments.ON_GROUND) == 0) {
      return;
    }
    Runway runway = field.runways().getFirst();
    double half = Math.max(runway.width(), spec.span()) / 2;
    AirTraffic.makeRoom(
        world,
        (other, _) -> {
          double height = other.y() - runway.elevationAt(runway.along(other.x(), other.z()));
          return height < HEADROOM && isNear(runway, other, APPROACH, half + SHOULDER);
        });
  }

  private static boolean isNear(Runway way, Vector3dc place, double beyond, double aside) {
    double along = way.along(place.x(), place.z());
    return along > -beyond
        && along < way.length() + beyond
        && Math.abs(way.across(place.x(), place.z())) < aside;
  }

  private Start aloft() {
    Runway main = world.resource(Airports.class).runways(field.id()).getFirst();
    Vector3dc wind = world.resource(Wind.class).velocity();
    boolean turned =
        !main.way().lands()
            || (main.way() == Runway.Way.BOTH
                && wind.dot(main.directionX(), 0, main.directionZ()) > 0);
    Runway end = turned ? main.reciprocal() : main;
    Skyline skyline = world.resource(Skyline.class);
    double top = 0;
    for (double along = -RUN_IN; along < end.length() + RUN_IN; along += Skyline.MARGIN) {
      top = Math.max(top, skyline.ceiling(end.xAt(along, 0), end.zAt(along, 0)));
    }
    boolean glider = spec.engines().kind() == AircraftSpec.EngineKind.NONE;
    double height = top + (glider ? Fleet.TOW_HEIGHT : CLEARANCE);
    return Start.aloft(end.xAt(-RUN_IN, 0), height, end.zAt(-RUN_IN, 0), end.heading());
  }
}
