package fulmar.systems.menu;

import java.util.Arrays;

/** Where a screen's items lay in its last frame, which has the focus, and how its lists scroll. */
final class Focus {
  static final int MOST_COLUMNS = 8;

  /** An item out to the side is this much further than one as far straight ahead. */
  private static final float ASIDE_COST = 4;

  /** The focused item, counted in the order of drawing. */
  int item;

  /** The first row that each column shows, and the rows that it had. */
  final int[] scroll = new int[MOST_COLUMNS];

  final int[] rows = new int[MOST_COLUMNS];

  private float[] boxes = new float[4 * 128];
  private int count;

  void reset() {
    item = 0;
    count = 0;
    Arrays.fill(scroll, 0);
  }

  void clear() {
    count = 0;
  }

  int count() {
    return count;
  }

  /** Notes an item, and returns its number. */
  int add(float x, float y, float width, float height) {
    if (4 * count == boxes.length) {
      boxes = Arrays.copyOf(boxes, 2 * boxes.length);
    }
    boxes[4 * count] = x;
    boxes[4 * count + 1] = y;
    boxes[4 * count + 2] = width;
    boxes[4 * count + 3] = height;
    return count++;
  }

  /**
   * Moves to the nearest item in a direction. Up and down wrap round to the furthest the other way.
   *
   * @param axis 0 across, 1 down
   */
  void move(int axis, int sign) {
    int best = -1;
    float bestCost = Float.POSITIVE_INFINITY;
    for (int pass = 0; pass <= axis && best < 0; pass++) {
      for (int other = 0; other < count; other++) {
        float ahead = sign * (middle(other, axis) - middle(item, axis));
        boolean clear = Math.abs(ahead) >= (size(other, axis) + size(item, axis)) / 2 - 2;
        float apart = Math.abs(middle(other, 1 - axis) - middle(item, 1 - axis));
        float gap = Math.max(0, apart - (size(other, 1 - axis) + size(item, 1 - axis)) / 2);
        float cost = ahead + ASIDE_COST * gap + apart / 100 + (gap > 0 ? 1000 : 0);
        if (clear && (ahead > 0) == (pass == 0) && cost < bestCost) {
          best = other;
          bestCost = cost;
        }
      }
    }
    if (best >= 0) {
      item = best;
    }
  }

  private float middle(int index, int axis) {
    return boxes[4 * index + axis] + size(index, axis) / 2;
  }

  private float size(int index, int axis) {
    return boxes[4 * index + 2 + axis];
  }
}
