package fulmar.ecs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * Gives out handles, and maps each to its place: a chunk's id above a row.
 *
 * <p>A slot holds the generation in its high half and the place in its low half, so one load checks
 * a handle and finds its row. A free slot has its top bit set, and links to the next free one.
 */
final class EntityTable {
  private static final long FREE = Long.MIN_VALUE;

  private final int spaceBit;
  private long[] slots = {FREE};

  /** Slot 0 is never given out: it ends the free list, and keeps {@link Entity#NONE} dead. */
  private int used = 1;

  private int firstFree;
  private int alive;

  EntityTable(boolean presentation) {
    spaceBit = presentation ? Integer.MIN_VALUE : 0;
  }

  /** The entity's place, or a negative number if the handle is stale. */
  int place(long entity) {
    int index = Entity.index(entity);
    long[] all = slots;
    if (index >= all.length) {
      return -1;
    }
    long slot = all[index];
    return ((slot ^ entity) >>> 32) == 0 && slot > 0 ? (int) slot : -1;
  }

  long create(int place) {
    int index = firstFree;
    if (index != 0) {
      firstFree = (int) slots[index];
    } else {
      reserve(1);
      index = used++;
    }
    int generation = Entity.generation(slots[index] & ~FREE) + 1;
    if (generation == Entity.PROVISIONAL) {
      generation = 1;
    }
    slots[index] = Entity.of(generation, place);
    alive++;
    return Entity.of(generation, index | spaceBit);
  }

  void move(long entity, int place) {
    slots[Entity.index(entity)] = Entity.of(Entity.generation(entity), place);
  }

  void destroy(long entity) {
    int index = Entity.index(entity);
    slots[index] = FREE | Entity.of(Entity.generation(entity), firstFree);
    firstFree = index;
    alive--;
  }

  /** Makes room for this many more entities. */
  void reserve(int more) {
    int needed = Math.addExact(alive + 1, more);
    int length = slots.length;
    if (needed > length) {
      slots = Arrays.copyOf(slots, Math.max(needed, length + length / 2 + 16));
      Arrays.fill(slots, length, slots.length, FREE);
    }
  }

  int alive() {
    return alive;
  }

  /** Writes the free slots in the order in which they will be used. The rest are in the chunks. */
  void write(DataOutput out) throws IOException {
    out.writeInt(used);
    out.writeInt(alive);
    for (int index = firstFree; index != 0; index = (int) slots[index]) {
      out.writeLong(Entity.of(Entity.generation(slots[index] & ~FREE), index));
    }
  }

  /** Reads the free slots. The caller then gives each live entity its place with {@link #move}. */
  void read(DataInput in) throws IOException {
    used = in.readInt();
    alive = in.readInt();
    slots = new long[used];
    Arrays.fill(slots, FREE);
    firstFree = 0;
    int previous = 0;
    for (int i = alive + 1; i < used; i++) {
      long handle = in.readLong();
      int index = Entity.index(handle);
      slots[index] = FREE | Entity.of(Entity.generation(handle), 0);
      if (previous == 0) {
        firstFree = index;
      } else {
        slots[previous] |= index;
      }
      previous = index;
    }
  }
}
