package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Plans a flight to a landing. It tries each runway end with several approaches and ways of joining
 * them, and keeps the shortest that clears the terrain. If none does, it tries going round by other
 * points. A circuit is the case that starts there too.
 */
final class Planner {
  private static final double CIRCUIT_HEIGHT = 180;
  private static final double USUAL_SLOPE = StrictMath.tan(Math.toRadians(3));
  private static final double STEEP_SLOPE = StrictMath.tan(Math.toRadians(5));

  /** Metres a second of descent from which a flare can no longer round out. */
  private static final double FASTEST_SINK = 4.5;

  private static final double[] FINAL_SECONDS = {32, 60};
  private static final double[] CLIMB_OUT_SECONDS = {15, 50};
  private static final int MOST_ORBITS = 8;

  // The points to go round by lie on rings about the middle of the way. Radii are in metres.
  private static final double[] DETOURS = {3000, 6000, 10_000};
  private static final int DETOUR_BEARINGS = 8;

  /** Radians off the centreline, in heading or bearing, within which to fly straight in. */
  private static final double LINED_UP = 0.2;

  // What each drawback is worth, in metres of detour.
  private static final double PER_CONFLICT = 2;
  private static final double BLOCKED = 1e6;
  private static final double PER_TAILWIND = 3000;

  private static final double STEEP_APPROACH = 2500;
  private static final double WRONG_SIDE = 800;
  private static final double AGAINST_DEPARTURE = 4000;

  private final FlightModel model;
  private final Skyline skyline;
  private final Vector3dc wind;
  private final Airport airport;
  private final double radius;

  private final List<Runway> ends;
  private @Nullable Route best;
  private boolean clear;
  private double bestCost = Double.POSITIVE_INFINITY;

  Planner(FlightModel model, Skyline skyline, Vector3dc wind, Airport airport) {
    this.model = model;
    this.skyline = skyline;
    this.wind = wind;
    this.airport = airport;
    radius = Performance.turnRadius(model, wind.length());
    ends = Suitability.forLanding(model, airport);
  }

  /** Returns whether the last plan keeps above all the ground under it. */
  boolean isClear() {
    return clear;
  }

  /** Returns the route from a start through waypoints to a landing; none if no runway suits. */
  Optional<Route> plan(Waypoint start, boolean onGround, List<Waypoint> via) {
    List<Leg> legs = new ArrayList<>();
    Waypoint from = start;
    for (Waypoint to : via) {
      Track track = Track.shortest(from, to, radius);
      double flown = 0;
      for (Leg leg : track.legs) {
        // From a runway, climb at once: the line to the first waypoint starts under the wheels.
        double share = onGround && from.equals(start) ? 1 : flown / track.length;
        legs.add(leg.at(from.y() + share * (to.y() - from.y()), Double.MAX_VALUE));
        flown += leg.length();
      }
      from = to;
    }
    double run = onGround && via.isEmpty() ? Performance.takeOffRun(model) : 0;
    var climb = new Profile.Start(from.y(), run, Performance.climbGradient(model));
    tryEnds(from, climb, null);
    for (int ring = 0; !clear && !ends.isEmpty() && ring < DETOURS.length; ring++) {
      for (int bearing = 0; bearing < DETOUR_BEARINGS; bearing++) {
        tryEnds(from, climb, detour(from, DETOURS[ring], Math.TAU * bearing / DETOUR_BEARINGS));
      }
    }
    if (best == null) {
      return Optional.empty();
    }
    legs.addAll(best.legs());
    return Optional.of(new Route(legs, Route.Kind.LANDING, best.elevation(), best.gradient()));
  }

  private Waypoint detour(Waypoint from, double out, double bearing) {
    Runway main = ends.getFirst();
    double x = (from.x() + main.x()) / 2 + out * Trig.sin(bearing);
    double z = (from.z() + main.z()) / 2 - out * Trig.cos(bearing);
    return new Waypoint(x, 0, z, Trig.atan2(x - from.x(), from.z() - z));
  }

