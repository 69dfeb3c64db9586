package fulmar.assets.towns.internal;

/**
 * Where a harbour has something with a model of its own.
 *
 * @param heading towards the sea, or where a bow points, in radians clockwise from north
 * @param length a quay wall's, in metres
 */
public record Fixture(Kind kind, double x, double y, double z, double heading, double length) {
  /** What stands or floats there. */
  public enum Kind {
    QUAY_WALL(2),
    CRANE(65),
    SHIP(41),
    TRAWLER(8.5),
    YACHT(10);

    /** Metres from its origin to its top. */
    final double height;

    Kind(double height) {
      this.height = height;
    }
  }
}
