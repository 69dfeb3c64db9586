package fulmar.assets.towns;

/** The form of a block, which is mostly that of its roof. */
public enum Shape {
  FLAT,
  /** The ridge runs along the front. */
  GABLE,
  /** The ridge runs back from the front. */
  FRONT_GABLE,
  /** It slopes to all four sides; over a square, that makes a spire. */
  HIP,
  /** One tooth of a factory's roof, glazed towards the back. */
  SAWTOOTH,
  /** Round walls under a cone. */
  CONE,
  /** Round walls under a dome. */
  DOME,
  /** Round walls that taper, as a chimney's do. */
  STACK;

  /** Returns whether the walls are the ellipse that fits in the block's box. */
  public boolean isRound() {
    return this == CONE || this == DOME || this == STACK;
  }
}
