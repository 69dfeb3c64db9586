package fulmar.assets.land.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Noise;
import java.util.Arrays;

/**
 * Carves valleys by stream power, and wears their sides back to the steepest slope that rock holds.
 *
 * <p>Where uplift and erosion balance, a river's slope falls with the square root of the area that
 * it drains. Each round routes the rain, then lowers the land part of the way to that profile.
 * Ground that is already gentler is left alone, so the stamps' silhouette survives between valleys.
 */
final class Erosion {
  /** The share of the way to the balanced profile that one round goes. */
  private static final double RATE = 0.3;

  /** A river's slope is this, times the land's height plus {@link #LOWLAND}, over root area. */
  private static final double STEEPNESS = 0.2;

  private static final double LOWLAND = 22;

  /** The height, in metres, at which a peak's hard core is reached. */
  private static final double HARD_HEIGHT = 620;

  /** Hollows are filled to this slope, so that all land drains. */
  private static final float LEAST_SLOPE = 0.002f;

  /** How far chance may outweigh slope in choosing where water goes; it hides the grid. */
  private static final double WANDER = 0.8;

  private static final double DIAGONAL = Math.sqrt(2);

  private final float[] height;
  private final float[] uplift;
  private final float[] floor;
  private final IslandRecipe.Rock rock;
  private final Noise noise;
  private final Field drained;
  private final double spacing;
  private final int[] steps;
  private final int[] land;
  private final int[] order;
  private final byte[] outlet;
  private final boolean[] reached;
  private final long[] heap;
  private int heapSize;

  /**
   * Prepares to erode a field in place.
   *
   * @param height zero at sea, which must include the field's edge, and positive on land
   * @param uplift the height that the stamps give, on the same samples
   * @param floor the height below which nothing is worn
   */
  Erosion(Field height, Field uplift, Field floor, IslandRecipe.Rock rock, Noise noise) {
    this.floor = floor.values;
    this.rock = rock;
    this.height = height.values;
    this.uplift = uplift.values;
    this.noise = noise;
    int side = height.side;
    drained = height.blank();
    spacing = height.spacing;
    steps = new int[] {1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side};
    int[] found = new int[this.height.length];
    int count = 0;
    for (int at = 0; at < found.length; at++) {
      if (this.height[at] > 0) {
        found[count++] = at;
      }
    }
    land = Arrays.copyOf(found, count);
    order = new int[count];
    heap = new long[count];
    outlet = new byte[found.length];
    reached = new boolean[found.length];
  }

  /** Erodes, and returns the square metres that drain through each sample. */
  Field run(int rounds) {
    for (int round = 0; round < rounds; round++) {
      flood();
      route(round);
      carve();
    }
    return drained;
  }

  /** Orders the land from the shore upwards, filling hollows on the way (priority flood). */
  private void flood() {
    for (int at : land) {
      reached[at] = false;
      for (int step : steps) {
        reached[at] |= height[at + step] <= 0;
      }
      if (reached[at]) {
        push(at);
      }
    }
    for (int count = 0; heapSize > 0; count++) {
      int at = pop();
      order[count] = at;
      for (int way = 0; way < steps.length; way++) {
        int next = at + steps[way];
        if (!reached[next] && height[next] > 0) {
          reached[next] = true;
          height[next] = Math.max(height[next], height[at] + LEAST_SLOPE * (float) distance(way));
          push(next);
        }
      }
    }
  }

  private void route(int round) {
    float[] area = drained.values;
    for (int at : land) {
      area[at] = (float) (spacing * spacing);
    }
    for (int i = order.length - 1; i >= 0; i--) {
      int at = order[i];
      double best = 0;
      for (int way = 0; way < steps.length; way++) {
        double drop = height[at] - height[at + steps[way]];
        if (drop > 0) {
          double pull = drop / distance(way) * (1 - WANDER * noise.chance(at, round * 8 + way));
          if (pull > best) {
            best = pull;
            outlet[at] = (byte) way;
          }
        }
      }
      int below = at + steps[outlet[at]];
      area[below] += height[below] > 0 ? area[at] : 0;
    }
  }

  private void carve() {
    for (int at : order) {
      double hardness = Curves.unit(uplift[at] / HARD_HEIGHT);
      double talus = Curves.mix(rock.softSlope(), rock.hardSlope(), hardness);
      double slope =
          STEEPNESS / rock.valleys() * (uplift[at] + LOWLAND) / Math.sqrt(drained.values[at]);
      double target = height[at + steps[outlet[at]]] + slope * distance(outlet[at]);
      for (int way = 0; way < steps.length; way++) {
        target = Math.min(target, height[at + steps[way]] + talus * distance(way));
      }
      target = Math.max(target, floor[at]);
      if (target < height[at]) {
        height[at] += (float) (RATE * (target - height[at]));
      }
    }
  }

  private double distance(int way) {
    return way < 4 ? spacing : spacing * DIAGONAL;
  }

  private void push(int at) {
    // The bits of positive floats sort as the floats do, and the index breaks ties.
    long key = ((long) Float.floatToRawIntBits(height[at]) << 32) | at;
    int slot = heapSize++;
    while (slot > 0 && heap[(slot - 1) / 2] > key) {
      heap[slot] = heap[(slot - 1) / 2];
      slot = (slot - 1) / 2;
    }
    heap[slot] = key;
  }

  private int pop() {
    int lowest = (int) heap[0];
    long key = heap[--heapSize];
    int slot = 0;
    for (int child = 1; child < heapSize; child = 2 * slot + 1) {
      child += heap[child + 1] < heap[child] ? 1 : 0;
      if (heap[child] >= key) {
        break;
      }
      heap[slot] = heap[child];
      slot = child;
    }
    heap[slot] = key;
    return lowest;
  }
}
