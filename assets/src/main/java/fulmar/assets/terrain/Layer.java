package fulmar.assets.terrain;

/** A property of the ground, from 0 to 1, that is stored beside every height sample. */
public enum Layer {
  /** How well trees grow: from dry spurs, fields and bare tops to wet gullies. */
  MOISTURE,
  /** How much of the ground is under trees. */
  CANOPY,
  /** Bare rock and scree on land, and reef under water. */
  ROCK,
  /** A beach, of sand or of shingle. */
  SAND,
  /** How much water drains through here, on a logarithmic scale. */
  FLOW,
  /** Mown ground that an airport keeps clear. */
  CLEARED,
  /** How much of the sky the ground sees. */
  OPENNESS,
  /** How hard the swell arrives: 1 in the open sea, near 0 in a lagoon. */
  SWELL,
  /** Lying snow. */
  SNOW,
  /** Land that is ploughed or grazed. */
  FARMED,
  /** Land that a town has built on: 0.6 among gardens, and 1 in a dense centre. */
  BUILT,
  /** Moor and heath. It covers the ground from a half, and is drier and woodier towards 1. */
  HEATH,
  /** How much of the {@link #ROCK} is loose stones. */
  SCREE,
  /** How much of the bedrock is sandstone. */
  SANDSTONE,
  /** The {@link Biome#chill} of an island, which blends into the next one's across the sea. */
  CHILL,
  /** A field's {@link Crop#code}. It has no meaning between samples: ask {@link Crop#at}. */
  CROP,
  /**
   * The heading of a field's rows, as a share of half a turn. It has no meaning between samples.
   */
  ROWS,
  /** On and beside fields, the distance to a field's edge, as a share of {@link #EDGE_METRES}. */
  FIELD_EDGE;

  /** The distance at which {@link #FIELD_EDGE} is 1. */
  public static final double EDGE_METRES = 48;

  @SuppressWarnings("EnumOrdinal") // A cached world never outlives the code that wrote it.
  int index() {
    return ordinal();
  }
}
