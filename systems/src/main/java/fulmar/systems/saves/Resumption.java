package fulmar.systems.saves;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.daytime.Clock;
import fulmar.systems.economy.Shop;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Rest;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.mission.Missions;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Bookmark.Place;
import fulmar.systems.progress.Bookmark.Stance;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.Walker;
import fulmar.systems.weather.Weather;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Puts a player back at a bookmark, or as near to it as this world and its content allow. */
final class Resumption {
  /** Metres by which the ground may have changed under a parked aircraft, or a swell lifted one. */
  private static final double SAME_GROUND = 4;

  /** A flight resumes with nothing in its way for these metres, so that hands can find the keys. */
  private static final double CLEAR_AHEAD = 1500;

  /** Metres above the trees and the roofs. */
  private static final double CLEARANCE = 40;

  /** Metres: a place further out or higher than these is no place in the world. */
  private static final double FURTHEST = 1e6;

  private static final double HIGHEST = 15_000;

  private final World world;
  private final Bookmark bookmark;
  private final Content content;
  private final Catalog<Airport> airports;
  private final Floors floors;

  /** The saved type, unless its mod has gone, or a mission only lent it. */
  private final Id type;

  private final AircraftSpec spec;

  Resumption(World world, Bookmark bookmark) {
    this.world = world;
    this.bookmark = bookmark;
    content = world.resource(Content.class);
    airports = world.resource(Landscape.class).airports();
    floors = world.resource(Floors.class);
    boolean installed = content.aircraft().find(bookmark.aircraft()).isPresent();
    var shop = new Shop(content.aircraft(), world.resource(Profile.class));
    boolean kept =
        installed
            && (bookmark.mission() == null
                || shop.owns(content.aircraft().indexOf(bookmark.aircraft())));
    type = kept ? bookmark.aircraft() : Career.FIRST_AIRCRAFT;
    spec = content.aircraft().get(type);
  }

  void run() {
    Sorties.clear(world);
    setScene();
    Missions missions = world.resource(Missions.class);
    Optional<MissionSpec> mission = Optional.ofNullable(bookmark.mission()).flatMap(missions::find);
    if (mission.isPresent()) {
      missions.begin(world, mission.get().id());
      return;
    }
    Start field = atField();
    Optional<Start> place = atPlace();
    long aircraft = Sorties.beginAt(world, type, place.orElse(field));
    world.resource(Fleet.class).restartAt(world, aircraft, field);
    if (place.isPresent()) {
      float full = world.get(aircraft, Aircraft.FUEL);
      world.set(aircraft, Aircraft.FUEL, Math.clamp((float) bookmark.fuel(), 0, full));
      Place pilot = bookmark.pilot();
      if (pilot != null && isInWorld(pilot) && world.get(aircraft, Instruments.ON_GROUND) != 0) {
        stand(aircraft, pilot);
      }
    }
  }

  private void setScene() {
    Clock clock = world.resource(Clock.class);
    clock.setDay(bookmark.day());
    clock.setTimeOfDay(bookmark.timeOfDay());
    Weather weather = world.resource(Weather.class);
    content.weather().find(bookmark.weather()).ifPresent(weather::set);
    weather.setChangeable(bookmark.weatherChanges());
    // Now, and not at the next tick: the aircraft is trimmed for it.
    Wind wind = world.resource(Wind.class);
    wind.set(weather.get(Element.WIND_FROM), weather.get(Element.WIND_SPEED));
    wind.release();
    Stream.of(AssistLevel.values())
        .filter(level -> level.name().equalsIgnoreCase(bookmark.assists()))
        .forEach(world.resource(Assists.class)::set);
  }

  private Optional<Start> atPlace() {
    Place place = bookmark.place();
    if (bookmark.stance() == Stance.WRECKED
        || !type.equals(bookmark.aircraft())
        || !isInWorld(place)) {
      return Optional.empty();
    }
    if (bookmark.stance() == Stance.FLYING) {
      return Optional.of(aloft(place));
    }
    FlightModel model = world.resource(FlightModels.class).get(content.aircraft().indexOf(type));
    Rest rest = Rest.of(model, floors, place.x(), place.z(), place.heading());
    boolean ditched = rest.afloat() && model.airframe().floats().isEmpty();
    return ditched || Math.abs(rest.position().y - place.y()) > SAME_GROUND
        ? Optional.empty()
        : Optional.of(Start.parked(place.x(), place.z(), place.heading()));
  }

  private static boolean isInWorld(Place place) {
    return Math.abs(place.x()) < FURTHEST && Math.abs(place.z()) < FURTHEST;
  }

  private Start aloft(Place place) {
    Skyline skyline = world.resource(Skyline.class);
    double height = Math.min(place.y(), HIGHEST);
    for (double ahead = 0; ahead <= CLEAR_AHEAD; ahead += Skyline.MARGIN) {
      double x = place.x() + ahead * StrictMath.sin(place.heading());
      double z = place.z() - ahead * StrictMath.cos(place.heading());
      height = Math.max(height, skyline.ceiling(x, z) + Skyline.CLUTTER + CLEARANCE);
    }
    return Start.aloft(place.x(), height, place.z(), place.heading());
  }

  /** At the saved airport or the nearest other that the type can leave; with none, in the air. */
  private Start atField() {
    Place place = bookmark.place();
    return airports.values().stream()
        .filter(airport -> Start.objection(airport, spec).isEmpty())
        .min(
            Comparator.comparing((Airport airport) -> !hasRoom(airport))
                .thenComparing(airport -> !airport.id().equals(bookmark.airport()))
                .thenComparingDouble(airport -> Tracker.distance(airport, place.x(), place.z())))
        .map(airport -> Start.at(airport, spec, world.resource(Wind.class)))
        .orElseGet(() -> aloft(new Place(0, 0, 0, 0)));
  }

  /** A runway will do if it is as long as one of those that the type is based at. */
  private boolean hasRoom(Airport airport) {
    if (airport.kind() == Airport.Kind.CARRIER) {
      return Airframe.of(spec).hook().isPresent();
    }
    double needed =
        Stream.of(spec.home(), spec.away())
            .flatMap(base -> base.flatMap(airports::find).stream())
            .filter(base -> base.kind() != Airport.Kind.CARRIER)
            .mapToDouble(Resumption::length)
            .min()
            .orElseGet(
                () -> airports.values().stream().mapToDouble(Resumption::length).max().orElse(0));
    return airport.kind() == Airport.Kind.DOCK || length(airport) >= needed;
  }

  private static double length(Airport airport) {
    return airport.runways().getFirst().length();
  }

  private void stand(long aircraft, Place pilot) {
    var feet = new Vector3d(pilot.x(), Math.min(pilot.y(), HIGHEST), pilot.z());
    double heading = pilot.heading();
    Placement ship = floors.charted(pilot.x(), pilot.z());
    if (ship != null) {
      ship.toWorld(feet);
      heading += ship.turn();
    }
    Walker.standAt(world, aircraft, feet, heading);
  }
}
