package fulmar.render.internal.pass.ground;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A tiling texture of broken rock: blocks within blocks, each a plane with its own tilt and tone.
 * The tone is in red, the slopes along u and v in green and blue, and the cracks darken alpha.
 */
final class Facets {
  static final int SIZE = 256;

  /** The blocks along a side, for each size of block. */
  private static final List<Integer> BLOCKS = List.of(6, 14, 33);

  /** How much each size counts, against the one above it. */
  private static final double PERSISTENCE = 0.78;

  /** A block's numbers: its place along u and v, its tone, its two slopes and its cracks' depth. */
  private static final int NUMBERS = 6;

  /** Half the width of a crack, in texels. */
  private static final double CRACK = 1.6;

  private final double[][] blocks = new double[BLOCKS.size()][];

  Facets() {
    var random = new SplittableRandom(2);
    Arrays.setAll(
        blocks, i -> random.doubles((long) NUMBERS * BLOCKS.get(i) * BLOCKS.get(i)).toArray());
  }

  void write(int v, ByteBuffer out) {
    var texel = new double[4];
    for (int u = 0; u < SIZE; u++) {
      Arrays.fill(texel, 0.5);
      texel[3] = 1;
      double weight = 0.5;
      for (int size = 0; size < blocks.length; size++) {
        addBlock(blocks[size], BLOCKS.get(size), u, v, weight, texel);
        weight *= PERSISTENCE;
      }
      for (double value : texel) {
        out.put((byte) Math.clamp(Math.round(255 * value), 0, 255));
      }
    }
  }

  /** Adds the nearest block, and a crack where another is almost as near. */
  private static void addBlock(
      double[] numbers, int count, int texelU, int texelV, double weight, double[] texel) {
    double u = (texelU + 0.5) * count / SIZE;
    double v = (texelV + 0.5) * count / SIZE;
    double nearest = count;
    double next = count;
    int block = 0;
    int neighbour = 0;
    for (int j = (int) v - 1; j <= (int) v + 1; j++) {
      for (int i = (int) u - 1; i <= (int) u + 1; i++) {
        int at = NUMBERS * (Math.floorMod(j, count) * count + Math.floorMod(i, count));
        double across = Math.abs(i + numbers[at] - u);
        double down = Math.abs(j + numbers[at + 1] - v);
        // Nearly a square's measure of distance, which gives blocks upright sides.
        double away = Math.max(across, down) + 0.3 * Math.min(across, down);
        if (away < nearest) {
          next = nearest;
          neighbour = block;
          nearest = away;
          block = at;
        } else if (away < next) {
          next = away;
          neighbour = at;
        }
      }
    }
    double toEdge = (next - nearest) * SIZE / (2.0 * count);
    double own = Math.min(0.5 + toEdge, 1);
    for (int channel = 0; channel < 3; channel++) {
      double value =
          own * numbers[block + 2 + channel] + (1 - own) * numbers[neighbour + 2 + channel];
      texel[channel] += weight * (value - 0.5);
    }
    double depth = numbers[block + 5] * numbers[neighbour + 5];
    texel[3] *= 1 - Math.min(4 * weight * depth, 1) * Math.max(1 - toEdge / CRACK, 0);
  }
}