  /** Circling to gain or lose height is tried only while it could still beat the best so far. */
  private void tryEnds(Waypoint from, Profile.Start climb, @Nullable Waypoint by) {
    int step = by == null ? 1 : 2;
    for (int orbits = 0;
        orbits <= MOST_ORBITS && orbits * Math.TAU * radius < bestCost;
        orbits += step) {
      for (Runway end : ends) {
        int side = airport.circuit().sign() * (airport.runways().contains(end) ? 1 : -1);
        tryRunway(from, climb, by, end, side, orbits);
      }
    }
  }

  private void tryRunway(
      Waypoint from,
      Profile.Start start,
      @Nullable Waypoint by,
      Runway runway,
      int circuitSide,
      int orbits) {
    double aim = Performance.aim(runway);
    double tailwind = wind.x() * runway.directionX() + wind.z() * runway.directionZ();
    double cost = PER_TAILWIND * Math.max(0, tailwind - 1);
    double along = runway.along(from.x(), from.z());
    boolean facing = Trig.cos(from.heading() - runway.heading()) > 0;
    cost += runway.contains(from.x(), from.z()) && !facing ? AGAINST_DEPARTURE : 0;
    boolean linedUp =
        Math.abs(Trig.wrap(from.heading() - runway.heading())) < 2 * LINED_UP
            && Math.abs(runway.across(from.x(), from.z())) < -LINED_UP * along;
    if (linedUp && by == null && orbits == 0 && start.groundRun() == 0) {
      land(new Track(0, 0, 0), start, runway, aim, aim - along, cost);
    }
    for (double finalSeconds : FINAL_SECONDS) {
      double length = aim + finalSeconds * Performance.approachSpeed(model, 1);
      var gate =
          new Waypoint(
              runway.xAt(aim - length, 0), 0, runway.zAt(aim - length, 0), runway.heading());
      for (double climbSeconds : start.groundRun() > 0 ? CLIMB_OUT_SECONDS : new double[] {1}) {
        for (int sides = 0; sides < 4; sides++) {
          int firstSide = sides < 2 ? 1 : -1;
          int lastSide = sides % 2 == 0 ? 1 : -1;
          Track track = new Track(from.x(), from.z(), from.heading());
          track.straight(start.groundRun() + climbSeconds * Performance.climbSpeed(model, 0));
          if (by != null) {
            track.append(Track.shortest(track.end(), by, radius));
          }
          track.turn(firstSide, radius, orbits * Math.TAU);
          if (track.join(gate, radius, firstSide, lastSide)) {
            land(
                track,
                start,
                runway,
                aim,
                length,
                cost + (lastSide == circuitSide ? 0 : WRONG_SIDE));
          }
        }
      }
    }
  }

  private void land(
      Track track, Profile.Start start, Runway runway, double aim, double length, double cost) {
    double distance = track.length + length;
    if (cost + distance >= bestCost) {
      return;
    }
    track.moveTo(runway.xAt(aim - length, 0), runway.zAt(aim - length, 0), runway.heading());
    track.straight(length);
    track.straight(runway.length() - aim);
    double elevation = runway.elevationAt(aim);
    double floor = elevation + CIRCUIT_HEIGHT;
    double cruise = Math.max(floor, start.height() + (start.groundRun() > 0 ? CIRCUIT_HEIGHT : 0));
    for (double slope : new double[] {USUAL_SLOPE, STEEP_SLOPE}) {
      if (slope > USUAL_SLOPE && slope * Performance.approachSpeed(model, 1) > FASTEST_SINK) {
        break;
      }
      var approach =
          new Profile.Approach(elevation, slope, length, Performance.slowingDistance(model));
      var profile = new Profile(track.legs, distance, start, approach, cruise, skyline);
      double total =
          cost
              + distance
              + PER_CONFLICT * profile.conflict
              + (profile.blocked ? BLOCKED : 0)
              + (slope > USUAL_SLOPE ? STEEP_APPROACH : 0);
      if (total < bestCost) {
        bestCost = total;
        best = new Route(profile.legs, Route.Kind.LANDING, elevation, runway.gradient());
        clear = !profile.blocked;
      }
    }
  }
}
