package fulmar.assets.roads.internal;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Indices, to be taken in order of a cost that is never negative. Ties go to the lower index. */
final class Heap {
  private long[] entries = new long[1024];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(double cost, int index) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    // The bits of positive floats sort as the floats do.
    long entry = (long) Float.floatToRawIntBits((float) cost) << Integer.SIZE | index;
    int at = size++;
    for (; at > 0 && entries[(at - 1) / 2] > entry; at = (at - 1) / 2) {
      entries[at] = entries[(at - 1) / 2];
    }
    entries[at] = entry;
  }

  /** Visits the indices that are waiting, in no useful order. */
  void forEach(IntConsumer visitor) {
    for (int i = 0; i < size; i++) {
      visitor.accept((int) entries[i]);
    }
  }

  int take() {
    int taken = (int) entries[0];
    long entry = entries[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && entries[child + 1] < entries[child]) {
        child++;
      }
      if (entries[child] >= entry) {
        break;
      }
      entries[at] = entries[child];
      at = child;
    }
    entries[at] = entry;
    return taken;
  }
}
