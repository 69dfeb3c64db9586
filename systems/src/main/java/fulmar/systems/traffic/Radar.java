package fulmar.systems.traffic;

import fulmar.assets.airports.Stand;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import java.util.ArrayList;
import java.util.List;

/** Copies out every aircraft and the player, and copies the flights back. A work area. */
final class Radar {
  /** Metres of height that keep two aircraft apart. */
  static final double SEPARATION = 100;

  /** Metres from the player at which an aircraft may appear or vanish. */
  private static final double UNSEEN = 4000;

  /** Metres across the room that a person is given. */
  private static final double PERSON = 6;

  /** Every body, the flights among them. */
  final List<Blip> blips = new ArrayList<>();

  final List<Flight> flights = new ArrayList<>();

  private final List<Blip> spareBlips = new ArrayList<>();
  private final List<Flight> spareFlights = new ArrayList<>();
  private final Timetable timetable;
  private final Query others;
  private final Query walkers;
  private final Query working;
  private final Body readOthers;
  private final Body readWalkers;
  private final Body readFlights;
  private final Body writeFlights;
  private int written;

  Radar(Access access) {
    timetable = access.resource(Timetable.class);
    others = access.query();
    others.without(Flights.FLIGHT);
    var echo = new Echo(others, timetable);
    readOthers =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            echo.read(rows, i, nextBlip());
          }
        };
    walkers = access.query();
    walkers.with(Player.PLAYER);
    walkers.without(Aircraft.AIRCRAFT);
    var feet = walkers.reads(Pose.POSITION);
    readWalkers = rows -> walker(rows.entity(0), feet, nextBlip());
    working = access.query();
    var strips = new Strips(working, timetable);
    readFlights =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            strips.read(rows, i, nextFlight());
          }
        };
    writeFlights =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            strips.write(i, flights.get(written++));
          }
        };
  }

  /** Returns whether there is any flight. If not, nothing else is looked at. */
  boolean sweep() {
    blips.clear();
    flights.clear();
    working.forEach(readFlights);
    if (flights.isEmpty()) {
      return false;
    }
    others.forEach(readOthers);
    walkers.forEach(readWalkers);
    return true;
  }

  void store() {
    written = 0;
    working.forEach(writeFlights);
  }

  /** Whether a place is too far from the player to be watched. */
  boolean isUnseen(double x, double z) {
    for (int i = 0; i < blips.size(); i++) {
      if (blips.get(i).player && blips.get(i).distance(x, z) < UNSEEN) {
        return false;
      }
    }
    return true;
  }

  /** Whether nothing is on a stand, or bound for it. */
  boolean isFree(Field field, int index) {
    Stand stand = field.stand(index);
    for (int i = 0; i < blips.size(); i++) {
      Blip blip = blips.get(i);
      boolean booked =
          blip instanceof Flight flight && flight.field == field.index && flight.stand == index;
      if (booked || (blip.onGround && blip.distance(stand.x(), stand.z()) < stand.span() / 2)) {
        return false;
      }
    }
    return true;
  }

  private Blip nextBlip() {
    int index = blips.size() - flights.size();
    if (index == spareBlips.size()) {
      spareBlips.add(new Blip());
    }
    blips.add(spareBlips.get(index));
    return spareBlips.get(index);
  }

  private Flight nextFlight() {
    if (flights.size() == spareFlights.size()) {
      spareFlights.add(new Flight());
    }
    Flight flight = spareFlights.get(flights.size());
    flights.add(flight);
    blips.add(flight);
    return flight;
  }

  private static void walker(long entity, Vec3dField.Reader feet, Blip blip) {
    blip.entity = entity;
    blip.x = feet.x(0);
    blip.y = feet.y(0);
    blip.z = feet.z(0);
    blip.velocityX = 0;
    blip.velocityZ = 0;
    blip.span = PERSON;
    blip.onGround = true;
    blip.chocked = false;
    blip.crashed = false;
    blip.player = true;
  }
}
