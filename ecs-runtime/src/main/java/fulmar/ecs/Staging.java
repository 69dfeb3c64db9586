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
  private Object[] arrays = {};
  private int count;

  Staging(Owner owner, Handle[] handles, Rows rows) {
    this.owner = owner;
    this.handles = handles;
    this.rows = rows;
  }

  void add(long entity, Body body) {
    allocate();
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
      arrays = Stream.of(handles).map(handle -> handle.column.newArray(ROWS)).toArray();
    }
  }

  private void gather(Column column, Object array) {
    Store store = column.store;
    for (int row = 0; row < count; row++) {
      long at = store.locate(entities[row]);
      if (at >= 0) {
        column.copyRow(column.array((int) (at >>> 32)), (int) at, array, row);
      } else {
        column.copyRow(store.initial[column.field.position], 0, array, row);
      }
    }
  }

  private void scatter(Column column, Object array) {
    for (int row = 0; row < count; row++) {
      long at = column.store.locate(entities[row]);
      if (at >= 0) {
        int chunk = (int) (at >>> 32);
        column.copyRow(array, row, column.array(chunk), (int) at);
        if (!rows.unchanged) {
          column.stamps[chunk] = owner.stamp;
        }
      }
    }
  }
}
