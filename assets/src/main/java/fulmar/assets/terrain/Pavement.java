package fulmar.assets.terrain;

/**
 * A level rectangle of made ground. It starts at the middle of one short edge and extends along its
 * heading.
 *
 * @param use what it is for, which decides its markings
 * @param x east position of the start
 * @param z south position of the start
 * @param heading radians clockwise from north
 * @param length metres along the heading
 * @param width metres across
 * @param surface what it is made of
 */
public record Pavement(
    Use use, double x, double z, double heading, double length, double width, Surface surface) {

  /** What a pavement is for. */
  public enum Use {
    RUNWAY,
    TAXIWAY,
    APRON
  }
}
