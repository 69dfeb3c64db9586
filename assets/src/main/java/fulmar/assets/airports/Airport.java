package fulmar.assets.airports;

import fulmar.assets.content.Id;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Yard;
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
 * @param taxiways all its other paving, which lies in the main runway's plane
 * @param yards its car parks, and the made ground around its buildings
 * @param stands where aircraft park or moor
 * @param decks what it has built over the sea
 * @param catapults a carrier's, each from where an aircraft stands to where it is let go
 */
public record Airport(
    Id id,
    Kind kind,
    Id island,
    List<Runway> runways,
    Side circuit,
    List<Pavement> taxiways,
    List<Yard> yards,
    List<Stand> stands,
    List<Deck> decks,
    List<Runway> catapults,
    List<Windsock> windsocks) {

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
    yards = List.copyOf(yards);
    stands = List.copyOf(stands);
    decks = List.copyOf(decks);
    catapults = List.copyOf(catapults);
    windsocks = List.copyOf(windsocks);
  }

  /** An airport that has nothing but paving. */
  public Airport(
      Id id, Kind kind, Id island, List<Runway> runways, Side circuit, List<Pavement> taxiways) {
    this(
        id, kind, island, runways, circuit, taxiways, List.of(), List.of(), List.of(), List.of(),
        List.of());
  }

  /** Returns all that it lays on land, the runways first. A lane or a deck is no pavement. */
  public List<Pavement> pavements() {
    Stream<Pavement> onLand =
        runways.stream()
            .filter(runway -> runway.surface() != Surface.WATER && runway.surface() != Surface.DECK)
            .map(Runway::pavement);
    return Stream.concat(onLand, taxiways.stream()).toList();
  }
}
