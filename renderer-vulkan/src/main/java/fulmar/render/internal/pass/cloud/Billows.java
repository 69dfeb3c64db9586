package fulmar.render.internal.pass.cloud;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A repeating volume of the lumps on a cloud. Red, green and blue are three sizes of packed balls,
 * each 0 at a ball's centre and near 1 in the creases between; alpha is a ragged noise for wisps.
 */
final class Billows {
  /** Voxels along each axis. */
  static final int SIDE = 128;

  private Billows() {}

  /** Writes four bytes for each voxel. */
  static void write(ByteBuffer out) {
    float[][] channels =
        IntStream.of(5, 11, 23, 0)
            .parallel()
            .mapToObj(cells -> cells > 0 ? balls(cells) : wisps())
            .toArray(float[][]::new);
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
      for (float[] channel : channels) {
        out.put((byte) Math.round(255 * Math.clamp(channel[i], 0, 1)));
      }
    }
  }

  private static float[] balls(int cells) {
    var random = new SplittableRandom(cells);
    float[] values = new float[SIDE * SIDE * SIDE];
    Arrays.fill(values, 1);
    float cell = (float) SIDE / cells;
    for (int i = 0; i < cells * cells * cells; i++) {
      float x = cell * (i % cells + random.nextFloat());
      float y = cell * (Math.floorDiv(i, cells) % cells + random.nextFloat());
      float z = cell * (Math.floorDiv(i, cells * cells) + random.nextFloat());
      ball(values, x, y, z, cell * random.nextFloat(0.7f, 1));
    }
    return values;
  }

  private static void ball(float[] values, float x, float y, float z, float radius) {
    int mask = SIDE - 1;
    float scale = 1 / (radius * radius);
    for (int k = (int) Math.ceil(z - radius); k <= z + radius; k++) {
      for (int j = (int) Math.ceil(y - radius); j <= y + radius; j++) {
        int row = ((k & mask) * SIDE + (j & mask)) * SIDE;
        float off = (k - z) * (k - z) + (j - y) * (j - y);
        for (int i = (int) Math.ceil(x - radius); i <= x + radius; i++) {
          float value = (off + (i - x) * (i - x)) * scale;
          if (value < values[row + (i & mask)]) {
            values[row + (i & mask)] = value;
          }
        }
      }
    }
  }

  private static float[] wisps() {
    var noise = new TilingNoise(3);
    float[] values = new float[SIDE * SIDE * SIDE];
    IntStream.range(0, SIDE * SIDE)
        .parallel()
        .forEach(
            row -> {
              float v = (float) (row % SIDE) / SIDE;
              float w = (float) Math.floorDiv(row, SIDE) / SIDE;
              for (int x = 0; x < SIDE; x++) {
                values[row * SIDE + x] =
                    0.5f + 0.7f * noise.fractal((float) x / SIDE, v, w, 7, 3, 0.6f);
              }
            });
    return values;
  }
}
