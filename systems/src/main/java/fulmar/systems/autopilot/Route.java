package fulmar.systems.autopilot;

import java.util.List;

/**
 * The line that an autopilot follows, as an object component. Many aircraft may share one.
 *
 * @param elevation the height of the aiming point, if it ends on a runway
 * @param gradient that runway's rise in each metre
 */
record Route(List<Leg> legs, Kind kind, double elevation, double gradient) {
  enum Kind {
    /** It ends along a runway. */
    LANDING,
    /** It is flown round and round. */
    TOUR,
    /** It is driven round and round. */
    TAXI
  }

  Route {
    legs = List.copyOf(legs);
  }

  Route(List<Leg> legs, Kind kind) {
    this(legs, kind, 0, 0);
  }

  /** Returns the index of the following leg. A landing's last leg runs on for ever. */
  int after(int leg) {
    if (leg + 1 < legs.size()) {
      return leg + 1;
    }
    return kind == Kind.LANDING ? leg : 0;
  }
}
