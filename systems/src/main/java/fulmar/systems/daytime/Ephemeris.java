package fulmar.systems.daytime;

import org.joml.Vector3f;

/** The sun's place in the sky, by the Astronomical Almanac's low-precision formulas. */
final class Ephemeris {
  private Ephemeris() {}

  /**
   * Stores the unit vector to the sun in {@code dest}, in world axes, and returns it.
   *
   * @param days since noon UTC on 1 January 2000
   * @param latitude radians north
   * @param longitude radians east
   */
  static Vector3f sun(double days, double latitude, double longitude, Vector3f dest) {
    double anomaly = Math.toRadians(357.528 + 0.9856003 * days);
    double eclipticLongitude =
        Math.toRadians(
            280.460 + 0.9856474 * days + 1.915 * Math.sin(anomaly) + 0.020 * Math.sin(2 * anomaly));
    double obliquity = Math.toRadians(23.439 - 4e-7 * days);
    double siderealAngle = Math.toRadians(280.46061837 + 360.98564736629 * days) + longitude;

    // Equatorial axes: x to the spring equinox, z to the pole.
    double x = Math.cos(eclipticLongitude);
    double y = Math.sin(eclipticLongitude) * Math.cos(obliquity);
    double z = Math.sin(eclipticLongitude) * Math.sin(obliquity);

    double meridian = x * Math.cos(siderealAngle) + y * Math.sin(siderealAngle);
    double east = y * Math.cos(siderealAngle) - x * Math.sin(siderealAngle);
    double up = meridian * Math.cos(latitude) + z * Math.sin(latitude);
    double south = meridian * Math.sin(latitude) - z * Math.cos(latitude);
    return dest.set(east, up, south);
  }
}
