package fulmar.systems.mission;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.mission.MissionSpec;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A mission laid out in the world. */
record Course(
    MissionSpec spec,
    String titleKey,
    Airport airport,
    int airportIndex,
    List<Gate> gates,
    Vector3dc touchdown) {
  /** The share of the runway's length at which the marker shows where to land. */
  private static final double TOUCHDOWN_SHARE = 0.12;

  static Course of(MissionSpec spec, Catalog<Airport> airports) {
    Airport airport = airports.get(spec.airport());
    Runway runway = airport.runways().getFirst();
    double along = TOUCHDOWN_SHARE * runway.length();
    return new Course(
        spec,
        spec.titleKey(),
        airport,
        airports.indexOf(spec.airport()),
        spec.rings().stream().map(ring -> Gate.place(ring, runway)).toList(),
        new Vector3d(runway.xAt(along, 0), runway.elevationAt(along), runway.zAt(along, 0)));
  }
}
