package fulmar.systems.autopilot;

import java.util.List;

/**
 * The line that an autopilot follows, as an object component. Many aircraft may share one.
 *
 * @param loops whether its last leg leads on to its first
 */
record Route(List<Leg> legs, boolean loops, Departure departure, Approach approach) {
  /** What an aircraft has until its own is planned. */
  static final Route NONE = new Route(List.of(), false);

  Route {
    legs = List.copyOf(legs);
  }

  /** One with neither a take-off nor a landing. */
  Route(List<Leg> legs, boolean loops) {
    this(legs, loops, Departure.NONE, Approach.NONE);
  }

  /** Returns the index of the following leg. A last leg runs on for ever. */
  int after(int leg) {
    if (leg + 1 < legs.size()) {
      return leg + 1;
    }
    return loops ? 0 : leg;
  }
}
