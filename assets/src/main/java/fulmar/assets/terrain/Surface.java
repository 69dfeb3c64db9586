package fulmar.assets.terrain;

/** What the ground is made of, where a wheel or a foot meets it. */
public enum Surface {
  /** The ground here lies below sea level. */
  WATER,
  SAND,
  GRASS,
  DIRT,
  ROCK,
  ASPHALT,
  CONCRETE,
  SNOW,
  /** A ship's flight deck, or a jetty. */
  DECK;

  /** Returns whether it is laid on land and takes paint. */
  public boolean sealed() {
    return this == ASPHALT || this == CONCRETE;
  }
}
