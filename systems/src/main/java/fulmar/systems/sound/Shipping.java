package fulmar.systems.sound;

import fulmar.assets.Content;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.sound.Sound;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.Vessel;
import fulmar.assets.vessels.VesselKind;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** The system that sounds the engines of ships and boats, and the horns of the ships. */
final class Shipping implements Body {
  /** The metres of hull that the engine's clip suits. A shorter one runs faster. */
  private static final double USUAL_LENGTH = 80;

  private static final double CARRIER_LENGTH = 260;

  /** Metres within which an engine is played, and a horn. */
  private static final double ENGINE_RANGE = 1500;

  private static final double HORN_RANGE = 5000;

  // Seconds between a ship's blasts.
  private static final double HORN_SECONDS = 210;
  private static final double FOG_HORN_SECONDS = 35;

  private record Boat(SeaRoute route, Vessel vessel) {}

  private record Carrier(Placement placement, double x, double z) {}

  private final Sounds sounds;
  private final Ear ear;
  private final Weather weather;
  private final List<Boat> boats = new ArrayList<>();
  private final List<Carrier> carriers = new ArrayList<>();
  private final Vector3d place = new Vector3d();

  Shipping(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    weather = access.resource(Weather.class);
    Landscape landscape = access.resource(Landscape.class);
    Floors floors = access.resource(Floors.class);
    for (SeaRoute route : access.resource(Content.class).seaRoutes().values()) {
      if (route.aground(landscape.terrain()).isEmpty()) {
        route.vessels().stream()
            .filter(vessel -> vessel.kind() != VesselKind.YACHT)
            .forEach(vessel -> boats.add(new Boat(route, vessel)));
      }
    }
    for (Ship ship : landscape.ships()) {
      int airport = landscape.airports().indexOf(ship.airport().id());
      Runway deck = ship.landingArea();
      double middle = deck.length() / 2;
      carriers.add(
          new Carrier(floors.placement(airport), deck.xAt(middle, 0), deck.zAt(middle, 0)));
    }
  }

  @Override
  public void run(Rows rows) {
    double now = rows.shownSeconds();
    double interval = weather.get(Element.FOG) > 0.3 ? FOG_HORN_SECONDS : HORN_SECONDS;
    for (int i = 0; i < boats.size(); i++) {
      Boat boat = boats.get(i);
      double along = boat.vessel.start() + boat.route.speed() * now;
      place.set(boat.route.x(along), 2, boat.route.z(along));
      double length = boat.vessel.kind().length();
      engine(i, length);
      // Each has its own moment.
      double sinceBlast = (now + 0.618 * i * interval) % interval;
      double distance = ear.distance(place);
      if (length > USUAL_LENGTH && sinceBlast < rows.dt() && distance < HORN_RANGE) {
        sounds.cue(Sound.SHIP_HORN).at(place).after(distance / Ear.SPEED_OF_SOUND).play();
      }
    }
    for (int i = 0; i < carriers.size(); i++) {
      Carrier carrier = carriers.get(i);
      carrier.placement.toWorld(place.set(carrier.x, 0, carrier.z));
      engine(boats.size() + i, CARRIER_LENGTH);
    }
  }

  private void engine(int number, double length) {
    if (ear.distance(place) < ENGINE_RANGE) {
      double size = Math.sqrt(length / USUAL_LENGTH);
      sounds
          .cue(Sound.SHIP_ENGINE)
          .at(place)
          .reach(size)
          .pitch(Math.pow(size, -0.6))
          .loop(Entity.NONE, number);
    }
  }
}
