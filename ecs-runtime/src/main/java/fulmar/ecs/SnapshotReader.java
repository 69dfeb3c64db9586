package fulmar.ecs;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Restores a snapshot in two steps, so that one that does not fit leaves the world as it was. */
final class SnapshotReader {
  /** Rows read from the snapshot: for each column of the stores, its array or nothing. */
  private record Table(
      List<Store> stores, int count, LongList entities, Map<Column, Object> values) {
    void copyRow(int row, Chunk to, int toRow) {
      for (Column column : to.columns) {
        Object array = values.get(column);
        Object from = array != null ? array : column.store.initial[column.field.position];
        column.copyRow(from, array != null ? row : 0, column.array(to.id), toRow);
      }
    }
  }

  private record Held(long entity, Object value) {}

  private record Backlog(Table events, Map<String, Integer> cursors) {}

  private final Structure structure;
  private final Storage storage;
  private final Resources resources;
  private final Codecs codecs;
  private final DataInputStream in;
  private final Map<String, byte[]> states = new TreeMap<>();
  private final List<Held> objects = new ArrayList<>();
  private final List<Table> archetypes = new ArrayList<>();
  private final List<Table> sparseSets = new ArrayList<>();
  private final List<Backlog> backlogs = new ArrayList<>();
  private final Map<String, LongList> unseenChanges = new HashMap<>();
  private long tick;

  SnapshotReader(Structure structure, Resources resources, Codecs codecs, byte[] state) {
    this.structure = structure;
    this.storage = structure.storage;
    this.resources = resources;
    this.codecs = codecs;
    this.in = new DataInputStream(new ByteArrayInputStream(state));
  }

  /** Reads all but the free slots, and changes nothing. */
  void readAndCheck() throws IOException {
    tick = in.readLong();
    for (int i = in.readInt(); i > 0; i--) {
      states.put(in.readUTF(), in.readNBytes(in.readInt()));
    }
    if (!states.keySet().equals(resources.stateful().keySet())) {
      throw new IOException(
          "it has the resources "
              + states.keySet()
              + ", and the world has "
              + resources.stateful().keySet());
    }
    while (in.readBoolean()) {
      Class<?> type = storage.objects.typeOf(known(in.readUTF()));
      if (type == null) {
        throw new IOException("it holds an object where the world has a numeric component");
      }
      requireLayout(type.getName(), in.readUTF(), codecs.layoutOf(type));
      for (int i = in.readInt(); i > 0; i--) {
        objects.add(new Held(in.readLong(), Objects.requireNonNull(codecs.read(type, in))));
      }
    }
    while (in.readBoolean()) {
      archetypes.add(readTable(in.readInt(), true));
    }
    while (in.readBoolean()) {
      sparseSets.add(readTable(1, true));
    }
    while (in.readBoolean()) {
      Backlog backlog = new Backlog(readTable(1, false), new HashMap<>());
      for (int i = in.readInt(); i > 0; i--) {
        backlog.cursors().put(in.readUTF(), in.readInt());
      }
      backlogs.add(backlog);
    }
    for (int i = in.readInt(); i > 0; i--) {
      LongList firsts = new LongList();
      unseenChanges.put(in.readUTF(), firsts);
      for (int chunk = in.readInt(); chunk > 0; chunk--) {
        firsts.add(in.readLong());
      }
    }
  }

  void apply(Map<String, Cursor> watchers) throws IOException {
    applyResources();
    clear();
    storage.tick = tick;
    storage.table(false).read(in);
    archetypes.forEach(this::applyArchetype);
    for (Table table : sparseSets) {
      SparseSet set = table.stores().getFirst().set(false);
      for (int row = 0; row < table.count(); row++) {
        table.copyRow(row, set.rows, set.add(table.entities().get(row)));
      }
    }
    objects.forEach(held -> storage.objects.put(held.entity(), held.value()));
    backlogs.forEach(this::applyBacklog);
    watchers.forEach(this::applyUnseenChanges);
    storage.stamp++;
  }

  /** A watcher that the snapshot does not know sees every chunk, since all have just arrived. */
  private void applyUnseenChanges(String name, Cursor watcher) {
    LongList firsts = unseenChanges.get(name);
    if (firsts != null) {
      watcher.watch.catchUp(storage.stamp);
      for (int i = 0; i < firsts.size(); i++) {
        watcher.watch.owe(storage.place(firsts.get(i)) >>> Chunk.ROW_BITS);
      }
    }
  }

