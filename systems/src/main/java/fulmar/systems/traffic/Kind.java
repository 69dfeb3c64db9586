package fulmar.systems.traffic;

import fulmar.assets.content.Id;
import fulmar.systems.flight.internal.FlightModel;

/** A type of aircraft. */
record Kind(Id id, FlightModel model) {
  /** Returns the metres across the circle that it needs. */
  double span() {
    return Math.max(model.spec().span(), model.airframe().hull().length());
  }
}
