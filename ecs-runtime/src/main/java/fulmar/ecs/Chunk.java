package fulmar.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Rows that share their columns: a part of an archetype, a sparse set or a queue of events. */
final class Chunk {
  static final int ROW_BITS = 14;
  static final int MAX_ROWS = 1 << ROW_BITS;
  static final int ROW_MASK = MAX_ROWS - 1;
  private static final int FIRST_ROWS = 16;

  final int id;
  final Column[] columns;
  long[] entities = {};

  /** Each column's array, as its directory has it too. */
  private final Object[] arrays;

  /** The array of the only column, if that holds one float for each row. */
  private float @Nullable [] soleFloats;

  int count;

  // In an archetype: the most rows that it may hold, and the rows of the chunks before it.
  int limit;
  int before;

  /** The stamp at which a row last arrived. */
  long stamp;

  Chunk(int id, Column[] columns) {
    this.id = id;
    this.columns = columns;
    this.arrays = new Object[columns.length];
  }

  /** A row as the entity table holds it. */
  int place(int row) {
    return (id << ROW_BITS) | row;
  }

  /**
   * The room to add to so many rows. A sixth keeps ten times the rows within twelve times the
   * memory.
   */
  static int headroom(int rows) {
    return Math.max(FIRST_ROWS, rows / 6);
  }

  /** Makes room for {@code rows} in all, but not beyond its limit. */
  void reserve(int rows) {
    if (rows > entities.length) {
      grow(Math.min(limit, Math.max(rows, count + headroom(before + count))));
    }
  }

  /** Makes room for one more row, in a table that is this chunk alone. */
  void reserveOne() {
    if (count == entities.length) {
      grow(count + headroom(count));
    }
  }

  private void grow(int capacity) {
    entities = Arrays.copyOf(entities, capacity);
    for (int i = 0; i < columns.length; i++) {
      arrays[i] = columns[i].resize(id, count, capacity);
    }
    if (columns.length == 1 && columns[0].width == 1 && arrays[0] instanceof float[] floats) {
      soleFloats = floats;
    }
  }

  /** Overwrites a row with one of a chunk that has the same columns. */
  void copyRow(int row, Chunk from, int fromRow) {
    entities[row] = from.entities[fromRow];
    copyValues(row, from.arrays, fromRow);
  }

  /** Gives a row its first values, of which {@code firstFloat} is the first if that is a float. */
  void resetValues(int row, Object[] initial, float firstFloat) {
    float[] floats = soleFloats;
    if (floats != null) {
      floats[row] = firstFloat;
    } else {
      copyValues(row, initial, 0);
    }
  }

  /** Overwrites a row's values with those of another of its rows. */
  void moveValues(int row, int fromRow) {
    float[] floats = soleFloats;
    if (floats != null) {
      floats[row] = floats[fromRow];
    } else {
      copyValues(row, arrays, fromRow);
    }
  }

  /** Overwrites a row's values from arrays, one for each column. */
  void copyValues(int row, Object[] from, int fromRow) {
    // What is toggled often has a field or none, and setting up a loop costs more than copying
    // that.
    if (columns.length == 1) {
      columns[0].copyRow(from[0], fromRow, arrays[0], row);
    } else if (columns.length > 1) {
      copyEachValue(row, from, fromRow);
    }
  }

  private void copyEachValue(int row, Object[] from, int fromRow) {
    for (int i = 0; i < columns.length; i++) {
      columns[i].copyRow(from[i], fromRow, arrays[i], row);
    }
  }
}
