package fulmar.assets.plants;

import java.util.stream.IntStream;

/**
 * The solid parts of one model: a trunk, and an ellipsoid at its top. Lengths are in metres at a
 * scale of 1.
 *
 * @param lean how far the ellipsoid's middle stands from the foot, along model x
 * @param middle the height of its middle
 */
record Solid(double trunk, double lean, double middle, double wide, double tall) {
  /** The solid share of a crown's radius: brushing the outermost twigs is forgiven. */
  private static final double SOLID_CROWN = 0.75;

  private static final double[] COSINES =
      IntStream.range(0, Look.TURNS)
          .mapToDouble(turn -> StrictMath.cos(Math.TAU * turn / Look.TURNS))
          .toArray();

  static Solid of(Species.Shape shape, int variant) {
    return new Solid(
        shape.trunkRadius(),
        shape.lean(variant),
        (shape.height() + shape.crownBase()) / 2,
        shape.crownRadius() * SOLID_CROWN,
        (shape.height() - shape.crownBase()) / 2 * SOLID_CROWN);
  }

  /** Returns the furthest that any part lies to the side of the foot. */
  double reach() {
    return lean + Math.max(wide, trunk);
  }

  double top() {
    return middle + tall;
  }

  /** As {@link TreeGrid#sweep}, for a sphere that starts at an offset from the foot. */
  double touch(
      int look, double x, double y, double z, double dx, double dy, double dz, double radius) {
    double scale = Look.scale(look);
    double length = middle * scale;
    double leanX = lean / middle * COSINES[Look.turn(look)];
    double leanZ = lean / middle * COSINES[(Look.turn(look) + Look.TURNS / 4) % Look.TURNS];
    double across = 1 / (wide * scale + radius);
    double upward = 1 / (tall * scale + radius);
    double crown =
        enterUnitSphere(
            (x - leanX * length) * across,
            (y - length) * upward,
            (z - leanZ * length) * across,
            dx * across,
            dy * upward,
            dz * across);

    // The trunk runs from foot to crown. Shearing space by its lean stands it upright.
    double thin = 1 / (trunk * scale + radius);
    double stem =
        enterUnitSphere(
            (x - leanX * y) * thin,
            0,
            (z - leanZ * y) * thin,
            (dx - leanX * dy) * thin,
            0,
            (dz - leanZ * dy) * thin);
    boolean onTrunk = stem < crown && y + dy * stem >= -radius && y + dy * stem <= length;
    return onTrunk ? stem : crown;
  }

  private static double enterUnitSphere(
      double x, double y, double z, double dx, double dy, double dz) {
    double outside = x * x + y * y + z * z - 1;
    if (outside <= 0) {
      return 0;
    }
    double closing = -(x * dx + y * dy + z * dz);
    double discriminant = closing * closing - (dx * dx + dy * dy + dz * dz) * outside;
    if (closing <= 0 || discriminant < 0) {
      return TreeGrid.MISS;
    }
    double t = outside / (closing + Math.sqrt(discriminant));
    return t <= 1 ? t : TreeGrid.MISS;
  }
}
