package fulmar.assets.airports.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Footprint;
import java.util.ArrayList;
import java.util.List;

/** What airports ask of the land: level ground around the paving, and clear air on approach. */
public final class Earthworks {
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
  private record Strip(Runway runway, double east, double south, List<Footprint> paving) {}

  private final List<Strip> strips = new ArrayList<>();

  /** Works out what these airports ask. */
  public Earthworks(List<Airport> airports) {
    for (Airport airport : airports) {
      for (Runway runway : airport.runways()) {
        var paved = new ArrayList<>(List.of(runway.pavement()));
        if (runway.equals(airport.runways().getFirst())) {
          paved.addAll(airport.taxiways());
        }
        strips.add(
            new Strip(
                runway,
                runway.directionX(),
                runway.directionZ(),
                paved.stream().map(Footprint::of).toList()));
      }
    }
  }

  /** Grades the world's heights in place. */
  public void grade(Field heights, Workers workers) {
    workers.rows(
        heights.side,
        row -> {
          for (int column = 0, at = row * heights.side; column < heights.side; column++, at++) {
            if (heights.values[at] > -30) {
              heights.values[at] =
                  (float) grade(heights.x(column), heights.z(row), heights.values[at]);
            }
          }
        });
  }

  private static double distance(Strip strip, double x, double z) {
    double nearest = strip.paving.getFirst().distance(x, z);
    for (int i = 1; nearest < 1000 && i < strip.paving.size(); i++) {
      nearest = Math.min(nearest, strip.paving.get(i).distance(x, z));
    }
    return nearest;
  }

  private double grade(double x, double z, double height) {
    double graded = Math.min(height, ceiling(x, z));
    for (Strip strip : strips) {
      double elevation = strip.runway.elevation();
      double out = distance(strip, x, z) - SHOULDER;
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
  public double ceiling(double x, double z) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Strip strip : strips) {
      Runway runway = strip.runway;
      double along = (x - runway.x()) * strip.east + (z - runway.z()) * strip.south;
      double across = (z - runway.z()) * strip.east - (x - runway.x()) * strip.south;
      double ahead = Math.max(Math.max(-along, along - runway.length()) - STRIP_OVERRUN, 0);
      double aside = Math.max(Math.abs(across) - STRIP_HALF_WIDTH - APPROACH_SPLAY * ahead, 0);
      double steepening = 1 + aside * aside / (SIDE_REACH * SIDE_REACH);
      double rise =
          APPROACH_SLOPE * ahead
              + 0.3 * Math.max(ahead - 4000, 0)
              + SIDE_SLOPE * aside * steepening;
      lowest = Math.min(lowest, runway.elevation() + rise);
    }
    return lowest;
  }

  /** Returns the metres to the nearest pavement. */
  public double fromPaving(double x, double z) {
    double nearest = Double.POSITIVE_INFINITY;
    for (Strip strip : strips) {
      nearest = Math.min(nearest, distance(strip, x, z));
    }
    return nearest;
  }
}
