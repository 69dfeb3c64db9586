package fulmar.ecs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What lookups share: finding an entity's row in one column. Every step here is paid for each
 * entity.
 */
abstract class Finder {
  private static final int PREFETCH_ROWS = 256;

  final Column column;

  /** What reading ahead has summed. It means nothing. */
  long touched;

  private int[] places = {};
  private final Owner owner;
  private final Store store;

  Finder(Owner owner, Column column) {
    this.owner = owner;
    this.column = column;
    this.store = column.store;
  }

  /** Whether the entity is alive and has the component. */
  public final boolean has(long entity) {
    owner.requireActive(column.field);
    return store.locate(entity) >= 0;
  }

  /**
   * Brings the values of entities {@code from} up to {@code to} of a list into the processor's
   * cache. In a large world, doing this for each few hundred before looking them up about halves
   * the time. In a small one it does nothing.
   */
  public final void prefetch(long[] entities, int from, int to) {
    owner.requireActive(column.field);
    Objects.checkFromToIndex(from, to, entities.length);
    Storage storage = owner.storage;
    if (store.sparse || !storage.outgrowsCache()) {
      return;
    }
    if (places.length == 0) {
      places = new int[PREFETCH_ROWS];
    }
    for (int start = from; start < to; start += PREFETCH_ROWS) {
      int count = Math.min(PREFETCH_ROWS, to - start);
      // The less that waits on each read, the more of them the processor has in flight.
      touched += storage.table(false).touch(entities, start, start + count);
      for (int i = 0; i < count; i++) {
        places[i] = storage.place(entities[start + i]);
      }
      touched += column.touch(places, count);
    }
  }

  /** The entity's place or, in a sparse set, its row. It is checked along with the array. */
  final int locate(long entity) {
    owner.requireActive(column.field);
    return store.sparse ? (int) store.locate(entity) : owner.storage.place(entity);
  }

  final int row(int at) {
    return store.sparse ? at : at & Chunk.ROW_MASK;
  }

  // The directory's type is checked once for a loop, where an array's would be for each entity.
  final float[] floats(int at, long entity) {
    return found((float[][]) column.directory(), at, entity);
  }

  final double[] doubles(int at, long entity) {
    return found((double[][]) column.directory(), at, entity);
  }

  final int[] ints(int at, long entity) {
    return found((int[][]) column.directory(), at, entity);
  }

  final long[] longs(int at, long entity) {
    return found((long[][]) column.directory(), at, entity);
  }

  final Object[] objects(int at, long entity) {
    return found((Object[][]) column.directory(), at, entity);
  }

  private <A> A found(@Nullable A[] directory, int at, long entity) {
    // No place at all reads as a chunk beyond the last, so the bounds check does for both.
    int chunk =
        store.sparse && at >= 0
            ? store.set(Entity.isPresentation(entity)).rows.id
            : at >>> Chunk.ROW_BITS;
    if (chunk >= directory.length) {
      throw absent(entity);
    }
    A array = directory[chunk];
    if (array == null) {
      throw absent(entity);
    }
    return array;
  }

  private IllegalStateException absent(long entity) {
    return owner.error("looked up " + column.field + ", but " + store.whyAbsent(entity));
  }
}
