package fulmar.systems.ground;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;

/** Finds the runway that an aircraft is using, wherever that now is. A work area. */
final class Thresholds {
  /** Metres from a runway within which the grass and the aprons belong to its airport. */
  private static final double AIRFIELD_MARGIN = 220;

  /** The same for the water around a lane, which reaches to the dock. */
  private static final double ANCHORAGE_MARGIN = 600;

  /** Metres of distance that a radian of crossing a runway counts as, to choose where two meet. */
  private static final double ASKEW = 40;

  /** One direction of a runway, with that worked out once. */
  private record End(int airport, Runway runway, double east, double south) {}

  /** Metres past the threshold of the runway last found. */
  double along;

  /** Metres to the right of its centreline. */
  double across;

  private final Floors floors;
  private final End[] ends;

  Thresholds(List<Airport> airports, Floors floors) {
    this.floors = floors;
    var all = new ArrayList<End>();
    for (int i = 0; i < airports.size(); i++) {
      for (Runway runway : airports.get(i).runways()) {
        for (Runway end : List.of(runway, runway.reciprocal())) {
          all.add(new End(i, end, end.directionX(), end.directionZ()));
        }
      }
    }
    ends = all.toArray(End[]::new);
  }

  /** Returns the index of the airport that a place belongs to, or -1. */
  int find(double x, double z, double heading, boolean afloat) {
    double best = Double.POSITIVE_INFINITY;
    int airport = -1;
    along = 0;
    across = 0;
    for (End end : ends) {
      Runway runway = end.runway;
      Placement placement = floors.placement(end.airport);
      double east = placement.chartX(x, z) - runway.x();
      double south = placement.chartZ(x, z) - runway.z();
      double ahead = east * end.east + south * end.south;
      double aside = south * end.east - east * end.south;
      double distance = Math.max(Math.abs(aside), Math.max(-ahead, ahead - runway.length()));
      double askew = Math.abs(Trig.wrap(heading - placement.turn() - runway.heading()));
      // A carrier's two runways overlap, and differ by only a few degrees.
      double score = distance + ASKEW * askew * (runway.surface() == Surface.DECK ? 4 : 1);
      if (score < best && afloat == (runway.surface() == Surface.WATER)) {
        best = score;
        along = ahead;
        across = aside;
        airport = distance < (afloat ? ANCHORAGE_MARGIN : AIRFIELD_MARGIN) ? end.airport : -1;
      }
    }
    return airport;
  }
}
