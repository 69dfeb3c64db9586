package fulmar.assets.airports;

import fulmar.assets.content.Id;
import fulmar.assets.terrain.Pavement;
import java.util.List;
import java.util.stream.Stream;

/**
 * A place to take off and land.
 *
 * @param id the name of its file under {@code airports/}
 * @param kind what sort of place it is
 * @param island the island that it belongs to
 * @param runways its runways, the main one first
 * @param circuit the side of the main runway on which a circuit is clear of terrain
 * @param taxiways its taxiways and aprons, at the main runway's elevation
 */
public record Airport(
    Id id, Kind kind, Id island, List<Runway> runways, Side circuit, List<Pavement> taxiways) {

  /** What sort of place an airport is. */
  public enum Kind {
    AIRPORT,
    DOCK,
    CARRIER
  }

  /** A side of a runway, looking along its heading. */
  public enum Side {
    LEFT,
    RIGHT;

    /** Returns the sign of {@link Runway#across} on this side. */
    public int sign() {
      return this == LEFT ? -1 : 1;
    }
  }

  /** Copies the lists. */
  public Airport {
    runways = List.copyOf(runways);
    taxiways = List.copyOf(taxiways);
  }

  /** Returns all that it paves: the runways, then the taxiways and aprons. */
  public List<Pavement> pavements() {
    return Stream.concat(runways.stream().map(Runway::pavement), taxiways.stream()).toList();
  }
}
