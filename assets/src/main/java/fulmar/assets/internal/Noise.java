package fulmar.assets.internal;

import static fulmar.assets.internal.Curves.mix;

/** Seeded gradient noise on the plane. */
public record Noise(long seed) {
  /** Returns an unrelated noise, the same for the same purpose. */
  public Noise named(String purpose) {
    return new Noise(hash(purpose.hashCode(), 0));
  }

  /** Returns a number from 0 to 1 that belongs to a pair of integers. */
  public double chance(int a, int b) {
    return (hash(a, b) >>> 40) * 0x1p-24;
  }

  /** Returns smooth noise, mostly within -0.6 to 0.6, with hills about {@code size} apart. */
  public double at(double x, double z, double size) {
    return lattice(x / size, z / size);
  }

  /** Returns noise with finer octaves added, each half as large and half as strong. */
  public double fractal(double x, double z, double size, int octaves) {
    double u = x / size;
    double v = z / size;
    double sum = 0;
    double strength = 1;
    for (int octave = 0; octave < octaves; octave++) {
      // Turning each octave keeps the lattices from lining up.
      double turned = 1.6 * u - 1.2 * v + 17.3;
      sum += strength * lattice(u, v);
      v = 1.2 * u + 1.6 * v - 9.1;
      u = turned;
      strength /= 2;
    }
    return sum;
  }

  private double lattice(double u, double v) {
    int column = (int) Math.floor(u);
    int row = (int) Math.floor(v);
    double s = u - column;
    double t = v - row;
    double across = fade(s);
    double north = mix(corner(column, row, s, t), corner(column + 1, row, s - 1, t), across);
    double south =
        mix(corner(column, row + 1, s, t - 1), corner(column + 1, row + 1, s - 1, t - 1), across);
    return 1.7 * mix(north, south, fade(t));
  }

  private double corner(int column, int row, double s, double t) {
    long bits = hash(column, row);
    return ((short) (bits >>> 48) * s + (short) (bits >>> 32) * t) * 0x1p-15;
  }

  private static double fade(double t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
  }

  private long hash(int a, int b) {
    long bits = seed + a * 0x9E3779B97F4A7C15L + b * 0xC2B2AE3D27D4EB4FL;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    return (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
  }
}
