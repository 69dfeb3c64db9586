package fulmar.ecs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A world's event queues. An event is kept until every reader of its kind has seen it. */
final class Events {
  /** The events of one kind that some reader has yet to see. */
  static final class Queue {
    final Store store;
    final Chunk rows;
    final List<Reader> readers = new ArrayList<>();

    Queue(Store store, Chunk rows) {
      this.store = store;
      this.rows = rows;
    }

    /** The readers whose cursors are part of the state, by a name that holds in any such world. */
    Map<String, Reader> simulationReaders() {
      Map<String, Reader> named = new TreeMap<>();
      for (Reader reader : readers) {
        String name = reader.owner.name;
        while (reader.owner.simulates() && named.putIfAbsent(name, reader) != null) {
          name += "+";
        }
      }
      return named;
    }
  }

  /** One reader's cursor. */
  static final class Reader {
    final Queue queue;
    final Owner owner;
    int next;

    Reader(Queue queue, Owner owner) {
      this.queue = queue;
      this.owner = owner;
      this.next = queue.rows.count;
    }
  }

  final List<Queue> queues = new ArrayList<>();
  private final Storage storage;
  private final Map<Store, Queue> byStore = new HashMap<>();
  private boolean pending;

  Events(Storage storage) {
    this.storage = storage;
  }

  Queue queue(Store store) {
    Queue queue = byStore.get(store);
    if (queue == null) {
      queue = new Queue(store, storage.newChunk(store.columns, null));
      byStore.put(store, queue);
      queues.add(queue);
    }
    return queue;
  }

  Reader subscribe(Store store, Owner owner) {
    Reader reader = new Reader(queue(store), owner);
    reader.queue.readers.add(reader);
    return reader;
  }

  void unsubscribe(Owner owner) {
    queues.forEach(queue -> queue.readers.removeIf(reader -> reader.owner.equals(owner)));
  }

  /** Starts each reader of {@code heir} where {@code old} stopped reading the same kind. */
  void handOver(Owner old, Owner heir) {
    for (Queue queue : queues) {
      int next =
          queue.readers.stream()
              .filter(reader -> reader.owner.equals(old))
              .mapToInt(reader -> reader.next)
              .min()
              .orElse(queue.rows.count);
      queue.readers.stream()
          .filter(reader -> reader.owner.equals(heir))
          .forEach(reader -> reader.next = next);
    }
  }

  /** Appends an event with its first values, and returns its row. */
  int append(Store store) {
    Chunk rows = queue(store).rows;
    rows.reserveOne();
    rows.copyValues(rows.count, store.initial, 0);
    pending = true;
    return rows.count++;
  }

  /** Drops what every reader has seen. A disabled system is not waited for. */
  void trim() {
    if (!pending) {
      return;
    }
    pending = false;
    for (int i = 0; i < queues.size(); i++) {
      trim(queues.get(i));
      pending |= queues.get(i).rows.count > 0;
    }
  }

  private static void trim(Queue queue) {
    Chunk rows = queue.rows;
    int seen = rows.count;
    for (int i = 0; i < queue.readers.size(); i++) {
      Reader reader = queue.readers.get(i);
      if (!reader.owner.enabled) {
        reader.next = rows.count;
      }
      seen = Math.min(seen, reader.next);
    }
    // Moving the rest only when half has been seen keeps the cost for each event constant.
    if (seen == 0 || seen * 2L < rows.count) {
      return;
    }
    rows.count -= seen;
    for (Column column : rows.columns) {
      column.copyRows(column.array(rows.id), seen, column.array(rows.id), 0, rows.count);
    }
    for (int i = 0; i < queue.readers.size(); i++) {
      queue.readers.get(i).next -= seen;
    }
  }
}
