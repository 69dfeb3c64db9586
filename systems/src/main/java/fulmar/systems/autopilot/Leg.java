package fulmar.systems.autopilot;

/**
 * A short piece of a route, described at its start.
 *
 * @param y the height to fly at, of the wheels
 * @param heading radians clockwise from north
 * @param curvature radians a metre; positive turns right
 * @param toGo metres along the route to the aiming point on the runway; negative beyond it
 */
record Leg(
    double x, double y, double z, double heading, double curvature, double length, double toGo) {
  Leg at(double height, double distanceToGo) {
    return new Leg(x, height, z, heading, curvature, length, distanceToGo);
  }
}
