package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a track its heights and speeds. */
final class Profile {
  /** Metres above the higher field, beside two spans, at which a flight levels off. */
  private static final double CIRCUIT_HEIGHT = 160;

  /** Metres below what the plan relied on by which an aircraft may lag. */
  private static final double SLACK = 45;

  /** Radians a metre below which a leg is straight. */
  private static final double STRAIGHT = 1e-9;

  /** Seconds before a turn at which it has slowed for it. */
  private static final double SETTLED_SECONDS = 4;

  private Profile() {}

  /** Climbs at once to the height that the worst of the way needs, and descends late. */
  static Route route(Request request, Track track, Approach approach, Survey survey) {
    Performance performance = request.performance();
    List<Leg> flat = track.legs();
    int count = flat.size();
    var reached = new double[count];
    survey.ofTrack(request, track, approach, Survey.BLOCKED, reached);
    double descent = performance.descent(request.windSpeed());
    double circuit = CIRCUIT_HEIGHT + 2 * performance.span();
    double height =
        Math.max(
            approach.elevation() + circuit,
            request.start().y() + (request.run() > 0 ? circuit : 0));
    double climb = performance.climb() / performance.manoeuvre();

    var heights = new double[count];
    var least = new double[count];
    var toGo = new double[count];
    double tops = -Leg.FAR;
    double distance = approach.length();
    for (int i = count - 1; i >= 0; i--) {
      Leg leg = flat.get(i);
      distance += leg.length();
      toGo[i] = distance;
      height = Math.max(height, survey.wanted(leg.x(), leg.z(), performance.span()));
      heights[i] = performance.powered() ? height : Leg.FAR;
      tops = Math.max(tops - climb * leg.length(), survey.tops(leg.x(), leg.z()));
      least[i] = Math.min(tops, reached[i] - SLACK);
    }
    double[] speeds = speeds(flat, toGo, performance, approach);
    var legs = new ArrayList<>(request.before());
    double last = -Leg.FAR;
    for (int i = 0; i < count; i++) {
      Leg leg = flat.get(i);
      double y = Math.min(approach.ceilingAt(toGo[i], descent), Math.max(heights[i], last));
      last = y - descent * leg.length();
      // While the plan needs all its climb, none of the power goes to speed.
      double speed = reached[i] < y ? Math.min(speeds[i], performance.manoeuvre()) : speeds[i];
      legs.add(leg.flown(y, speed, least[i], toGo[i]));
    }
    Waypoint gate = approach.gate();
    legs.add(
        Leg.flat(gate.x(), gate.z(), gate.heading(), 0, approach.length())
            .flown(
                approach.heightAt(approach.length()),
                speeds[count - 1],
                -Leg.FAR,
                approach.length()));
    return new Route(legs, false, request.departure(), approach);
  }

  /** Cruises on the straights, as far as there is room to slow down for what follows. */
  private static double[] speeds(
      List<Leg> legs, double[] toGo, Performance performance, Approach approach) {
    var speeds = new double[legs.size()];
    double slow = performance.manoeuvre();
    double room = -SETTLED_SECONDS * slow;
    for (int i = speeds.length - 1; i >= 0; i--) {
      Leg leg = legs.get(i);
      boolean slowed = Math.abs(leg.curvature()) > STRAIGHT || toGo[i] < approach.configure();
      room = slowed ? -SETTLED_SECONDS * slow : room + leg.length();
      speeds[i] =
          Math.min(
              performance.cruise(),
              Math.sqrt(slow * slow + 2 * performance.slowing() * Math.max(0, room)));
    }
    return speeds;
  }

  /** Returns about the seconds that a route takes. */
  static double seconds(Route route, Request request) {
    Performance performance = request.performance();
    double seconds =
        route.legs().isEmpty() ? route.approach().length() / performance.approach() : 0;
    for (Leg leg : route.legs()) {
      double behind =
          request.windX() * Trig.sin(leg.heading()) - request.windZ() * Trig.cos(leg.heading());
      double speed = leg.toGo() > route.approach().length() ? leg.speed() : performance.approach();
      seconds += leg.length() / Math.max(speed + behind, speed / 4);
    }
    return seconds;
  }

  /** Returns a loop's legs at the lowest heights, from a floor up, that clear the terrain. */
  static List<Leg> tour(List<Leg> flat, double floor, Performance performance, Survey survey) {
    int count = flat.size();
    var heights = new double[count];
    Arrays.setAll(
        heights,
        i -> Math.max(floor, survey.wanted(flat.get(i).x(), flat.get(i).z(), performance.span())));
    double climb =
        Math.max(0, performance.climb() - performance.turnLoss()) / performance.manoeuvre() / 2;
    double descent = performance.descent(0);
    // Two laps each way carry every hill's slopes all round.
    for (int lap = 0; lap < 2 * count; lap++) {
      int i = lap % count;
      heights[(i + 1) % count] =
          Math.max(heights[(i + 1) % count], heights[i] - descent * flat.get(i).length());
      int back = count - 1 - i;
      heights[back] =
          Math.max(heights[back], heights[(back + 1) % count] - climb * flat.get(back).length());
    }
    return IntStream.range(0, count)
        .mapToObj(i -> flat.get(i).flown(heights[i], performance.manoeuvre()))
        .toList();
  }
}
