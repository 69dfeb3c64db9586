package fulmar.systems.traffic;

import fulmar.assets.airports.Stand;
import org.joml.Vector2d;

/** The rules that keep flights from each other and from the player. None allocates. */
final class RightOfWay {
  // Metres between a wing tip and a runway's edge: within which it is on the runway, beyond which
  // it
  // has left it, and at which it waits.
  private static final double ON_RUNWAY = 4;
  private static final double VACATED = 10;
  private static final double HOLDING_POINT = 24;

  /** Metres above a runway within which an aircraft is using it. */
  private static final double LOW = 50;

  /** Metres kept between wing tips. */
  private static final double WING_TIPS = 2;

  /** Metres ahead of the nose that must be clear, and between the places that are tried. */
  private static final double STOPPING = 18;

  private static final double STEP = 6;

  /** Metres from a line within which an aircraft stands on it. */
  private static final double ON_LINE = 10;

  /** Seconds from the threshold at which a landing is given up if the runway is not its own. */
  private static final double DECISION_SECONDS = 20;

  /**
   * The metres of taxiing that it is worth to avoid a place where something stands, or soon will.
   */
  private static final double TOLL = 1500;

  private static final double TOLL_RADIUS = 60;

  private final Radar radar;
  private final Vector2d point = new Vector2d();

  RightOfWay(Radar radar) {
    this.radar = radar;
  }

  /** Whether a flight may have the rest of its line: no other has any of it, or waits on it. */
  boolean isLineFree(Flight flight) {
    for (int i = 0; i < radar.flights.size(); i++) {
      Flight other = radar.flights.get(i);
      if (other.entity == flight.entity || other.field != flight.field) {
        continue;
      }
      boolean waiting = other.duty == Duty.TAXIING_IN && !other.cleared;
      if (waiting
          ? flight.line.passes(flight.along + ON_LINE, other.x, other.z, ON_LINE)
          : other.cleared && linesMeet(flight, other)) {
        return false;
      }
    }
    return true;
  }

  private boolean linesMeet(Flight flight, Flight other) {
    double room = room(flight, other) + STEP;
    for (double along = other.along; along < other.line.length() + room; along += room) {
      other.line.at(along, point);
      if (flight.line.passes(flight.along, point.x, point.y, 1.2 * room)) {
        return true;
      }
    }
    return flight.line.passes(flight.along, other.x, other.z, room);
  }

  /** Whether anything stands between a flight and where its push-back ends. */
  boolean isBehindBlocked(Flight flight) {
    flight.line.at(0, point);
    return isTowBlocked(flight);
  }

  /** Whether anything stands between a flight and a stand. */
  boolean isTowBlocked(Flight flight, Stand stand) {
    point.set(stand.x(), stand.z());
    return isTowBlocked(flight);
  }

  private boolean isTowBlocked(Flight flight) {
    double left = flight.distance(point.x, point.y);
    for (double back = STEP; back < left + STEP; back += STEP) {
      double share = Math.min(1, back / left);
      double x = flight.x + share * (point.x - flight.x);
      if (isBlocked(flight, x, flight.z + share * (point.y - flight.z))) {
        return true;
      }
    }
    return false;
  }

  /** Follows a taxiing flight along its line, and returns whether it must stand still. */
  boolean mustHold(Flight flight, Field field) {
    while (offLine(flight, flight.along + 1) < offLine(flight, flight.along)) {
      flight.along++;
    }
    if (!flight.cleared && field.runwaysAt(flight.x, flight.z, flight.span / 2 + VACATED) == 0) {
      flight.runways = 0;
      return true;
    }
    for (double ahead = STEP; ahead <= STOPPING; ahead += STEP) {
      flight.line.at(flight.along + ahead, point);
      if (isBlocked(flight, point.x, point.y)) {
        return true;
      }
    }
    int wanted = field.runwaysAt(point.x, point.y, flight.span / 2 + HOLDING_POINT);
    // One that has begun to use a runway must be let finish, or two could wait for each other.
    boolean committed = (flight.runways | runwaysUnder(flight, field)) != 0;
    if (wanted != 0
        && !committed
        && (isInUse(flight, field, wanted) || isApproached(flight, field, wanted))) {
      return true;
    }
    flight.runways = wanted;
    return false;
  }

