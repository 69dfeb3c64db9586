package fulmar.systems.autopilot;

import java.util.List;

/**
 * Everything that a search for a route depends on, frozen when it begins, as an object component.
 * So the search finds the same route however many ticks it takes.
 *
 * @param before the legs through the waypoints that were asked for
 * @param start where those end, or else where the aircraft is or starts its run
 * @param windX with {@code windZ}, the wind at the height of a circuit
 * @param circuit for each approach, the side, 1 or -1, to which its airport's circuit turns
 * @param seconds the flying time for which a ship's place was foreseen
 * @param lenient whether it makes do with less clearance, a first search having failed
 */
record Request(
    Performance performance,
    Departure departure,
    List<Leg> before,
    Waypoint start,
    double windX,
    double windZ,
    double radius,
    List<Approach> approaches,
    List<Integer> circuit,
    double seconds,
    boolean lenient) {

  /** Metres that it has room to climb after lift-off, however far below the landing is. */
  private static final double CLIMB_AWAY = 130;

  Request {
    before = List.copyOf(before);
    approaches = List.copyOf(approaches);
    circuit = List.copyOf(circuit);
  }

  double windSpeed() {
    return Math.sqrt(windX * windX + windZ * windZ);
  }

  /** Returns the height from which the descent to the approach must be possible at the start. */
  double top() {
    return run() == 0
        ? start.y()
        : start.y() + CLIMB_AWAY + performance.descent(windSpeed()) * run();
  }

  /** Returns the metres that it rolls after {@link #start}. */
  double run() {
    return before.isEmpty() ? departure.run() : 0;
  }
}
