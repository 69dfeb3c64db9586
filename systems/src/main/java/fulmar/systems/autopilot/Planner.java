package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/**
 * Plans a flight to a landing. It tries each runway end with several approaches and ways of joining
 * them, and keeps the shortest that clears the terrain. A circuit is the case that starts there
 * too.
 */
final class Planner {
  private static final double CIRCUIT_HEIGHT = 180;
  private static final double USUAL_SLOPE = StrictMath.tan(Math.toRadians(3));
  private static final double STEEP_SLOPE = StrictMath.tan(Math.toRadians(5));
  private static final double[] FINAL_SECONDS = {32, 60};
  private static final double[] CLIMB_OUT_SECONDS = {15, 50};
  private static final int MOST_ORBITS = 8;

  // The aiming point: metres past the threshold, and no more than a share of the runway.
  private static final double AIM = 250;
  private static final double AIM_SHARE = 0.14;

  /** Radians off the centreline, in heading or bearing, within which to fly straight in. */
  private static final double LINED_UP = 0.2;

  // What each drawback is worth, in metres of detour.
  private static final double PER_CONFLICT = 2;
  private static final double PER_TAILWIND = 3000;
  private static final double PER_MISSING_RUNWAY = 100;
  private static final double STEEP_APPROACH = 2500;
  private static final double WRONG_SIDE = 800;
  private static final double AGAINST_DEPARTURE = 4000;

  private final FlightModel model;
  private final Skyline skyline;
  private final Vector3dc wind;
  private final Airport airport;
  private final double radius;

  private List<Leg> best = List.of();
  private double bestCost = Double.POSITIVE_INFINITY;

  Planner(FlightModel model, Skyline skyline, Vector3dc wind, Airport airport) {
    this.model = model;
    this.skyline = skyline;
    this.wind = wind;
    this.airport = airport;
    radius = Performance.turnRadius(model, wind.length());
  }

  /** Returns the legs from a start, on the ground or aloft, through waypoints to a landing. */
  List<Leg> plan(Waypoint start, boolean onGround, List<Waypoint> via) {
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
    // Circling to gain or lose height is tried only while it could still beat the best so far.
    for (int orbits = 0; orbits <= MOST_ORBITS && orbits * Math.TAU * radius < bestCost; orbits++) {
      for (Runway runway : airport.runways()) {
        tryRunway(from, climb, runway, airport.circuit().sign(), orbits);
        tryRunway(from, climb, runway.reciprocal(), -airport.circuit().sign(), orbits);
      }
    }
    legs.addAll(best);
    return legs;
  }

  private void tryRunway(
      Waypoint from, Profile.Start start, Runway runway, int circuitSide, int orbits) {
    double aim = Math.min(AIM, AIM_SHARE * runway.length());
    double tailwind = wind.x() * runway.directionX() + wind.z() * runway.directionZ();
    double cost =
        PER_TAILWIND * Math.max(0, tailwind - 1)
            + PER_MISSING_RUNWAY * Math.max(0, Performance.takeOffRun(model) - runway.length());
    double along = runway.along(from.x(), from.z());
    boolean facing = Trig.cos(from.heading() - runway.heading()) > 0;
    cost += runway.contains(from.x(), from.z()) && !facing ? AGAINST_DEPARTURE : 0;
    boolean linedUp =
        Math.abs(Trig.wrap(from.heading() - runway.heading())) < 2 * LINED_UP
            && Math.abs(runway.across(from.x(), from.z())) < -LINED_UP * along;
    if (linedUp && orbits == 0 && start.groundRun() == 0) {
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
    double floor = runway.elevation() + CIRCUIT_HEIGHT;
    double cruise = Math.max(floor, start.height() + (start.groundRun() > 0 ? CIRCUIT_HEIGHT : 0));
    for (double slope : new double[] {USUAL_SLOPE, STEEP_SLOPE}) {
      var approach = new Profile.Approach(runway.elevation(), slope, length);
      var profile = new Profile(track.legs, distance, start, approach, cruise, skyline);
      double total =
          cost
              + distance
              + PER_CONFLICT * profile.conflict
              + (slope > USUAL_SLOPE ? STEEP_APPROACH : 0);
      if (total < bestCost) {
        bestCost = total;
        best = profile.legs;
      }
    }
  }
}
