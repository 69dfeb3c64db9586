package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;

/**
 * Searches for the shortest way to a landing that clears the terrain. Every candidate is a number,
 * whose digits choose a point to go round by, circling, an approach, a climb-out and the sides of
 * two turns. So a search can stop anywhere and go on in another tick, knowing only three numbers.
 */
final class Planner {
  static final int NONE = -1;

  // The points to go round by lie on rings about the middle of the way. Radii are in metres.
  private static final double[] DETOURS = {2000, 4500, 8000, 13_000};
  private static final int BEARINGS = 12;

  /**
   * Circles beyond those that the difference in height calls for. The first entry flies them before
   * the final, and the others at the start.
   */
  private static final int[] ORBITS = {0, 0, 1, 3, 7};

  private static final int MOST_ORBITS = 16;

  /** Seconds straight ahead after lift-off, beside those that it takes to gain room to bank. */
  private static final double[] CLIMB_OUTS = {8, 35, 80};

  /** The same from a start aloft. The first outlasts the longest search. */
  private static final double[] LEADS = {3, 15, 45};

  /** Spans of height from which it turns. */
  private static final double TURNING_HEIGHT = 1;

  private static final int SIDES = 4;

  /** Radians off the centreline, in heading or bearing, within which to fly straight in. */
  private static final double LINED_UP = 0.2;

  // What each drawback is worth, in metres of detour.
  private static final double WRONG_SIDE = 600;
  private static final double AGAINST_DEPARTURE = 4000;

  /** Laying a track takes as long as looking at this many places. */
  private static final int LAYING_WORK = 30;

  // How far a search has come: the next candidate, and the best so far with its cost.
  int cursor;
  int best;
  double bestCost;

  private final Survey survey;
  private final Track track = new Track();

  Planner(Survey survey) {
    this.survey = survey;
  }

  /** Starts a search. */
  void begin() {
    cursor = 0;
    best = NONE;
    bestCost = Leg.FAR;
  }

  /** Goes on until it has looked at about so many places, and returns whether it has finished. */
  boolean search(Request request, int budget) {
    int perOrbit = request.approaches().size() * CLIMB_OUTS.length * SIDES;
    int perDetour = ORBITS.length * perOrbit;
    int end = perDetour * (1 + DETOURS.length * BEARINGS);
    survey.work = 0;
    if (cursor == 0 && straightIn(request) != NONE) {
      return true;
    }
    while (cursor < end && survey.work < budget) {
      survey.work += LAYING_WORK;
      if (shortest(request, cursor / perDetour, ORBITS[cursor / perOrbit % ORBITS.length])
          >= bestCost) {
        cursor += perOrbit - cursor % perOrbit;
        continue;
      }
      double cost = lay(request, cursor);
      if (cost < bestCost) {
        cost += survey.ofTrack(request, track, approach(request, cursor), bestCost - cost, null);
      }
      if (cost < bestCost) {
        bestCost = cost;
        best = cursor;
      }
      cursor++;
    }
    return cursor >= end;
  }

  /** Returns what a finished search has found. */
  Optional<Route> route(Request request) {
    int straight = straightIn(request);
    if (straight != NONE) {
      return Optional.of(
          new Route(
              request.before().isEmpty() ? List.of() : lastLeg(request),
              false,
              request.departure(),
              request.approaches().get(straight)));
    }
    if (best == NONE) {
      return Optional.empty();
    }
    lay(request, best);
    return Optional.of(Profile.route(request, track, approach(request, best), survey));
  }

  private static List<Leg> lastLeg(Request request) {
    var legs = new ArrayList<>(request.before());
    Waypoint start = request.start();
    legs.add(
        Leg.flat(start.x(), start.z(), start.heading(), 0, 1)
            .flown(start.y(), request.performance().manoeuvre(), -Leg.FAR, 0));
    return legs;
  }

  /** Returns an approach that the start is on already, if there is one. */
  private static int straightIn(Request request) {
    Waypoint start = request.start();
    for (int i = 0; i < request.approaches().size() && request.run() == 0; i++) {
      Approach approach = request.approaches().get(i);
      Waypoint gate = approach.gate();
      double sin = Trig.sin(gate.heading());
      double cos = Trig.cos(gate.heading());
      double toGo = approach.length() - (start.x() - gate.x()) * sin + (start.z() - gate.z()) * cos;
      double across = (start.x() - gate.x()) * cos + (start.z() - gate.z()) * sin;
      double room = toGo - approach.stable() / 2;
      double high = start.y() - approach.heightAt(toGo);
      if (toGo < approach.length() + request.radius()
          && Math.abs(Trig.wrap(start.heading() - gate.heading())) < 2 * LINED_UP
          && Math.abs(across) < LINED_UP * room
          && Math.abs(high) < room * approach.slope() / 2
          && (high > 0 || request.performance().powered())) {
        return i;
      }
    }
    return NONE;
  }