  private static void requireLayout(Object what, String found, String expected) throws IOException {
    if (!found.equals(expected)) {
      throw new IOException(
          "its " + what + " is [" + found + "], and the world's is [" + expected + "]");
    }
  }

  /**
   * The one step that runs other code, and so can fail: it comes first, and is undone if it does.
   */
  private void applyResources() throws IOException {
    Map<String, byte[]> before = new TreeMap<>();
    for (Map.Entry<String, Stateful> resource : resources.stateful().entrySet()) {
      before.put(resource.getKey(), SnapshotWriter.stateOf(resource.getValue()));
    }
    try {
      load(states);
    } catch (IOException | RuntimeException e) {
      load(before);
      throw e;
    }
  }

  private void load(Map<String, byte[]> from) throws IOException {
    for (Map.Entry<String, Stateful> resource : resources.stateful().entrySet()) {
      resource
          .getValue()
          .read(
              new DataInputStream(
                  new ByteArrayInputStream(Objects.requireNonNull(from.get(resource.getKey())))));
    }
  }

  private void clear() {
    structure.hierarchy.despawnPresentationChildrenOfSimulation();
    for (Archetype archetype : storage.archetypes.sorted()) {
      if (archetype.presentation) {
        continue;
      }
      for (int i = 0; i < archetype.chunkCount() && archetype.hasObjects; i++) {
        for (int row = 0; row < archetype.chunk(i).count; row++) {
          storage.objects.dropAll(archetype, archetype.chunk(i), row);
        }
      }
      archetype.clear();
    }
    storage.stores.stream()
        .filter(store -> store.sparse)
        .forEach(store -> store.set(false).clear());
    for (Events.Queue queue : storage.events.queues) {
      queue.rows.count = 0;
      queue.readers.forEach(reader -> reader.next = 0);
    }
  }

  private void applyArchetype(Table table) {
    Archetype archetype = storage.archetypes.of(false, table.stores());
    for (int row = 0; row < table.count(); row++) {
      Chunk chunk = archetype.tail(table.count() - row);
      int toRow = chunk.count++;
      chunk.entities[toRow] = table.entities().get(row);
      table.copyRow(row, chunk, toRow);
      storage.table(false).move(chunk.entities[toRow], chunk.place(toRow));
    }
  }

  private void applyBacklog(Backlog backlog) {
    Table events = backlog.events();
    Events.Queue queue = storage.events.queue(events.stores().getFirst());
    for (int row = 0; row < events.count(); row++) {
      events.copyRow(row, queue.rows, storage.events.append(queue.store));
    }
    queue.readers.forEach(reader -> reader.next = events.count());
    queue
        .simulationReaders()
        .forEach(
            (name, reader) -> reader.next = backlog.cursors().getOrDefault(name, events.count()));
  }

  private Table readTable(int storeCount, boolean hasEntities) throws IOException {
    List<Store> stores = new ArrayList<>();
    for (int i = 0; i < storeCount; i++) {
      Store store = known(in.readUTF());
      requireLayout(store.schema, in.readUTF(), SnapshotWriter.layoutOf(store));
      stores.add(store);
    }
    Table table = new Table(stores, in.readInt(), new LongList(), new HashMap<>());
    for (int row = 0; hasEntities && row < table.count(); row++) {
      table.entities().add(in.readLong());
    }
    for (Column column :
        stores.stream()
            .flatMap(store -> Stream.of(store.columns))
            .filter(SnapshotWriter::isWritten)
            .toList()) {
      Object array = column.newArray(table.count());
      for (int i = 0; i < table.count() * column.width; i++) {
        Column.setBits(array, i, column.kind.bytes == Long.BYTES ? in.readLong() : in.readInt());
      }
      table.values().put(column, array);
    }
    return table;
  }

  private Store known(String name) throws IOException {
    Store store = storage.storeNamed(name);
    if (store == null) {
      throw new IOException(
          "it has "
              + name
              + ", which no system here uses; add its plugin, or name it to App.declare");
    }
    return store;
  }
}
