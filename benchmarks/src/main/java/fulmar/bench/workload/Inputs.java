package fulmar.bench.workload;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The numbers that every engine starts from, and the digest of those that it ends with. */
public final class Inputs {
  /** The time step. */
  public static final float DT = 1f / 120;

  /** The number of archetypes in {@code fragmented}. */
  public static final int ARCHETYPES = 26;

  /** How often {@code heavy} inverts each matrix in one run. */
  public static final int INVERSIONS = 100;

  private Inputs() {}

  /** The numbers below {@code count}, in one fixed random order. */
  public static int[] shuffled(int count) {
    int[] order = IntStream.range(0, count).toArray();
    var random = new SplittableRandom(1);
    for (int i = count - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int kept = order[i];
      order[i] = order[other];
      order[other] = kept;
    }
    return order;
  }

  /** A fixed random half of the numbers below {@code count}, in random order. */
  public static int[] half(int count) {
    return Arrays.copyOf(shuffled(count), count / 2);
  }

  /** Entity {@code i}'s matrix: dense, and well conditioned, so that it inverts without end. */
  public static float[] matrix(int i) {
    var random = new SplittableRandom(i);
    float[] matrix = new float[16];
    for (int k = 0; k < matrix.length; k++) {
      matrix[k] = random.nextFloat(0.05f, 0.25f) + (k % 5 == 0 ? 1 : 0);
    }
    return matrix;
  }

  /** One entity's share of a digest. Shares are summed, so the order of entities does not count. */
  public static long digest(float... values) {
    long digest = 1;
    for (float value : values) {
      digest = Long.rotateLeft((digest + Float.floatToIntBits(value)) * 0x9E3779B97F4A7C15L, 29);
    }
    return digest;
  }
}
