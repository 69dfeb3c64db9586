package fulmar.assets.world;

import static fulmar.assets.world.Curves.mix;
import static fulmar.assets.world.Curves.ramp;

import java.util.ArrayList;
import java.util.List;

/** What airports ask of the land: level ground around the paving, and clear air on approach. */
final class Earthworks {
  /** Metres of exactly level ground around any pavement. It is more than a cell's diagonal. */
  private static final double SHOULDER = 24;

  /** Metres beyond the shoulder over which the land returns to its own shape. */
  private static final double BLEND = 240;

  private static final double EMBANKMENT_SLOPE = 0.1;

  // The obstacle surfaces: level over a strip around the runway, then rising ahead and to the side.
  private static final double STRIP_HALF_WIDTH = 75;
  private static final double STRIP_OVERRUN = 60;
  private static final double APPROACH_SLOPE = 0.02;
  private static final double APPROACH_SPLAY = 0.1;
  private static final double SIDE_SLOPE = 0.2;

  /** Beyond this many metres to the side, an airport asks nothing of the mountains. */
  private static final double SIDE_REACH = 180;

  /** A runway with its direction worked out once. */
  private record Strip(Runway runway, double east, double south, Paving paving) {}

  private final List<Strip> strips = new ArrayList<>();

  Earthworks(List<Airport> airports) {
    for (Airport airport : airports) {
      for (Runway runway : airport.runways()) {
        var paved = new ArrayList<>(List.of(runway.pavement()));
        if (runway.equals(airport.runways().getFirst())) {
          paved.addAll(airport.taxiways());
        }
        strips.add(new Strip(runway, runway.directionX(), runway.directionZ(), new Paving(paved)));
      }
    }
  }

  /** Returns the height of the ground once it is graded. */
  double grade(double x, double z, double height) {
    double graded = Math.min(height, ceiling(x, z));
    for (Strip strip : strips) {
      double elevation = strip.runway.elevation();
      double out = strip.paving.distance(x, z) - SHOULDER;
      if (out <= 0) {
        return elevation;
      } else if (out < BLEND) {
        // Only dry land is eased towards the field, so that the shoreline stays where it was drawn.
        double ease = ramp(BLEND, 0, out) * ramp(1, 3, graded);
        double embankment = elevation - EMBANKMENT_SLOPE * out * (1 + out / 40);
        graded = Math.max(mix(graded, elevation, ease), embankment);
      }
    }
    return graded;
  }

  /** Returns the height that neither ground nor trees may pass. */
  double ceiling(double x, double z) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Strip strip : strips) {
      Runway runway = strip.runway;
      double along = (x - runway.x()) * strip.east + (z - runway.z()) * strip.south;
      double across = (z - runway.z()) * strip.east - (x - runway.x()) * strip.south;
      double ahead = Math.max(Math.max(-along, along - runway.length()) - STRIP_OVERRUN, 0);
      double aside = Math.max(Math.abs(across) - STRIP_HALF_WIDTH - APPROACH_SPLAY * ahead, 0);
      double steepening = 1 + aside * aside / (SIDE_REACH * SIDE_REACH);
      double rise = APPROACH_SLOPE * ahead + SIDE_SLOPE * aside * steepening;
      lowest = Math.min(lowest, runway.elevation() + rise);
    }
    return lowest;
  }

  /** Returns the metres to the nearest pavement. */
  double fromPaving(double x, double z) {
    double nearest = Double.POSITIVE_INFINITY;
    for (Strip strip : strips) {
      nearest = Math.min(nearest, strip.paving.distance(x, z));
    }
    return nearest;
  }
}
