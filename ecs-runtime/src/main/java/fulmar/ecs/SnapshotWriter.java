package fulmar.ecs;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.HashMap;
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
  private final ObjectBytes objectBytes;

  /** Each store's name and layout, as they are written. */
  private final Map<Store, byte[]> names = new HashMap<>();

  private List<Store> stores = List.of();
  private int storesSeen;
  private final ByteSink sink = new ByteSink(OutputStream.nullOutputStream());
  private final DataOutput out = new DataOutputStream(sink);

  SnapshotWriter(Storage storage, Codecs codecs) {
    this.storage = storage;
    this.codecs = codecs;
    this.objectBytes = new ObjectBytes(codecs);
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

  void write(Resources resources, Map<String, Cursor> watchers, OutputStream target)
      throws IOException {
    sink.aim(target);
    try {
      write(resources, watchers);
      sink.flush();
    } finally {
      sink.aim(OutputStream.nullOutputStream());
    }
  }

  private void write(Resources resources, Map<String, Cursor> watchers) throws IOException {
    out.writeLong(storage.tick);
    Map<String, Stateful> stateful = resources.stateful();
    out.writeInt(stateful.size());
    for (Map.Entry<String, Stateful> resource : stateful.entrySet()) {
      byte[] state = stateOf(resource.getValue());
      out.writeUTF(resource.getKey());
      out.writeInt(state.length);
      out.write(state);
    }
    if (storesSeen != storage.stores.size()) {
      storesSeen = storage.stores.size();
      stores =
          storage.stores.stream()
              .filter(store -> !store.schema.isPresentation())
              .sorted(Comparator.comparing(store -> store.schema.name()))
              .toList();
    }
    writeObjects();
    writeArchetypes();
    writeSparseSets();
    writeEvents();
    writeUnseenChanges(watchers);
    storage.table(false).write(out);
  }

  private void writeObjects() throws IOException {
    objectBytes.begin();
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
        objectBytes.write(object.getValue(), out);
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

  private void writeSparseSets() throws IOException {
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
  private void writeEvents() throws IOException {
    for (Store store : stores) {
      if (!(store.schema instanceof Event)) {
        continue;
      }
      Events.Queue queue = storage.events.queue(store);
      if (queue.rows.count == 0) {
        continue;
      }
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
    byte[] name = names.get(store);
    if (name == null) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutput texts = new DataOutputStream(bytes);
      texts.writeUTF(store.schema.name());
      texts.writeUTF(layoutOf(store));
      name = bytes.toByteArray();
      names.put(store, name);
    }
    out.write(name);
  }

  private void writeEntities(Chunk chunk) throws IOException {
    sink.writeNumbers(chunk.entities, 0, chunk.count, Long.BYTES);
  }

  private void writeValues(Column column, Chunk chunk, int fromRow) throws IOException {
    if (isWritten(column)) {
      int width = column.width;
      sink.writeNumbers(
          column.array(chunk.id), fromRow * width, chunk.count * width, column.kind.bytes);
    }
  }
}
