package fulmar.systems.sortie;

import fulmar.assets.airports.Airport;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;

/** Turns a choice of wind into a wind. */
final class Breezes {
  private static final double KNOT = 1852.0 / 3600;
  private static final double HEADWIND = 15 * KNOT;
  private static final double CROSSWIND = 12 * KNOT;

  private Breezes() {}

  static void blow(Wind wind, FreeFlight.Breeze breeze, Conditions weather, Airport field) {
    double runway = Start.onRunway(field.runways().getFirst()).heading();
    switch (breeze) {
      case CALM -> wind.set(0, 0);
      case HEAD -> wind.set(runway, HEADWIND);
      case CROSS -> wind.set(runway - Math.PI / 2, CROSSWIND);
      case WEATHER -> {
        // Now, and not at the next tick: the runway is chosen by it.
        wind.set(weather.get(Element.WIND_FROM), weather.get(Element.WIND_SPEED));
        wind.release();
      }
    }
  }
}
