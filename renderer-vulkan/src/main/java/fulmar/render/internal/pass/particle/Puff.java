package fulmar.render.internal.pass.particle;

import java.util.SplittableRandom;
import org.joml.Vector3f;

/**
 * One picture of a small cloud. It is built of balls in a grid of densities, and then lit from each
 * side, so that a flat sprite can take light from anywhere as the volume would.
 */
final class Puff {
  static final int SIZE = 128;

  private static final int DEPTH = 48;

  /** The optical depth across one radius of the thickest cloud. */
  private static final float THICKNESS = 5.5f;

  private final float[] density = new float[SIZE * SIZE * DEPTH];
  private final SplittableRandom random;

  private Puff(long seed) {
    random = new SplittableRandom(seed);
  }

  /** Lumps upon lumps, as on a cauliflower. */
  static Puff billow(long seed) {
    var puff = new Puff(seed);
    puff.ball(new Vector3f(), 0.56f, 1, true);
    for (int i = 0; i < 13; i++) {
      puff.lump(puff.direction().mul(puff.between(0.3f, 0.47f)), puff.between(0.22f, 0.36f), 2);
    }
    return puff;
  }

  /** Threads that curl away from a faint core. */
  static Puff wisp(long seed) {
    var puff = new Puff(seed);
    puff.ball(new Vector3f(), 0.85f, 0.16f, false);
    for (int thread = 0; thread < 44; thread++) {
      Vector3f at = puff.direction().mul(puff.between(0.1f, 0.6f));
      Vector3f step = puff.direction();
      Vector3f curl = puff.direction();
      float radius = puff.between(0.07f, 0.2f);
      for (int i = 0; i < 12 && at.length() + radius < 0.93f; i++) {
        puff.ball(at, radius, 0.17f, false);
        at.fma(0.55f * radius, step.rotateAxis(0.33f, curl.x, curl.y, curl.z));
      }
    }
    return puff;
  }

  /** Strings of drops that fan out along y, in a mist. */
  static Puff spray(long seed) {
    var puff = new Puff(seed);
    puff.ball(new Vector3f(), 0.8f, 0.15f, false);
    for (int jet = 0; jet < 110; jet++) {
      Vector3f at = puff.direction().mul(puff.between(0.05f, 0.72f));
      Vector3f step = new Vector3f(0.6f * at.x, 1, 0.6f * at.z).fma(0.25f, puff.direction());
      float radius = puff.between(0.03f, 0.085f);
      for (int i = 0; i < 7 && at.length() + radius < 0.95f; i++) {
        puff.ball(at, radius, 0.04f / radius, false);
        at.fma(puff.between(0.02f, 0.07f), step).fma(0.015f, puff.direction());
        radius = Math.max(0.8f * radius, 0.024f);
      }
    }
    return puff;
  }

  /**
   * Writes its texels: how much more light gets through from the right than from the left, the same
   * for up and down, the mean of the four, and the square root of its thickness.
   */
  void write(byte[] out, int start) {
    float[] lit = new float[4 * SIZE * SIZE];
    float[] weights = new float[SIZE * SIZE];
    float[] depths = new float[SIZE * SIZE];
    float[] shares = new float[SIZE * SIZE];
    for (int slice = 0; slice < density.length; slice += SIZE * SIZE) {
      for (int i = 0; i < shares.length; i++) {
        float step = density[slice + i] * 2 / DEPTH;
        float hidden = 1 + THICKNESS * depths[i];
        shares[i] = step / (hidden * hidden * hidden);
        weights[i] += shares[i];
        depths[i] += step;
      }
      for (int line = 0; line < SIZE; line++) {
        shine(slice, line * SIZE + SIZE - 1, -1, shares, lit, 0);
        shine(slice, line * SIZE, 1, shares, lit, 1);
        shine(slice, (SIZE - 1) * SIZE + line, -SIZE, shares, lit, 2);
        shine(slice, line, SIZE, shares, lit, 3);
      }
    }
    float thickest = 0;
    for (float depth : depths) {
      thickest = Math.max(thickest, depth);
    }
    for (int i = 0; i < weights.length; i++) {
      float scale = weights[i] > 0 ? 1 / weights[i] : 0;
      float sum = lit[4 * i] + lit[4 * i + 1] + lit[4 * i + 2] + lit[4 * i + 3];
      int at = start + 4 * i;
      out[at] = unorm(0.5f + 0.5f * scale * (lit[4 * i] - lit[4 * i + 1]));
      out[at + 1] = unorm(0.5f + 0.5f * scale * (lit[4 * i + 2] - lit[4 * i + 3]));
      out[at + 2] = unorm(weights[i] > 0 ? scale * sum / 4 : 1);
      out[at + 3] = unorm((float) Math.sqrt(depths[i] / thickest));
    }
  }

  static byte unorm(float value) {
    return (byte) Math.round(255 * Math.clamp(value, 0, 1));
  }

  /** Light falls off more slowly than Beer's law has it, as it does when it scatters many times. */
  private void shine(int slice, int first, int step, float[] shares, float[] lit, int side) {
    float depth = 0;
    for (int i = 0, at = first; i < SIZE; i++, at += step) {
      if (shares[at] > 0) {
        lit[4 * at + side] += shares[at] / (1 + 2 * THICKNESS * depth);
        depth += density[slice + at] * 2 / SIZE;
      }
    }
  }

  private void lump(Vector3f at, float radius, int generations) {
    ball(at, Math.min(radius, 0.95f - at.length()), 1, true);
    for (int i = 0; i < 7 && generations > 0; i++) {
      Vector3f out = direction().fma(0.6f / at.length(), at).normalize(0.74f * radius);
      lump(out.add(at), radius * between(0.36f, 0.52f), generations - 1);
    }
  }

  /** A solid ball has a skin and merges with others; any other is soft all through, and adds. */
  private void ball(Vector3f centre, float radius, float weight, boolean solid) {
    for (int z = cell(centre.z - radius, DEPTH); z <= cell(centre.z + radius, DEPTH); z++) {
      float dz = (2f * z + 1) / DEPTH - 1 - centre.z;
      for (int y = cell(centre.y - radius, SIZE); y <= cell(centre.y + radius, SIZE); y++) {
        float dy = (2f * y + 1) / SIZE - 1 - centre.y;
        int last = cell(centre.x + radius, SIZE);
        for (int x = cell(centre.x - radius, SIZE); x <= last; x++) {
          float dx = (2f * x + 1) / SIZE - 1 - centre.x;
          float inside = 1 - (dx * dx + dy * dy + dz * dz) / (radius * radius);
          int at = (z * SIZE + y) * SIZE + x;
          if (inside > 0 && solid) {
            density[at] = Math.max(density[at], weight * Math.min(1, 2 * inside));
          } else if (inside > 0) {
            density[at] += weight * inside * inside;
          }
        }
      }
    }
  }

  private static int cell(float position, int cells) {
    return Math.clamp((int) ((position + 1) / 2 * cells), 0, cells - 1);
  }

  private Vector3f direction() {
    return new Vector3f()
        .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }

  private float between(float low, float high) {
    return random.nextFloat(low, high);
  }
}
