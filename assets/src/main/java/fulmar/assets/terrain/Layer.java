package fulmar.assets.terrain;

/** A property of the ground, from 0 to 1, that is stored beside every height sample. */
public enum Layer {
  /** From sun-dried spurs to wet gullies and windward heights. */
  MOISTURE,
  /** How much of the ground is under trees. */
  CANOPY,
  /** Bare rock on land, and coral reef under water. */
  ROCK,
  /** Beach sand. */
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
  /** Land that a town has built on. */
  BUILT;

  @SuppressWarnings("EnumOrdinal") // A cached world never outlives the code that wrote it.
  int index() {
    return ordinal();
  }
}