  private double offLine(Flight flight, double along) {
    flight.line.at(along, point);
    return flight.distance(point.x, point.y);
  }

  /** Whether going to a place would bring a flight nearer to something, and too near. */
  private boolean isBlocked(Flight flight, double x, double z) {
    for (int i = 0; i < radar.blips.size(); i++) {
      Blip blip = radar.blips.get(i);
      if (isObstacle(flight, blip)
          && blip.distance(x, z)
              < Math.min(room(flight, blip), blip.distance(flight.x, flight.z))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isObstacle(Flight flight, Blip blip) {
    boolean parked = blip instanceof Flight other ? other.isParked() : blip.chocked;
    return blip.entity != flight.entity && blip.onGround && !parked;
  }

  private static double room(Blip one, Blip other) {
    return (one.span + other.span) / 2 + WING_TIPS;
  }

  /** Whether a flight that has lined up has the runway to itself. */
  boolean mayTakeOff(Flight flight, Field field) {
    return !isInUse(flight, field, runwaysUnder(flight, field));
  }

  /** Whether a flight on its approach must give it up. */
  boolean mustGoAround(Flight flight, Field field) {
    for (int i = 0; i < Math.min(field.airport.runways().size(), Integer.SIZE); i++) {
      double seconds = field.secondsTo(1 << i, flight);
      if (seconds < DECISION_SECONDS
          && (isInUse(flight, field, 1 << i) || isApproached(flight, field, 1 << i, seconds))) {
        return true;
      }
    }
    return false;
  }

  private boolean isInUse(Flight flight, Field field, int runways) {
    int all = field.withCrossing(runways);
    for (int i = 0; i < radar.blips.size(); i++) {
      Blip blip = radar.blips.get(i);
      int used = blip.chocked ? 0 : runwaysUnder(blip, field);
      if (blip instanceof Flight other && other.field == field.index && flight.runways == 0) {
        used |= other.runways;
      }
      if (blip.entity != flight.entity && (used & all) != 0) {
        return true;
      }
    }
    return false;
  }

  private boolean isApproached(Flight flight, Field field, int runways) {
    return isApproached(flight, field, runways, Double.POSITIVE_INFINITY);
  }

  /** Another flight counts if it is there sooner than so many seconds, and anyone else always. */
  private boolean isApproached(Flight flight, Field field, int runways, double sooner) {
    int all = field.withCrossing(runways);
    for (int i = 0; i < radar.blips.size(); i++) {
      Blip blip = radar.blips.get(i);
      double within = Double.POSITIVE_INFINITY;
      if (blip instanceof Flight other && !other.player) {
        within = other.field == field.index ? sooner : 0;
      }
      if (blip.entity != flight.entity && field.secondsTo(all, blip) < within) {
        return true;
      }
    }
    return false;
  }

  private static int runwaysUnder(Blip blip, Field field) {
    boolean low = blip.onGround || blip.y < field.airport.runways().getFirst().elevation() + LOW;
    return low ? field.runwaysAt(blip.x, blip.z, blip.span / 2 + ON_RUNWAY) : 0;
  }

  /** Returns what it is worth to a flight, in metres, not to taxi past a place. */
  double toll(Flight flight, double x, double z) {
    for (int i = 0; i < radar.blips.size(); i++) {
      Blip blip = radar.blips.get(i);
      if (!isObstacle(flight, blip)) {
        continue;
      }
      boolean entering =
          blip instanceof Flight other
              && other.duty != Duty.TAXIING_IN
              && other.cleared
              && other.line.passes(other.line.length() - 3 * TOLL_RADIUS, x, z, ON_LINE);
      if (entering || blip.distance(x, z) < TOLL_RADIUS) {
        return TOLL;
      }
    }
    return 0;
  }
}
