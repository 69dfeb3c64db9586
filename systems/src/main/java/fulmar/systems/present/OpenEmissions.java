package fulmar.systems.present;

import fulmar.systems.present.internal.Emission;
import org.jspecify.annotations.Nullable;

/** Finds each emitter's latest stretch. It is a hash table that is filled anew for each frame. */
final class OpenEmissions {
  private final @Nullable Emission[] slots;
  private final int[] used;
  private int count;

  /**
   * Makes room for every emission to be replaced once in a frame. The capacity is a power of two.
   */
  OpenEmissions(int capacity) {
    slots = new Emission[4 * capacity];
    used = new int[2 * capacity];
  }

  static int hash(int kind, long owner, int number) {
    long mixed = (owner * 0x9E3779B97F4A7C15L + number) * 0xBF58476D1CE4E5B9L + kind;
    return (int) (((mixed ^ (mixed >>> 29)) * 0x94D049BB133111EBL) >>> 32);
  }

  void clear() {
    while (count > 0) {
      slots[used[--count]] = null;
    }
  }

  void add(Emission emission) {
    if (count == used.length) {
      return;
    }
    int at = emission.seed & (slots.length - 1);
    while (slots[at] != null) {
      at = (at + 1) & (slots.length - 1);
    }
    slots[at] = emission;
    used[count++] = at;
  }

  @Nullable Emission find(int kind, long owner, int number) {
    for (int at = hash(kind, owner, number); ; at++) {
      Emission found = slots[at & (slots.length - 1)];
      if (found == null
          || (found.open && found.kind == kind && found.owner == owner && found.nozzle == number)) {
        return found;
      }
    }
  }
}
