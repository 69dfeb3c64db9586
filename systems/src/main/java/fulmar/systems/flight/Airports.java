package fulmar.systems.flight;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.systems.flight.internal.Floors;
import java.util.List;

/**
 * The resource that says where each airport is now. The landscape charts a carrier where it starts;
 * for every other airport the two agree. An index is one into the landscape's catalog.
 */
public final class Airports {
  /** The REACT system that moves the ships on to the end of the tick. */
  public static final String SAIL = "fulmar:sail-carriers";

  private final Catalog<Airport> charted;
  private final Floors floors;

  Airports(Catalog<Airport> charted, Floors floors) {
    this.charted = charted;
    this.floors = floors;
  }

  static Body sail(Access access) {
    access.writesResource(Airports.class);
    Floors floors = access.writesResource(Floors.class);
    return rows -> floors.moveTo((rows.tick() + 1) * (double) rows.dt());
  }

  /** Returns the simulated time that "now" is: the end of the last tick. */
  public double seconds() {
    return floors.seconds();
  }

  /** Returns an airport's runways where they are now. */
  public List<Runway> runways(Id airport) {
    return charted.get(airport).runways().stream().map(placement(airport)::move).toList();
  }

  /** Returns an airport's stands where they are now. */
  public List<Stand> stands(Id airport) {
    return charted.get(airport).stands().stream().map(placement(airport)::move).toList();
  }

  /** Returns what takes an airport from the chart to the world. It is kept up to date. */
  public Placement placement(Id airport) {
    return placement(charted.indexOf(airport));
  }

  /** Returns the same by index, and allocates nothing. */
  public Placement placement(int airport) {
    return floors.placement(airport);
  }

  /** Stores where an airport will be in so many seconds in {@code dest}, and returns it. */
  public Placement predict(int airport, double seconds, Placement dest) {
    return floors.predict(airport, seconds, dest);
  }
}
