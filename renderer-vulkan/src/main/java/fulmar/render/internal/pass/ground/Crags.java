package fulmar.render.internal.pass.ground;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A tiling texture of a rock face: leaning pyramids on pyramids, which make flat facets between
 * sharp ribs and gullies. Red is the height above the surroundings, green and blue are the slopes
 * along u and v, and alpha is the stone's tone, with its cracks.
 */
final class Crags {
  static final int SIZE = 512;

  /** The pyramids along a side, for each size of pyramid. */
  private static final List<Integer> COUNTS = List.of(5, 11, 23, 47, 97);

  /** How steep each size is, against the one above it. */
  private static final float PERSISTENCE = 0.84f;

  /** A pyramid's numbers: its place along u and v, its two axes, its height and its tone. */
  private static final int NUMBERS = 8;

  /** The share of the texture's side by which edges are bent. */
  private static final float WARP = 0.012f;

  private final float[][] pyramids = new float[COUNTS.size()][];
  private final Swatch swatch = new Swatch(SIZE);
  private final float[] relief = new float[SIZE * SIZE];

  Crags() {
    var random = new SplittableRandom(2);
    Arrays.setAll(pyramids, size -> pyramids(COUNTS.get(size), random));
    IntStream.range(0, SIZE).parallel().forEach(this::carve);
  }

  private static float[] pyramids(int count, SplittableRandom random) {
    FloatBuffer out = FloatBuffer.allocate(NUMBERS * count * count);
    while (out.hasRemaining()) {
      // Two families of joints, each about one direction.
      double rib = random.nextDouble(-0.75, 0.55);
      double ledge = random.nextDouble(1.1, 1.75);
      double narrow = random.nextDouble(0.7, 1.3);
      out.put(random.nextFloat()).put(random.nextFloat());
      out.put((float) (narrow * StrictMath.cos(rib))).put((float) (narrow * StrictMath.sin(rib)));
      out.put((float) (StrictMath.cos(ledge) / narrow))
          .put((float) (StrictMath.sin(ledge) / narrow));
      out.put(0.25f * random.nextFloat()).put(random.nextFloat());
    }
    return out.array();
  }

  private void carve(int row) {
    for (int column = 0; column < SIZE; column++) {
      float u = (float) column / SIZE;
      float v = (float) row / SIZE;
      float weight = 1;
      for (int size = 0; size < pyramids.length; size++, weight *= PERSISTENCE) {
        float bentU = u + WARP * (zigzag(7 * v + 2 * u) + 0.4f * zigzag(19 * v - 5 * u));
        float bentV = v + WARP * (zigzag(6 * u - v) + 0.4f * zigzag(17 * u + 7 * v));
        addPyramid(
            size, bentU * COUNTS.get(size), bentV * COUNTS.get(size), weight, row * SIZE + column);
      }
    }
  }

  private static float zigzag(float turns) {
    return 2 * Math.abs(turns - (float) Math.rint(turns)) - 0.5f;
  }

  /** Adds the pyramid that stands highest, and a crack where another is almost as high. */
  private void addPyramid(int size, float u, float v, float weight, int texel) {
    float[] numbers = pyramids[size];
    int count = COUNTS.get(size);
    float least = count;
    float next = count;
    float tone = 0;
    int firstU = (int) (u + count) - 1;
    int firstV = (int) (v + count) - 1;
    for (int j = firstV; j < firstV + 3; j++) {
      for (int i = firstU; i < firstU + 3; i++) {
        int at = NUMBERS * (j % count * count + i % count);
        float x = i - count + numbers[at] - u;
        float y = j - count + numbers[at + 1] - v;
        float across = Math.abs(x * numbers[at + 2] + y * numbers[at + 3]);
        float down = Math.abs(x * numbers[at + 4] + y * numbers[at + 5]);
        float drop =
            (across > down ? across + 0.35f * down : down + 0.35f * across) + numbers[at + 6];
        if (drop < least) {
          next = least;
          least = drop;
          tone = numbers[at + 7];
        } else if (drop < next) {
          next = drop;
        }
      }
    }
    float crack = Math.max(1 - (next - least) * SIZE / (2.5f * count), 0);
    swatch.heights[texel] -= weight * least / count;
    swatch.tones[texel] += weight * (0.6f * tone - 2.4f * crack * tone / (2 + size));
    relief[texel] -= weight * least;
  }

  void write(ByteBuffer out) {
    swatch.write(relief, out);
  }
}
