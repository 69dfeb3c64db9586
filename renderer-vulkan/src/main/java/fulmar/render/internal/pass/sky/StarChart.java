package fulmar.render.internal.pass.sky;

import java.nio.FloatBuffer;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The stars, in equatorial axes. Those that make the constellations of a northern summer's night
 * are in their true places; the fainter ones are scattered, as many as there are of each magnitude.
 */
final class StarChart {
  static final int COUNT = 16_000;
  static final float FAINTEST = 7.1f;

  static final Vector3fc GALACTIC_POLE = direction(12.857, 27.128);
  static final Vector3fc GALACTIC_CENTRE = direction(17.760, -28.936);
  static final Vector3fc ECLIPTIC_POLE = direction(18, 66.561);

  /** A direction and a magnitude, then a tint and a spare. */
  private static final int FLOATS = 8;

  /** The scattered stars start at this magnitude. */
  private static final double BRIGHTEST_SCATTERED = 3.2;

  /** The common logarithm of how many more stars each magnitude adds. */
  private static final double CROWDING = 0.48;

  /** Each star's right ascension in hours, declination in degrees, magnitude and B-V colour. */
  private static final String BRIGHT =
      """
      Ursa Major: 11.062 61.75 1.8 1.1, 11.031 56.38 2.4 0, 11.897 53.69 2.4 0, 12.257 57.03 3.3 0.1
      Ursa Major: 12.900 55.96 1.8 0, 13.399 54.93 2.1 0, 13.792 49.31 1.9 -0.2
      Ursa Minor: 2.530 89.26 2.0 0.6, 14.845 74.16 2.1 1.5, 15.345 71.83 3.0 0.1
      Cassiopeia: 0.153 59.15 2.3 0.3, 0.675 56.54 2.2 1.2, 0.945 60.72 2.2 -0.1
      Cassiopeia: 1.430 60.24 2.7 0.1, 1.907 63.67 3.4 -0.2
      Cepheus and Draco: 21.310 62.59 2.5 0.2, 17.943 51.49 2.2 1.5, 17.507 52.30 2.8 1
      Cygnus: 20.690 45.28 1.3 0.1, 20.370 40.26 2.2 0.7, 20.770 33.97 2.5 1
      Cygnus: 19.750 45.13 2.9 0, 19.512 27.96 3.1 1.1
      Lyra: 18.616 38.78 0.0 0, 18.982 32.69 3.3 0, 18.835 33.36 3.5 0
      Aquila: 19.846 8.87 0.8 0.2, 19.771 10.61 2.7 1.5, 19.922 6.41 3.7 0.9, 19.090 13.86 3.0 0
      Bootes: 14.261 19.18 -0.1 1.2, 14.750 27.07 2.4 1, 13.911 18.40 2.7 0.6, 14.535 38.31 3.0 0.2
      Corona and Hercules: 15.578 26.71 2.2 0, 16.504 21.49 2.8 0.9, 16.688 31.60 2.8 0.6
      Ophiuchus: 17.582 12.56 2.1 0.2, 17.173 -15.72 2.4 0.1, 16.619 -10.57 2.6 0, 15.738 6.43 2.6 1.2
      Pegasus: 23.079 15.21 2.5 0, 23.063 28.08 2.4 1.7, 0.221 15.18 2.8 -0.2, 21.736 9.88 2.4 1.5
      Andromeda: 0.140 29.09 2.1 -0.1, 1.162 35.62 2.1 1.6, 2.065 42.33 2.1 1.4
      Perseus and Aries: 3.405 49.86 1.8 0.5, 3.136 40.96 2.1 0, 2.120 23.46 2.0 1.2, 1.911 20.81 2.6 0.1
      Auriga: 5.278 46.00 0.1 0.8, 5.992 44.95 1.9 0.1, 5.995 37.21 2.6 -0.1, 4.950 33.17 2.7 1.5
      Taurus: 4.599 16.51 0.9 1.5, 5.438 28.61 1.7 -0.1
      Pleiades: 3.791 24.11 2.9 -0.1, 3.819 24.05 3.6 -0.1, 3.748 24.11 3.7 -0.1, 3.764 24.37 3.9 -0.1
      Orion: 5.919 7.41 0.5 1.9, 5.242 -8.20 0.1 0, 5.419 6.35 1.6 -0.2, 5.796 -9.67 2.1 -0.2
      Orion: 5.533 -0.30 2.2 -0.2, 5.604 -1.20 1.7 -0.2, 5.679 -1.94 1.8 -0.2
      Gemini: 7.577 31.89 1.6 0, 7.755 28.03 1.1 1, 6.629 16.40 1.9 0
      The Dogs: 6.752 -16.72 -1.5 0, 7.655 5.22 0.4 0.4
      Leo and Virgo: 10.140 11.97 1.4 -0.1, 11.818 14.57 2.1 0.1, 13.420 -11.16 1.0 -0.2
      Scorpius: 16.490 -26.43 1.1 1.8, 16.006 -22.62 2.3 -0.1, 16.091 -19.81 2.6 -0.1
      Sagittarius: 18.921 -26.30 2.1 -0.1, 18.403 -34.38 1.8 0, 19.044 -29.88 2.6 0.1, 18.350 -29.83 2.7 1.4
      The south: 22.961 -29.62 1.2 0.1, 0.726 -17.99 2.0 1, 3.038 4.09 2.5 1.6, 21.784 -16.13 2.9 0.3
      """;

  private StarChart() {}

  /** Returns them as {@code stars.vert.glsl} reads them. */
  static float[] stars() {
    FloatBuffer out = FloatBuffer.allocate(COUNT * FLOATS);
    for (String line : BRIGHT.lines().toList()) {
      for (String star : line.substring(line.indexOf(':') + 1).split(",", -1)) {
        double[] figures =
            Stream.of(star.strip().split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
        put(direction(figures[0], figures[1]), figures[2], figures[3], out);
      }
    }
    var dice = new SplittableRandom(52);
    double rarest = Math.pow(10, CROWDING * (BRIGHTEST_SCATTERED - FAINTEST));
    while (out.hasRemaining()) {
      Vector3fc direction =
          direction(dice.nextDouble(24), Math.toDegrees(Math.asin(dice.nextDouble(-1, 1))));
      // There are three times as many along the Milky Way as at its poles.
      double fromGalaxy = Math.abs(direction.dot(GALACTIC_POLE));
      if (3 * dice.nextDouble() < 1 + 2 * Math.exp(-6 * fromGalaxy)) {
        double magnitude = FAINTEST + Math.log10(dice.nextDouble(rarest, 1)) / CROWDING;
        put(direction, magnitude, 1.6 * dice.nextDouble() * dice.nextDouble(), out);
      }
    }
    return out.array();
  }

  private static void put(Vector3fc direction, double magnitude, double colour, FloatBuffer out) {
    float warmth = (float) colour - 0.5f;
    out.put(direction.x()).put(direction.y()).put(direction.z()).put((float) magnitude);
    out.put(1 + 0.35f * warmth).put(1 - 0.06f * warmth).put(1 - 0.42f * warmth).put(0);
  }

  private static Vector3fc direction(double hours, double degrees) {
    double around = Math.toRadians(15 * hours);
    double north = Math.toRadians(degrees);
    return new Vector3f()
        .set(
            Math.cos(north) * Math.cos(around),
            Math.cos(north) * Math.sin(around),
            Math.sin(north));
  }
}
