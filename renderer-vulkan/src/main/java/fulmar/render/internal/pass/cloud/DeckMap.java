package fulmar.render.internal.pass.cloud;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/**
 * A repeating map of what varies over kilometres, each from about 0 to 1. Red is the order in which
 * a deck closes, green the height of its top, blue where cumulus thrives, and alpha how heavy the
 * deck's underside is, which is also where rain falls.
 */
final class DeckMap {
  /** Texels along a side. */
  static final int SIDE = 512;

  /** The metres after which it repeats. With the cumulus's tile, the sky repeats every 164 km. */
  static final float TILE = 40960;

  private DeckMap() {}

  /** Writes four half floats for each texel. */
  static void write(ByteBuffer out) {
    var gaps = new TilingNoise(21);
    var swell = new TilingNoise(22);
    var thriving = new TilingNoise(23);
    var weight = new TilingNoise(24);
    float[] rolls = domes(26);
    float[] cells = domes(67);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        float u = (float) x / SIDE;
        float v = (float) y / SIDE;
        float roll = rolls[y * SIDE + x] - 0.6f;
        float cell = cells[y * SIDE + x] - 0.6f;
        put(out, 0.5f + 0.9f * gaps.fractal(u, v, 9, 4, 0.5f) - 0.22f * roll - 0.1f * cell);
        put(out, 0.5f + 0.5f * swell.fractal(u, v, 7, 2, 0.5f) + 0.55f * roll + 0.36f * cell);
        put(out, 0.5f + thriving.fractal(u, v, 4, 2, 0.5f));
        put(out, 0.5f + 0.9f * weight.fractal(u, v, 13, 4, 0.55f) + 0.2f * roll + 0.15f * cell);
      }
    }
  }

  private static void put(ByteBuffer out, float value) {
    out.putShort(Float.floatToFloat16(Math.clamp(value, 0, 1)));
  }

  private static float[] domes(int cells) {
    var random = new SplittableRandom(cells);
    float[] heights = new float[SIDE * SIDE];
    float cell = (float) SIDE / cells;
    for (int dome = 0; dome < cells * cells; dome++) {
      float x = cell * (dome % cells + random.nextFloat());
      float y = cell * (Math.floorDiv(dome, cells) + random.nextFloat());
      float radius = cell * random.nextFloat(0.7f, 1);
      for (int j = (int) Math.ceil(y - radius); j <= y + radius; j++) {
        for (int i = (int) Math.ceil(x - radius); i <= x + radius; i++) {
          int at = (j & (SIDE - 1)) * SIDE + (i & (SIDE - 1));
          float height = 1 - ((i - x) * (i - x) + (j - y) * (j - y)) / (radius * radius);
          heights[at] = Math.max(heights[at], height);
        }
      }
    }
    return heights;
  }
}
