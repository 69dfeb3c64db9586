package fulmar.assets.plants;

import fulmar.assets.internal.Curves;

/**
 * A plant before it is packed.
 *
 * @param look as {@link Look} packs it
 * @param tiltEast how far its model is sheared upward for each metre east, to lie on a slope
 * @param tiltSouth the same for each metre south
 */
record Seedling(double x, double y, double z, int look, double tiltEast, double tiltSouth) {
  /** The steepest tilt that can be packed. */
  static final double MAX_TILT = 1.27;

  /** The most metres by which {@link #pack} moves a plant within its chunk. */
  static final double PACKING_ERROR = 0.003;

  private static final int STEPS_PER_TILT = 100;

  /** Returns the bits of a position, whose lowest byte is given to a tilt. */
  static int pack(double position, double tilt) {
    int bits = Float.floatToRawIntBits((float) position);
    return (bits & ~255) | ((int) Math.round(tilt * STEPS_PER_TILT) & 255);
  }

  /** Returns how far its tilt lifts or lowers a point at a distance from its foot, at most. */
  double lift(double distance) {
    return Curves.length(tiltEast, tiltSouth) * distance;
  }
}
