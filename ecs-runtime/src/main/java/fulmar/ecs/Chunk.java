package fulmar.ecs;

import java.util.Arrays;

/** Rows that share their columns: a part of an archetype, a sparse set or a queue of events. */
final class Chunk {
  static final int ROW_BITS = 14;
  static final int MAX_ROWS = 1 << ROW_BITS;
  static final int ROW_MASK = MAX_ROWS - 1;
  private static final int FIRST_ROWS = 16;

  final int id;
  final Column[] columns;
  long[] entities = {};
  int count;

  /** The stamp at which a row last arrived. */
  long stamp;

  Chunk(int id, Column[] columns) {
    this.id = id;
    this.columns = columns;
  }

  /** A row as the entity table holds it. */
  int place(int row) {
    return (id << ROW_BITS) | row;
  }

  /** Makes room for {@code rows} in all, growing by half at least, but not beyond {@code limit}. */
  void reserve(int rows, int limit) {
    if (rows > entities.length) {
      grow(Math.min(limit, Math.max(rows, Math.max(FIRST_ROWS, count + count / 2))));
    }
  }

  private void grow(int capacity) {
    entities = Arrays.copyOf(entities, capacity);
    for (Column column : columns) {
      column.resize(id, count, capacity);
    }
  }

  /** Overwrites a row with one of a chunk that has the same columns. */
  void copyRow(int row, Chunk from, int fromRow) {
    entities[row] = from.entities[fromRow];
    for (Column column : columns) {
      column.copyRow(column.array(from.id), fromRow, column.array(id), row);
    }
  }
}
