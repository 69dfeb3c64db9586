package fulmar.systems.daytime;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * The places of sun and moon, by the Astronomical Almanac's low-precision formulas. Dates are days
 * since noon UTC on 1 January 2000, and angles are radians.
 */
final class Ephemeris {
  private static final double CENTURY = 36_525;
  private static final double OBLIQUITY = Math.toRadians(23.437);

  /** The earth's radius, in mean distances to the moon. */
  private static final float MOON_PARALLAX = 0.0166f;

  private Ephemeris() {}

  /** Returns how far the spring equinox lies west of Greenwich's meridian. */
  static double siderealAngle(double days) {
    return Math.toRadians(280.46061837 + 360.98564736629 * days);
  }

  /** Returns the sun's longitude on the ecliptic. */
  static double sunLongitude(double days) {
    double anomaly = Math.toRadians(357.528 + 0.9856003 * days);
    return Math.toRadians(
        280.460 + 0.9856474 * days + 1.915 * Math.sin(anomaly) + 0.020 * Math.sin(2 * anomaly));
  }

  /** Returns the moon's longitude on the ecliptic, to 0.3 degrees. */
  static double moonLongitude(double days) {
    return Math.toRadians(
        218.32
            + 481_267.881 * days / CENTURY
            + 6.29 * wave(135.0, 477_198.87, days)
            - 1.27 * wave(259.3, -413_335.36, days)
            + 0.66 * wave(235.7, 890_534.22, days)
            + 0.21 * wave(269.9, 954_397.74, days)
            - 0.19 * wave(357.5, 35_999.05, days)
            - 0.11 * wave(186.5, 966_404.03, days));
  }

  /** Returns how far the moon is north of the ecliptic. */
  static double moonLatitude(double days) {
    return Math.toRadians(
        5.13 * wave(93.3, 483_202.02, days)
            + 0.28 * wave(228.2, 960_400.89, days)
            - 0.28 * wave(318.3, 6_003.15, days)
            - 0.17 * wave(217.6, -407_332.21, days));
  }

  /** Stores the rotation from equatorial axes to those of the world, at a latitude north. */
  static Quaternionf sky(double localSiderealAngle, double latitude, Quaternionf dest) {
    // With the pole tipped into the north, it is the equatorial -y that lies on the meridian.
    double turn = -(localSiderealAngle % Math.TAU) - Math.PI / 2;
    return dest.rotationX((float) (latitude - Math.PI)).rotateZ((float) turn);
  }

  /** Stores the unit vector to a place on the ecliptic's sphere, in world axes. */
  static Vector3f direction(double longitude, double latitude, Quaternionfc sky, Vector3f dest) {
    double along = Math.cos(latitude) * Math.sin(longitude);
    double north = Math.sin(latitude);
    return dest.set(
            Math.cos(latitude) * Math.cos(longitude),
            along * Math.cos(OBLIQUITY) - north * Math.sin(OBLIQUITY),
            along * Math.sin(OBLIQUITY) + north * Math.cos(OBLIQUITY))
        .rotate(sky);
  }

  /** Lowers the moon from where the earth's centre sees it to where its surface does. */
  static Vector3f fromTheSurface(Vector3f moon) {
    return moon.sub(0, MOON_PARALLAX, 0).normalize();
  }

  private static double wave(double degrees, double degreesInCentury, double days) {
    return Math.sin(Math.toRadians(degrees + degreesInCentury * days / CENTURY));
  }
}
