package fulmar.render.internal.pass.ground;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/**
 * The one tiling noise texture from which land and sea take all their detail: fractal noise in red,
 * its slopes along u and v in green and blue, and rounded cells in alpha.
 */
final class Grain {
  static final int SIZE = 256;

  private static final int COARSEST = 8;
  private static final int OCTAVES = 5;
  private static final double PERSISTENCE = 0.62;
  private static final int CELLS = 16;

  private Grain() {}

  static void write(ByteBuffer out) {
    var random = new SplittableRandom(1);
    var noise = new float[SIZE * SIZE];
    for (int octave = 0; octave < OCTAVES; octave++) {
      addOctave(noise, COARSEST << octave, StrictMath.pow(PERSISTENCE, octave), random);
    }
    double[] jitter = random.doubles(2 * CELLS * CELLS).toArray();
    for (int v = 0; v < SIZE; v++) {
      for (int u = 0; u < SIZE; u++) {
        out.put(unorm(0.5 + 0.55 * at(noise, u, v)));
        out.put(unorm(0.5 + 1.3 * (at(noise, u + 1, v) - at(noise, u - 1, v))));
        out.put(unorm(0.5 + 1.3 * (at(noise, u, v + 1) - at(noise, u, v - 1))));
        out.put(unorm(1 - 1.15 * toNearestCell(jitter, u, v)));
      }
    }
  }

  private static void addOctave(float[] noise, int cells, double weight, SplittableRandom random) {
    double[] slopes = random.doubles(2L * cells * cells, -1, 1).toArray();
    for (int texel = 0; texel < noise.length; texel++) {
      int row = texel / SIZE;
      double u = (texel % SIZE + 0.5) * cells / SIZE;
      double v = (row + 0.5) * cells / SIZE;
      for (int corner = 0; corner < 4; corner++) {
        int i = (int) u + (corner & 1);
        int j = (int) v + (corner >> 1);
        int at = 2 * (j % cells * cells + i % cells);
        double plane = slopes[at] * (u - i) + slopes[at + 1] * (v - j);
        noise[texel] += (float) (weight * plane * falloff(u - i) * falloff(v - j));
      }
    }
  }

  private static double falloff(double offset) {
    double t = 1 - Math.abs(offset);
    return t * t * (3 - 2 * t);
  }

  private static double toNearestCell(double[] jitter, int texelU, int texelV) {
    double u = (double) texelU * CELLS / SIZE;
    double v = (double) texelV * CELLS / SIZE;
    double nearest = 2;
    for (int j = (int) v - 1; j <= (int) v + 1; j++) {
      for (int i = (int) u - 1; i <= (int) u + 1; i++) {
        int at = 2 * (Math.floorMod(j, CELLS) * CELLS + Math.floorMod(i, CELLS));
        double east = i + jitter[at] - u;
        double south = j + jitter[at + 1] - v;
        nearest = Math.min(nearest, east * east + south * south);
      }
    }
    return Math.sqrt(nearest);
  }

  private static float at(float[] noise, int u, int v) {
    return noise[Math.floorMod(v, SIZE) * SIZE + Math.floorMod(u, SIZE)];
  }

  private static byte unorm(double value) {
    return (byte) Math.clamp(Math.round(255 * value), 0, 255);
  }
}
