package fulmar.assets.plants;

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

  static Solid of(Species.Shape shape, int variant) {
    double base = shape.crownBase();
    double depth = shape.height() - base;
    double radius = shape.crownRadius();
    double trunk = shape.trunkRadius();
    double lean = shape.lean(variant);
    return switch (shape.form()) {
      // The largest ellipsoid that stays within a cone's outline.
      case SPIRE -> new Solid(trunk, 0.5 * lean, base + 0.42 * depth, 0.5 * radius, 0.42 * depth);
      case BOULDER, OUTCROP, BALE -> new Solid(trunk, 0, 0.3 * depth, 0.7 * radius, 0.65 * depth);
      // Round enough to join up with the next piece, and no wall to what passes beside it.
      case HEDGE, LOG -> new Solid(trunk, 0, 0.4 * depth, 1.5 * shape.halfWidth(), 0.5 * depth);
      case PALM, DOME, UMBRELLA, COLUMN, PINE, BUSH ->
          new Solid(trunk, lean, base + depth / 2, SOLID_CROWN * radius, SOLID_CROWN * depth / 2);
    };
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
    double leanX = lean / middle * Look.east(look);
    double leanZ = lean / middle * Look.south(look);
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
