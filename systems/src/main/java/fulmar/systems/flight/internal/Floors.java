package fulmar.systems.flight.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Ship;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Stateful;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * What wheels and feet stand on: the terrain, and the decks above it. A ship's deck is where it is
 * at the start of the tick, and moves on in the REACT phase. No query allocates.
 */
public final class Floors implements Stateful {
  /** Metres under a deck at which a point is no longer on it, but beneath it. */
  private static final double THICKNESS = 1;

  /** A deck with its direction and size worked out once, and where its origin is now. */
  private static final class Placed {
    final Deck deck;
    final Placement placement;
    final double east;
    final double south;
    final double radius;
    double x;
    double z;

    Placed(Deck deck, Placement placement) {
      this.deck = deck;
      this.placement = placement;
      east = StrictMath.sin(deck.heading());
      south = -StrictMath.cos(deck.heading());
      radius = deck.radius();
    }

    boolean isUnder(double pointX, double y, double pointZ) {
      if (Math.abs(pointX - x) > radius
          || Math.abs(pointZ - z) > radius
          || y <= deck.elevation() - THICKNESS) {
        return false;
      }
      return charts(placement.chartX(pointX, pointZ), placement.chartZ(pointX, pointZ));
    }

    boolean charts(double chartX, double chartZ) {
      double offX = chartX - deck.x();
      double offZ = chartZ - deck.z();
      return deck.encloses(offX * east + offZ * south, offZ * east - offX * south);
    }
  }

  /** A carrier's triangles as they are charted, and what takes them to where they are now. */
  public record Hulk(SolidGrid solids, Placement placement) {}

  private final List<Hulk> hulks;
  private final Terrain terrain;
  private final Placed[] decks;

  // Each by its airport's index.
  private final Placement[] placements;
  private final @Nullable Ship[] ships;

  private double seconds;

  /** Gathers a landscape's. */
  public Floors(Landscape landscape) {
    terrain = landscape.terrain();
    List<Airport> airports = landscape.airports().values();
    placements = new Placement[airports.size()];
    Arrays.setAll(placements, _ -> new Placement());
    ships = new Ship[airports.size()];
    var afloat = new ArrayList<Hulk>();
    for (Ship ship : landscape.ships()) {
      int airport = landscape.airports().indexOf(ship.airport().id());
      ships[airport] = ship;
      afloat.add(new Hulk(new SolidGrid(List.of(), ship.props()), placements[airport]));
    }
    hulks = List.copyOf(afloat);
    var all = new ArrayList<Placed>();
    for (int i = 0; i < airports.size(); i++) {
      for (Deck deck : airports.get(i).decks()) {
        all.add(new Placed(deck, placements[i]));
      }
    }
    decks = all.toArray(Placed[]::new);
    moveTo(0);
  }

  /** Puts the ships where a simulated time has them. */
  public void moveTo(double now) {
    seconds = now;
    for (int i = 0; i < ships.length; i++) {
      predict(i, 0, placements[i]);
    }
    for (Placed placed : decks) {
      placed.x = placed.placement.worldX(placed.deck.x(), placed.deck.z());
      placed.z = placed.placement.worldZ(placed.deck.x(), placed.deck.z());
    }
  }

  /** Returns that time. */
  public double seconds() {
    return seconds;
  }

  /** Returns the carriers. */
  public List<Hulk> hulks() {
    return hulks;
  }

  /** Returns where an airport is now, by its index. The result is kept up to date. */
  public Placement placement(int airport) {
    return placements[airport];
  }

  /** Stores where an airport will be in so many seconds in {@code dest}, and returns it. */
  public Placement predict(int airport, double ahead, Placement dest) {
    Ship ship = ships[airport];
    if (ship == null) {
      dest.reset();
      return dest;
    }
    return ship.place(seconds + ahead, dest);
  }

  /** Returns the height of the deck that a point is on or over, or else of the ground. */
  public double height(double x, double y, double z) {
    Placed placed = over(x, y, z);
    return placed == null ? terrain.height(x, z) : placed.deck.elevation();
  }

  /** Stores the upward unit normal there in {@code dest}, and returns it. */
  public Vector3d normal(double x, double y, double z, Vector3d dest) {
    return over(x, y, z) != null ? dest.set(0, 1, 0) : terrain.normal(x, z, dest);
  }

  /** Returns what it is made of. */
  public Surface surface(double x, double y, double z) {
    return over(x, y, z) != null ? Surface.DECK : terrain.surface(x, z);
  }

  /** Stores its velocity there in {@code dest}, and returns it. */
  public Vector3d velocity(double x, double y, double z, Vector3d dest) {
    Placed placed = over(x, y, z);
    return placed == null ? dest.zero() : placed.placement.velocityAt(x, z, dest);
  }

  /** Returns the radians a second at which it turns to the right. */
  public double turnRate(double x, double y, double z) {
    Placed placed = over(x, y, z);
    return placed == null ? 0 : placed.placement.turnRate();
  }

  /** Returns the placement of the deck that is charted at a point, if one is. */
  public @Nullable Placement charted(double x, double z) {
    for (Placed placed : decks) {
      if (placed.charts(x, z)) {
        return placed.placement;
      }
    }
    return null;
  }

  private @Nullable Placed over(double x, double y, double z) {
    for (Placed placed : decks) {
      if (placed.isUnder(x, y, z) && placed.deck.elevation() > terrain.height(x, z)) {
        return placed;
      }
    }
    return null;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeDouble(seconds);
  }

  @Override
  public void read(DataInput in) throws IOException {
    moveTo(in.readDouble());
  }
}
