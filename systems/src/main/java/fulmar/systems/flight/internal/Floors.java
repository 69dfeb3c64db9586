package fulmar.systems.flight.internal;

import fulmar.assets.airports.Deck;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import org.joml.Vector3d;

/** What wheels stand on: the terrain, and the decks above it. No query allocates. */
public final class Floors {
  /** Metres under a deck at which a point is no longer on it, but beneath it. */
  private static final double THICKNESS = 1;

  /** A deck with its direction and size worked out once. */
  private record Placed(Deck deck, double east, double south, double radius) {}

  private final Terrain terrain;
  private final Placed[] decks;

  /** Gathers a landscape's. */
  public Floors(Landscape landscape) {
    terrain = landscape.terrain();
    decks =
        landscape.airports().values().stream()
            .flatMap(airport -> airport.decks().stream())
            .map(
                d ->
                    new Placed(
                        d, StrictMath.sin(d.heading()), -StrictMath.cos(d.heading()), d.radius()))
            .toArray(Placed[]::new);
  }

  /** Returns the height of the deck that a point is on or over, or else of the ground. */
  public double height(double x, double y, double z) {
    return Math.max(terrain.height(x, z), deck(x, y, z));
  }

  /** Stores the upward unit normal there in {@code dest}, and returns it. */
  public Vector3d normal(double x, double y, double z, Vector3d dest) {
    return isOverDeck(x, y, z) ? dest.set(0, 1, 0) : terrain.normal(x, z, dest);
  }

  /** Returns what it is made of. */
  public Surface surface(double x, double y, double z) {
    return isOverDeck(x, y, z) ? Surface.DECK : terrain.surface(x, z);
  }

  private boolean isOverDeck(double x, double y, double z) {
    double deck = deck(x, y, z);
    return deck > Double.NEGATIVE_INFINITY && deck > terrain.height(x, z);
  }

  private double deck(double x, double y, double z) {
    for (Placed placed : decks) {
      double east = x - placed.deck.x();
      double south = z - placed.deck.z();
      if (east * east + south * south < placed.radius * placed.radius
          && y > placed.deck.elevation() - THICKNESS
          && placed.deck.encloses(
              east * placed.east + south * placed.south,
              south * placed.east - east * placed.south)) {
        return placed.deck.elevation();
      }
    }
    return Double.NEGATIVE_INFINITY;
  }
}
