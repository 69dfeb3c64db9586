package fulmar.assets.terrain;

/**
 * A strip of an airport's made ground. It starts at the middle of one short edge and extends along
 * its heading. A curved one is an arc of a circle, and its heading and length are its chord's.
 *
 * @param use what it is for, which decides its markings
 * @param x east position of the start
 * @param z south position of the start
 * @param heading radians clockwise from north
 * @param length metres along the heading
 * @param width metres across
 * @param surface what it is made of
 * @param bend the radians through which it turns to the right, less than half a circle
 */
public record Pavement(
    Use use,
    double x,
    double z,
    double heading,
    double length,
    double width,
    Surface surface,
    double bend) {

  /** What a pavement is for. */
  public enum Use {
    RUNWAY,
    /** Beyond a runway's end, heading away from it. */
    OVERRUN,
    TAXIWAY,
    APRON,
    /** Where an aircraft parks, facing along it. It lies on other paving. */
    STAND,
    /** Where an aircraft waits, facing a runway. It lies on a taxiway. */
    HOLD
  }

  /** A straight one. */
  public Pavement(
      Use use, double x, double z, double heading, double length, double width, Surface surface) {
    this(use, x, z, heading, length, width, surface, 0);
  }

  /** Returns the metres by which its middle strays from its chord. */
  public double bulge() {
    return length / 2 * StrictMath.tan(Math.abs(bend) / 4);
  }
}
