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
  SNOW,
  /** A ship's flight deck, or a jetty. */
  DECK
}
