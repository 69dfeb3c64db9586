package fulmar.assets.terrain;

/**
 * A rectangle of made ground, which lies on the terrain as it is.
 *
 * @param x east position of its middle
 * @param z south position of its middle
 * @param heading radians clockwise from north
 * @param length metres along the heading
 * @param width metres across
 */
public record Yard(Kind kind, double x, double z, double heading, double length, double width) {
  /** What a yard is laid with. */
  public enum Kind {
    /** A private lawn with beds. */
    GARDEN,
    /** Mown public grass. */
    GREEN,
    /** Grass marked out for football. */
    PITCH,
    /** Flagstones. */
    SQUARE,
    /** Asphalt with rows of bays, which run along the heading. */
    CAR_PARK,
    CONCRETE,
    GRAVEL,
    /** Bare, trodden earth. */
    EARTH
  }
}
