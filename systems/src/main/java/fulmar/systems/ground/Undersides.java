package fulmar.systems.ground;

import fulmar.systems.flight.internal.FlightModels;
import java.util.Arrays;

/** The resource that holds each type's {@link Underside}. */
final class Undersides {
  private final Underside[] types;

  Undersides(FlightModels models, int count) {
    types = new Underside[count];
    Arrays.setAll(types, type -> new Underside(models.get(type)));
  }

  Underside get(int type) {
    return types[type];
  }
}
