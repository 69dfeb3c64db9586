package fulmar.render.internal.pass.cloud;

import java.util.SplittableRandom;

/** Gradient noise that repeats from 0 to 1 along each axis. */
final class TilingNoise {
  private static final int SIDE = 32;

  private final float[] gradients = new float[SIDE * SIDE * SIDE * 3];

  TilingNoise(long seed) {
    var random = new SplittableRandom(seed);
    for (int i = 0; i < gradients.length; i++) {
      gradients[i] = random.nextFloat(-1, 1);
    }
  }

  /** Sums octaves on a plane, from so many cells across the tile. The sum is about -0.6 to 0.6. */
  float fractal(float u, float v, int cells, int octaves, float persistence) {
    return fractal(u, v, 0.41f, cells, octaves, persistence);
  }

  /** Sums octaves in space. */
  float fractal(float u, float v, float w, int cells, int octaves, float persistence) {
    float sum = 0;
    float weight = 1;
    for (int i = 0; i < octaves; i++) {
      float shift = 0.173f * i;
      sum += weight * at(u + shift, v + shift, w + shift, cells << i);
      weight *= persistence;
    }
    return sum;
  }

  private float at(float u, float v, float w, int cells) {
    float x = (u - (float) Math.floor(u)) * cells;
    float y = (v - (float) Math.floor(v)) * cells;
    float z = (w - (float) Math.floor(w)) * cells;
    float sum = 0;
    for (int corner = 0; corner < 8; corner++) {
      int i = (int) x + (corner & 1);
      int j = (int) y + ((corner >> 1) & 1);
      int k = (int) z + (corner >> 2);
      int hash =
          wrap(i, cells) * 0x8da6b343 + wrap(j, cells) * 0xd8163841 + wrap(k, cells) * 0xcb1ab31f;
      int at = 3 * (((hash ^ (hash >>> 15)) * 0x2c1b3c6d) >>> 17);
      float slope =
          gradients[at] * (x - i) + gradients[at + 1] * (y - j) + gradients[at + 2] * (z - k);
      sum += slope * ease(x - i) * ease(y - j) * ease(z - k);
    }
    return sum;
  }

  private static int wrap(int corner, int cells) {
    return corner >= cells ? corner - cells : corner;
  }

  private static float ease(float offset) {
    float t = 1 - Math.abs(offset);
    return t * t * (3 - 2 * t);
  }
}
