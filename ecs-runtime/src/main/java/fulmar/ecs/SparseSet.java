package fulmar.ecs;

import java.util.Arrays;

/** The rows of one sparse component, packed, with an index from entity to row. */
final class SparseSet {
  final Chunk rows;

  /** By entity index: one more than the row, or 0. */
  private int[] rowOf = {};

  private final Object[] initial;

  /** The first of those values, if it is a float. */
  private final float firstFloat;

  SparseSet(Chunk rows, Object[] initial) {
    this.initial = initial;
    this.firstFloat = initial.length > 0 && initial[0] instanceof float[] floats ? floats[0] : 0;
    this.rows = rows;
  }

  /** The row of a live entity, or -1. */
  int row(long entity) {
    int index = Entity.index(entity);
    return index < rowOf.length ? rowOf[index] - 1 : -1;
  }

  /** Adds an entity that is not in the set, and returns its row, whose values are not yet set. */
  int add(long entity) {
    int index = Entity.index(entity);
    if (index >= rowOf.length) {
      rowOf = Arrays.copyOf(rowOf, index + Chunk.headroom(index));
    }
    int row = rows.count;
    rows.reserveOne();
    rows.entities[row] = entity;
    rows.count = row + 1;
    rowOf[index] = row + 1;
    return row;
  }

  void addIfAbsent(long entity) {
    int index = Entity.index(entity);
    int[] all = rowOf;
    Chunk chunk = rows;
    long[] entities = chunk.entities;
    int row = chunk.count;
    // Growth is kept out of line, so that a caller's loop stays small.
    if (index >= all.length || row < 0 || row >= entities.length) {
      addGrowing(entity);
    } else if (all[index] == 0) {
      entities[row] = entity;
      all[index] = row + 1;
      chunk.count = row + 1;
      chunk.resetValues(row, initial, firstFloat);
    }
  }

  private void addGrowing(long entity) {
    if (row(entity) < 0) {
      rows.copyValues(add(entity), initial, 0);
    }
  }

  /** Says whether the set held the entity, which it never does for a stale handle. */
  boolean remove(long entity) {
    int index = Entity.index(entity);
    int[] all = rowOf;
    Chunk chunk = rows;
    long[] entities = chunk.entities;
    int row = index < all.length ? all[index] - 1 : -1;
    if (row < 0 || row >= entities.length || entities[row] != entity) {
      return false;
    }
    // Moving the last row onto itself costs less than telling that case apart.
    int last = --chunk.count;
    long moved = entities[last];
    entities[row] = moved;
    all[Entity.index(moved)] = row + 1;
    all[index] = 0;
    chunk.moveValues(row, last);
    return true;
  }

  void clear() {
    Arrays.fill(rowOf, 0);
    rows.count = 0;
  }
}
