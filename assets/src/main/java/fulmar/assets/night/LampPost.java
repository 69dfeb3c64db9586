package fulmar.assets.night;

/**
 * What carries a lamp.
 *
 * @param x east position of its foot
 * @param y the height of its foot above the sea
 * @param z south position of its foot
 * @param heading towards what it lights, in radians clockwise from north
 * @param height metres from its foot up to its lamp
 */
public record LampPost(Style style, double x, double y, double z, double heading, double height) {
  /** A post's shape. */
  public enum Style {
    /** A steel column, whose arm reaches over the road. */
    COLUMN,
    /** An iron post with a lantern on top. */
    LANTERN,
    /** A tall mast with a ring of floodlights. */
    MAST
  }

  /** Returns the metres by which its lamp hangs ahead of its foot. */
  public double arm() {
    return style == Style.COLUMN ? 0.24 * height : 0;
  }
}