  private static Approach approach(Request request, int candidate) {
    return request.approaches().get(approachIndex(request, candidate));
  }

  private static int approachIndex(Request request, int candidate) {
    return candidate / (SIDES * CLIMB_OUTS.length) % request.approaches().size();
  }

  /** Returns a cost that no candidate with this detour and so many circles is under. */
  private static double shortest(Request request, int detour, int orbits) {
    Approach first = request.approaches().getFirst();
    double x = detour == 0 ? request.start().x() : detourX(request, detour);
    double z = detour == 0 ? request.start().z() : detourZ(request, detour);
    Waypoint gate = first.gate();
    double field = first.strip().runway().length();
    double toRunway =
        Vector2d.distance(
            x,
            z,
            gate.x() + first.length() * Trig.sin(gate.heading()),
            gate.z() - first.length() * Trig.cos(gate.heading()));
    return Vector2d.distance(request.start().x(), request.start().z(), x, z)
        + Math.max(0, toRunway - field)
        + orbits * Math.TAU * request.radius();
  }

  private static double detourX(Request request, int detour) {
    double middle = (request.start().x() + request.approaches().getFirst().gate().x()) / 2;
    return middle + DETOURS[(detour - 1) / BEARINGS] * Trig.sin(Math.TAU * detour / BEARINGS);
  }

  private static double detourZ(Request request, int detour) {
    double middle = (request.start().z() + request.approaches().getFirst().gate().z()) / 2;
    return middle - DETOURS[(detour - 1) / BEARINGS] * Trig.cos(Math.TAU * detour / BEARINGS);
  }

  /** Lays a candidate's track, and returns its cost but for the terrain. */
  private double lay(Request request, int candidate) {
    int climbOut = candidate / SIDES % CLIMB_OUTS.length;
    int rest = candidate / (SIDES * CLIMB_OUTS.length * request.approaches().size());
    int orbits = rest % ORBITS.length;
    int detour = rest / ORBITS.length;
    Approach approach = approach(request, candidate);
    Waypoint start = request.start();
    int lastSide = Track.side(candidate, 1);

    track.start(start.x(), start.z(), start.heading());
    track.straight(ahead(request, climbOut));
    if ((detour > 0
            && !track.towards(detourX(request, detour), detourZ(request, detour), request.radius()))
        || !track.join(approach.gate(), request.radius(), Track.side(candidate, 0), lastSide)) {
      return Survey.BLOCKED;
    }
    int circles = circlesForHeight(request, approach) + ORBITS[orbits];
    if (circles > MOST_ORBITS || (circles == 0 && orbits > 0)) {
      return Survey.BLOCKED;
    }
    track.orbit(orbits > 0, circles);
    boolean reverses =
        request.run() > 0
            && request.departure().strip().airport() == approach.strip().airport()
            && Trig.cos(start.heading() - approach.gate().heading()) < 0;
    return track.length
        + approach.length()
        + approach.cost()
        + (lastSide == request.circuit().get(approachIndex(request, candidate)) ? 0 : WRONG_SIDE)
        + (reverses ? AGAINST_DEPARTURE : 0);
  }

  private static double ahead(Request request, int choice) {
    Performance performance = request.performance();
    double speed = performance.manoeuvre() + request.windSpeed();
    if (request.run() == 0) {
      return speed * LEADS[choice];
    }
    double gaining = TURNING_HEIGHT * performance.span() / Math.max(performance.climb(), 1);
    return request.run() + speed * (gaining + CLIMB_OUTS[choice]);
  }

  /** Returns the circles that the track needs for losing or gaining the height to the gate. */
  private int circlesForHeight(Request request, Approach approach) {
    Performance performance = request.performance();
    double descent = performance.descent(request.windSpeed());
    double start = request.start().y();
    double gate = approach.heightAt(approach.length());
    double lacking =
        (request.top() - approach.ceilingAt(track.length + approach.length(), descent)) / descent;
    if (performance.powered() && gate > start) {
      double rise =
          performance.climb()
              - performance.climbLapse() * (gate + start) / 2
              - performance.turnLoss() / 2;
      double climbing =
          request.run() + (gate - start) * performance.manoeuvre() / Math.max(rise, 0.1);
      lacking = Math.max(lacking, climbing - track.length);
    }
    return (int) Math.ceil(Math.max(0, lacking) / (Math.TAU * request.radius()));
  }
}
