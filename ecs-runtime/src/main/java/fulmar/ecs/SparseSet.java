package fulmar.ecs;

import java.util.Arrays;

/** The rows of one sparse component, packed, with an index from entity to row. */
final class SparseSet {
  final Chunk rows;

  /** By entity index: one more than the row, or 0. */
  private int[] rowOf = {};

  private final Object[] initial;

  SparseSet(Chunk rows, Object[] initial) {
    this.initial = initial;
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
    if (row(entity) < 0) {
      rows.copyValues(add(entity), initial, 0);
    }
  }

  /** Says whether the set held the entity, which it never does for a stale handle. */
  boolean remove(long entity) {
    int row = row(entity);
    if (row < 0 || rows.entities[row] != entity) {
      return false;
    }
    int last = --rows.count;
    if (row != last) {
      rows.copyRow(row, rows, last);
      rowOf[Entity.index(rows.entities[row])] = row + 1;
    }
    rowOf[Entity.index(entity)] = 0;
    return true;
  }

  void clear() {
    Arrays.fill(rowOf, 0);
    rows.count = 0;
  }
}
