package fulmar.assets.aircraft;

/**
 * The fuselage: a family's stations, stretched to this size.
 *
 * @param nose the z of its front, behind any spinner
 * @param belly the y of its lowest point
 */
public record Hull(
    Family family, float nose, float length, float width, float height, float belly) {

  /** The kinds of fuselage. */
  public enum Family {
    /** A cowling, a windscreen, a boxy cabin and a slim tail cone. */
    CABIN,
    /** A flight deck on the front of a long round tube. */
    TUBE
  }

  /**
   * A cross-section: two half superellipses that meet at the waist.
   *
   * @param upperPower the upper half's exponent: 2 is an ellipse, and more is squarer
   * @param wrap how far the sides lie behind the centre line, which rounds a windscreen in plan
   */
  public record Section(
      float top,
      float waist,
      float bottom,
      float halfWidth,
      float upperPower,
      float lowerPower,
      float wrap) {}

  /** The z at a fraction of the length, from 0 at the nose to 1 at the tail. */
  public float z(float along) {
    return nose + along * length;
  }

  /** The y at a fraction of the height, from 0 at the belly to 1 at the roof. */
  public float y(float up) {
    return belly + up * height;
  }

  /** The fraction of the length at which a z lies. */
  public float along(float z) {
    return (z - nose) / length;
  }

  /** The cross-section at a fraction of the length. */
  public Section section(float along) {
    float[] row = Stations.at(family, along);
    return new Section(
        y(row[1]), y(row[2]), y(row[3]), row[4] * width / 2, row[5], row[6], row[7] * width);
  }
}
