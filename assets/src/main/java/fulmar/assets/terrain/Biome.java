package fulmar.assets.terrain;

/** An island's climate, which decides its ground, its plants and the look of its towns. */
public enum Biome {
  /** Reefs, beaches, palms and jungle. */
  TROPICAL,
  /** Fields, hedges and broadleaf forest. */
  TEMPERATE,
  /** Conifers, autumn heath and snow. */
  BOREAL;

  /** Returns its value of {@link Layer#CHILL}. */
  public double chill() {
    return switch (this) {
      case TROPICAL -> 0;
      case TEMPERATE -> 0.5;
      case BOREAL -> 1;
    };
  }
}
