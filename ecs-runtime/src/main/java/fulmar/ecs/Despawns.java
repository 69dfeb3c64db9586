package fulmar.ecs;

/**
 * Despawns that the world has accepted, and whose rows it has yet to remove.
 *
 * <p>In a large world each removal misses the cache several times, one after another. Reading the
 * rows of many first lets those misses overlap. The removals keep their order, so when they are
 * done cannot change the result.
 */
final class Despawns {
  private static final int BATCH = 128;

  private final Structure structure;
  private final Storage storage;
  private final long[] entities = new long[BATCH];
  private final int[] places = new int[BATCH];
  private int count;

  Despawns(Structure structure) {
    this.structure = structure;
    this.storage = structure.storage;
  }

  /** Takes a despawn, unless it is one that must be done, or refused, at once. */
  boolean offer(long entity) {
    if (Entity.isPresentation(entity)
        || !storage.outgrowsCache()
        || structure.hierarchy.hasLinks()) {
      return false;
    }
    int place = storage.table(false).condemn(entity);
    if (place < 0) {
      return false;
    }
    entities[count] = entity;
    places[count++] = place;
    if (count == BATCH) {
      finish();
    }
    return true;
  }

  void finish() {
    if (count == 0) {
      return;
    }
    EntityTable table = storage.table(false);
    // Most of a batch is likely to be of one archetype, whose last rows will fill the gaps.
    Archetype likely = storage.archetypeOf(places[0] >>> Chunk.ROW_BITS);
    Chunk tail = likely.chunk(likely.chunkCount() - 1);
    long read = table.touch(tail.entities, Math.max(0, tail.count - count), tail.count);
    for (Column column : likely.columns) {
      read += column.touch(places, count);
    }
    for (int i = 0; i < count; i++) {
      read += storage.chunk(places[i] >>> Chunk.ROW_BITS).entities[places[i] & Chunk.ROW_MASK];
    }
    storage.touched = read;
    for (int i = 0; i < count; i++) {
      table.move(entities[i], places[i]);
    }
    for (int i = 0; i < count; i++) {
      structure.despawnAlone(entities[i]);
    }
    count = 0;
  }
}
