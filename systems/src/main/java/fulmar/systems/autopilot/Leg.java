package fulmar.systems.autopilot;

/**
 * A short piece of a route, described at its start.
 *
 * @param y the height to fly at, of the wheels
 * @param heading radians clockwise from north
 * @param curvature radians a metre; positive turns right
 * @param speed indicated, or over the ground when taxiing
 * @param least the height below which the rest of the route no longer clears the terrain
 * @param toGo metres along the route to where the wheels should touch
 */
record Leg(
    double x,
    double y,
    double z,
    double heading,
    double curvature,
    double length,
    double speed,
    double least,
    double toGo) {

  /** Metres: further than anything, and safe to add to. */
  static final double FAR = 1e9;

  static Leg flat(double x, double z, double heading, double curvature, double length) {
    return new Leg(x, 0, z, heading, curvature, length, 0, -FAR, FAR);
  }

  Leg flown(double height, double newSpeed) {
    return flown(height, newSpeed, -FAR, FAR);
  }

  Leg flown(double height, double newSpeed, double leastHeight, double distanceToGo) {
    return new Leg(x, height, z, heading, curvature, length, newSpeed, leastHeight, distanceToGo);
  }
}
