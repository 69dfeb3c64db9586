package fulmar.render.internal.pass.ground;

import fulmar.assets.mesh.Image;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;

/**
 * What the ground is made of at arm's length, as the layers of one texture. Each is heaped from
 * small things: red is their hue, green and blue their slopes, and alpha their tone.
 */
@SuppressWarnings("ImmutableEnumChecker") // A heap is a record of numbers.
enum Detail {
  TURF(new Heap(7000, 7, 0.9f, 5)),
  LITTER(new Heap(1500, 7, 4, 8), new Heap(60, 24, 0.9f, 11)),
  SOIL(new Heap(9000, 1.8f, 1.4f, 1), new Heap(350, 5, 4, 0)),
  SAND(new Heap(260, 44, 9, 0), new Heap(9000, 1, 1, 0)),
  STONES(new Heap(3000, 3, 2.2f, 1), new Heap(480, 8, 5.5f, 2)),
  SNOW(new Heap(240, 22, 13, 0), new Heap(2500, 1.6f, 1.4f, 0)),
  AGGREGATE(new Heap(22_000, 1.5f, 1.1f, 0.6f));

  static final int SIZE = 256;

  /**
   * Ellipsoids, strewn at random.
   *
   * @param length half the usual length in texels, as the next is half the width
   * @param depth texels through which they lie on each other; with none, they add up instead
   */
  private record Heap(int count, float length, float width, float depth) {}

  private final Heap first;
  private final Heap second;

  Detail(Heap only) {
    this(only, new Heap(0, 1, 1, 0));
  }

  Detail(Heap first, Heap second) {
    this.first = first;
    this.second = second;
  }

  Image paint() {
    var swatch = new Swatch(SIZE);
    var hues = new float[SIZE * SIZE];
    var random = new SplittableRandom(name().hashCode());
    for (Heap heap : List.of(first, second)) {
      for (int i = 0; i < heap.count; i++) {
        strew(heap, random, swatch, hues);
      }
    }
    var out = ByteBuffer.allocate(4 * SIZE * SIZE);
    swatch.write(hues, out);
    return new Image(SIZE, SIZE, out.array());
  }

  private void strew(Heap heap, SplittableRandom random, Swatch swatch, float[] hues) {
    float u = random.nextFloat(SIZE);
    float v = random.nextFloat(SIZE);
    float scale = random.nextFloat(0.55f, 1.35f);
    // The wind lays ripples and drifts one way.
    double turn =
        this == SAND || this == SNOW ? random.nextDouble(0.3, 0.8) : random.nextDouble(Math.PI);
    float cos = (float) StrictMath.cos(turn) / scale;
    float sin = (float) StrictMath.sin(turn) / scale;
    float level = random.nextFloat();
    float tone = random.nextFloat();
    float hue = random.nextFloat(-1, 1);
    int reach = (int) (heap.length * scale) + 1;
    for (int row = (int) v - reach; row <= (int) v + reach; row++) {
      for (int column = (int) u - reach; column <= (int) u + reach; column++) {
        float along = ((column - u) * cos + (row - v) * sin) / heap.length;
        float across = ((row - v) * cos - (column - u) * sin) / heap.width;
        float inside = 1 - along * along - across * across;
        if (inside <= 0) {
          continue;
        }
        int at = swatch.at(column, row);
        float dome = (float) Math.sqrt(inside);
        float top = heap.depth * level + heap.width * scale * dome;
        if (heap.depth == 0) {
          swatch.heights[at] += (float) Math.sqrt(heap.width) * inside * inside;
          swatch.tones[at] += (tone - 0.5f) * inside / heap.width;
        } else if (top > swatch.heights[at]) {
          swatch.heights[at] = top;
          swatch.tones[at] = (0.3f + 0.5f * level + 0.7f * tone) * (0.55f + 0.45f * dome);
          hues[at] = hue * hue * hue;
        }
      }
    }
  }
}
