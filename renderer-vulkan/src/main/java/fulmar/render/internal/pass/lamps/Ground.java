package fulmar.render.internal.pass.lamps;

import fulmar.assets.airports.Deck;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.util.stream.Stream;

/** What lamps shine down on: the land, the sea, or a ship's deck. */
public final class Ground {
  /** The metres from a lamp at which water is looked for, beyond twice its height. */
  private static final double WATERSIDE = 45;

  private static final int LOOKS = 12;

  private final Terrain terrain;
  private final Deck[] decks;
  private final double[] radii;

  /** Takes a landscape's. */
  public Ground(Landscape landscape) {
    terrain = landscape.terrain();
    decks =
        landscape.airports().values().stream()
            .flatMap(airport -> airport.decks().stream())
            .toArray(Deck[]::new);
    radii = Stream.of(decks).mapToDouble(Deck::radius).toArray();
  }

  double height(double x, double z) {
    for (int i = 0; i < decks.length; i++) {
      Deck deck = decks[i];
      if (Math.abs(x - deck.x()) < radii[i]
          && Math.abs(z - deck.z()) < radii[i]
          && deck.contains(x, z)) {
        return deck.elevation();
      }
    }
    return Math.max(terrain.height(x, z), 0);
  }

  /** Returns whether the sea is near enough to mirror a lamp. */
  boolean isWaterside(Luminaire lamp) {
    double reach = WATERSIDE + 2 * Math.min(lamp.y(), 100);
    for (int i = 0; i <= LOOKS; i++) {
      double out = i == LOOKS ? 0 : reach;
      double angle = Math.TAU * i / LOOKS;
      if (terrain.height(lamp.x() + out * Math.sin(angle), lamp.z() + out * Math.cos(angle)) < 0) {
        return true;
      }
    }
    return false;
  }
}
