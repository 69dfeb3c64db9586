package fulmar.assets.airports;

import fulmar.assets.vessels.SeaRoute;

/**
 * The way that a carrier sails.
 *
 * @param start metres along the route at which it is when the game starts
 * @param originX the east position from which the route's points are measured
 * @param originZ the same to the south
 */
public record Course(SeaRoute route, double start, double originX, double originZ) {
  /** Metres. */
  private static final double HALF_HULL = 100;

  /** Returns the east position at a simulated time. */
  public double x(double seconds) {
    return originX + route.x(along(seconds));
  }

  /** Returns the south position at a simulated time. */
  public double z(double seconds) {
    return originZ + route.z(along(seconds));
  }

  /** Returns the metres along the route at a simulated time. */
  private double along(double seconds) {
    return start + route.speed() * seconds;
  }

  /** Returns the radians clockwise from north, from -π to π, at a simulated time. */
  public double heading(double seconds) {
    // A long hull lies along the chord, which also hides the route's own corners.
    double reach = HALF_HULL / route.speed();
    return StrictMath.atan2(
        x(seconds + reach) - x(seconds - reach), z(seconds - reach) - z(seconds + reach));
  }
}
