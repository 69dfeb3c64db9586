package fulmar.ecs;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes a simulation's state. The bytes depend on names and rows only, never on ids or on the
 * order in which this world met its components. {@link SnapshotReader} reads them in this order:
 * the tick, resources, objects, archetypes, sparse sets, events, unseen changes, free entity slots.
 */
final class SnapshotWriter {
  private final Storage storage;
  private final Codecs codecs;
  private final DataOutput out;

  SnapshotWriter(Storage storage, Codecs codecs, DataOutput out) {
    this.storage = storage;
    this.codecs = codecs;
    this.out = out;
  }

  /** The names, types and widths of a store's fields. A snapshot fits only the same layout. */
  static String layoutOf(Store store) {
    if (store.schema.isPresentation()) {
      return "presentation";
    }
    return store.schema.fields().stream()
        .map(field -> field.name() + ":" + field.kind + "x" + field.width())
        .collect(Collectors.joining(" ", store.sparse ? "sparse " : "", ""));
  }

  static boolean isWritten(Column column) {
    return column.kind != Field.Kind.OBJECT && !column.store.schema.isPresentation();
  }

  static byte[] stateOf(Stateful resource) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    resource.write(new DataOutputStream(bytes));
    return bytes.toByteArray();
  }

  void write(Resources resources, Map<String, Cursor> watchers) throws IOException {
    out.writeLong(storage.tick);
    Map<String, Stateful> stateful = resources.stateful();
    out.writeInt(stateful.size());
    for (Map.Entry<String, Stateful> resource : stateful.entrySet()) {
      byte[] state = stateOf(resource.getValue());
      out.writeUTF(resource.getKey());
      out.writeInt(state.length);
      out.write(state);
    }
    List<Store> stores =
        storage.stores.stream()
            .filter(store -> !store.schema.isPresentation())
            .sorted(Comparator.comparing(store -> store.schema.name()))
            .toList();
    writeObjects(stores);
    writeArchetypes();
    writeSparseSets(stores);
    writeEvents(stores);
    writeUnseenChanges(watchers);
    storage.table(false).write(out);
  }

  private void writeObjects(List<Store> stores) throws IOException {
    for (Store store : stores) {
      Class<?> type = storage.objects.typeOf(store);
      if (type == null) {
        continue;
      }
      List<? extends Map.Entry<Long, ?>> objects =
          storage.objects.all(type).entrySet().stream()
              .filter(object -> !Entity.isPresentation(object.getKey()))
              .toList();
      if (objects.isEmpty()) {
        continue;
      }
      out.writeBoolean(true);
      out.writeUTF(type.getName());
      out.writeUTF(codecs.layoutOf(type));
      out.writeInt(objects.size());
      for (Map.Entry<Long, ?> object : objects) {
        out.writeLong(object.getKey());
        codecs.write(type, object.getValue(), out);
      }
    }
    out.writeBoolean(false);
  }

  /** A chunk is known by its first entity. */
  private void writeUnseenChanges(Map<String, Cursor> watchers) throws IOException {
    out.writeInt(watchers.size());
    for (Map.Entry<String, Cursor> watcher : watchers.entrySet()) {
      List<Chunk> unseen = watcher.getValue().unseenChunks();
      out.writeUTF(watcher.getKey());
      out.writeInt(unseen.size());
      for (Chunk chunk : unseen) {
        out.writeLong(chunk.entities[0]);
      }
    }
  }

  private void writeArchetypes() throws IOException {
    for (Archetype archetype : storage.archetypes.sorted()) {
      if (archetype.presentation || archetype.size() == 0) {
        continue;
      }
      out.writeBoolean(true);
      out.writeInt(archetype.stores.size());
      for (Store store : archetype.stores) {
        writeName(store);
      }
      out.writeInt(archetype.size());
      for (int i = 0; i < archetype.chunkCount(); i++) {
        writeEntities(archetype.chunk(i));
      }
      for (Column column : archetype.columns) {
        for (int i = 0; i < archetype.chunkCount(); i++) {
          writeValues(column, archetype.chunk(i), 0);
        }
      }
    }
    out.writeBoolean(false);
  }

  private void writeSparseSets(List<Store> stores) throws IOException {
    for (Store store : stores) {
      if (store.sparse && store.set(false).rows.count > 0) {
        Chunk rows = store.set(false).rows;
        out.writeBoolean(true);
        writeName(store);
        out.writeInt(rows.count);
        writeEntities(rows);
        for (Column column : store.columns) {
          writeValues(column, rows, 0);
        }
      }
    }
    out.writeBoolean(false);
  }

  /** Only what a simulation system has yet to read is state. */
  private void writeEvents(List<Store> stores) throws IOException {
    for (Store store : stores) {
      if (!(store.schema instanceof Event)) {
        continue;
      }
      Events.Queue queue = storage.events.queue(store);
      Map<String, Events.Reader> behind = queue.simulationReaders();
      behind.values().removeIf(reader -> reader.next == queue.rows.count || !reader.owner.enabled);
      if (behind.isEmpty()) {
        continue;
      }
      int first = behind.values().stream().mapToInt(reader -> reader.next).min().orElseThrow();
      out.writeBoolean(true);
      writeName(store);
      out.writeInt(queue.rows.count - first);
      for (Column column : store.columns) {
        writeValues(column, queue.rows, first);
      }
      out.writeInt(behind.size());
      for (Map.Entry<String, Events.Reader> reader : behind.entrySet()) {
        out.writeUTF(reader.getKey());
        out.writeInt(reader.getValue().next - first);
      }
    }
    out.writeBoolean(false);
  }

  private void writeName(Store store) throws IOException {
    out.writeUTF(store.schema.name());
    out.writeUTF(layoutOf(store));
  }

  private void writeEntities(Chunk chunk) throws IOException {
    for (int row = 0; row < chunk.count; row++) {
      out.writeLong(chunk.entities[row]);
    }
  }

  private void writeValues(Column column, Chunk chunk, int fromRow) throws IOException {
    if (!isWritten(column)) {
      return;
    }
    Object array = column.array(chunk.id);
    for (int i = fromRow * column.width; i < chunk.count * column.width; i++) {
      if (column.kind.bytes == Long.BYTES) {
        out.writeLong(Column.getBits(array, i));
      } else {
        out.writeInt((int) Column.getBits(array, i));
      }
    }
  }
}
