package fulmar.ecs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * Gives out handles, and maps each to its place: a chunk's id above a row.
 *
 * <p>A slot holds the generation in its high half and the place in its low half, so one load checks
 * a handle and finds its row. A free slot has every bit set, which reads as no place.
 */
final class EntityTable {
  private static final long FREE = -1;

  private final int spaceBit;

  /**
   * The last handles of the free slots. A list through the slots would miss the cache at each step.
   */
  private final LongList free = new LongList();

  private long[] slots = {FREE};

  /** Slot 0 is never given out, which keeps {@link Entity#NONE} dead. */
  private int used = 1;

  EntityTable(boolean presentation) {
    spaceBit = presentation ? Integer.MIN_VALUE : 0;
  }

  boolean spans(int index) {
    return index >= 0 && index < slots.length;
  }

  /**
   * The place of the entity that has this index, which the table spans, or -1 if the handle is
   * stale.
   */
  int place(long entity, int index) {
    long slot = slots[index];
    return ((slot ^ entity) >>> 32) == 0 ? (int) slot : -1;
  }

  /** Whether this is the handle of a live entity, in the simulation's table. */
  boolean holds(long entity) {
    long[] all = slots;
    int index = (int) entity;
    // A free slot's generation is all ones, which a forged handle could match.
    return index >= 0 && index < all.length && ((all[index] ^ entity) >>> 32) == 0 && entity >= 0;
  }

  long create(int place) {
    int index;
    int generation = 1;
    if (free.size() > 0) {
      long last = free.removeLast();
      index = Entity.index(last);
      generation =
          Entity.generation(last) + 1 == Entity.PROVISIONAL ? 1 : Entity.generation(last) + 1;
    } else {
      reserve(1);
      index = used++;
    }
    slots[index] = Entity.of(generation, place);
    return Entity.of(generation, index | spaceBit);
  }

  /** Makes so many entities, in a chunk's rows from {@code from}. Room has been reserved. */
  void create(Chunk chunk, int from, int count) {
    int row = from;
    for (; row < from + count && free.size() > 0; row++) {
      chunk.entities[row] = create(chunk.place(row));
    }
    long slot = Entity.of(1, chunk.place(row));
    long handle = Entity.of(1, used | spaceBit);
    int fresh = from + count - row;
    for (int i = 0; i < fresh; i++) {
      slots[used + i] = slot + i;
      chunk.entities[row + i] = handle + i;
    }
    used += fresh;
  }

  /**
   * Makes a handle stale until {@link #move} gives it a place again, and returns what {@link
   * #place} did.
   */
  int condemn(long entity) {
    int place = spans(Entity.index(entity)) ? place(entity, Entity.index(entity)) : -1;
    if (place >= 0) {
      slots[Entity.index(entity)] = FREE;
    }
    return place;
  }

  /** Reads entities' slots into the cache. The caller keeps the sum, so that the reads stay. */
  long touch(long[] entities, int from, int to) {
    long[] all = slots;
    long sum = 0;
    for (int i = from; i < to; i++) {
      int index = Entity.index(entities[i]);
      if (index < all.length) {
        sum += all[index];
      }
    }
    return sum;
  }

  void move(long entity, int place) {
    slots[Entity.index(entity)] = Entity.of(Entity.generation(entity), place);
  }

  void destroy(long entity) {
    slots[Entity.index(entity)] = FREE;
    free.add(entity);
  }

  /** Makes room for this many more entities. */
  void reserve(int more) {
    int needed = Math.addExact(alive() + 1, more);
    int length = slots.length;
    if (needed > length) {
      slots = Arrays.copyOf(slots, Math.max(needed, length + Chunk.headroom(length)));
      Arrays.fill(slots, length, slots.length, FREE);
    }
  }

  int alive() {
    return used - 1 - free.size();
  }

  /** Writes the free slots, the next to be used last. The rest are in the chunks. */
  void write(DataOutput out) throws IOException {
    out.writeInt(used);
    out.writeInt(free.size());
    for (int i = 0; i < free.size(); i++) {
      out.writeLong(free.get(i));
    }
  }

  /** Reads the free slots. The caller then gives each live entity its place with {@link #move}. */
  void read(DataInput in) throws IOException {
    used = in.readInt();
    slots = new long[used];
    Arrays.fill(slots, FREE);
    free.clear();
    for (int i = in.readInt(); i > 0; i--) {
      free.add(in.readLong());
    }
  }
}
