package fulmar.systems.autopilot;

/**
 * A place to fly through.
 *
 * @param heading the direction in which to pass it, in radians clockwise from north
 */
public record Waypoint(double x, double y, double z, double heading) {}
