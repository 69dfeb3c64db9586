package fulmar.ecs;

import java.util.stream.Stream;

/**
 * Copies scattered rows into arrays of its own, runs a body there, and copies back what it wrote.
 */
final class Staging {
  static final int ROWS = 512;

  private final Owner owner;
  private final Handle[] handles;
  private final Rows rows;
  private long[] entities = {};
  private int[] places = {};
  private Object[] arrays = {};
  private int count;

  Staging(Owner owner, Handle[] handles, Rows rows) {
    this.owner = owner;
    this.handles = handles;
    this.rows = rows;
  }

  void add(long entity, int place, Body body) {
    allocate();
    places[count] = place;
    entities[count++] = entity;
    if (count == ROWS) {
      flush(body);
    }
  }

  void flush(Body body) {
    if (count == 0) {
      return;
    }
    for (int i = 0; i < handles.length; i++) {
      gather(handles[i].column, arrays[i]);
      handles[i].bind(arrays[i]);
    }
    rows.show(entities, count);
    body.run(rows);
    for (int i = 0; i < handles.length; i++) {
      if (handles[i].writes) {
        scatter(handles[i].column, arrays[i]);
      }
    }
    count = 0;
  }

  void runEvents(Events.Reader reader, Body body) {
    allocate();
    Chunk queue = reader.queue.rows;
    while (reader.next < queue.count) {
      int events = Math.min(ROWS, queue.count - reader.next);
      for (int i = 0; i < handles.length; i++) {
        Column column = handles[i].column;
        column.copyRows(column.array(queue.id), reader.next, arrays[i], 0, events);
        handles[i].bind(arrays[i]);
      }
      reader.next += events;
      rows.showEvents(events);
      body.run(rows);
    }
  }

  void clear() {
    count = 0;
  }

  private void allocate() {
    if (entities.length == 0) {
      entities = new long[ROWS];
      places = new int[ROWS];
      arrays = Stream.of(handles).map(handle -> handle.column.newArray(ROWS)).toArray();
    }
  }

  /** Rows that lie together in a chunk are copied in one go. */
  private void gather(Column column, Object array) {
    for (int row = 0, length; row < count; row += length) {
      long at = locate(column, row);
      length = at < 0 ? 1 : runFrom(column, row);
      if (at < 0) {
        column.copyRow(column.store.initial[column.field.position], 0, array, row);
      } else {
        copy(column, column.array((int) (at >>> 32)), (int) at, array, row, length);
      }
    }
  }

  private void scatter(Column column, Object array) {
    for (int row = 0, length; row < count; row += length) {
      long at = locate(column, row);
      length = at < 0 ? 1 : runFrom(column, row);
      if (at >= 0) {
        int chunk = (int) (at >>> 32);
        copy(column, array, row, column.array(chunk), (int) at, length);
        if (!rows.unchanged) {
          column.stamps[chunk] = owner.stamp;
        }
      }
    }
  }

  private long locate(Column column, int row) {
    if (column.store.sparse) {
      return column.store.locate(entities[row]);
    }
    int chunk = places[row] >>> Chunk.ROW_BITS;
    return column.arrayOrNull(chunk) == null
        ? -1
        : ((long) chunk << 32) | (places[row] & Chunk.ROW_MASK);
  }

  private int runFrom(Column column, int row) {
    int end = row + 1;
    while (!column.store.sparse
        && end < count
        && places[end] == places[end - 1] + 1
        && (places[end] & Chunk.ROW_MASK) != 0) {
      end++;
    }
    return end - row;
  }

  private static void copy(
      Column column, Object from, int fromRow, Object to, int toRow, int rows) {
    if (rows == 1) {
      column.copyRow(from, fromRow, to, toRow);
    } else {
      column.copyRows(from, fromRow, to, toRow, rows);
    }
  }
}
