package fulmar.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entities that have one set of table components. Every chunk but the last in use is full. */
final class Archetype {
  /** A chunk stays about this small, so that wide rows still split across workers. */
  private static final int CHUNK_BYTES = 1 << 20;

  /** Chunks of one size, before the next are twice as large. */
  private static final int CHUNKS_A_SIZE = 8;

  final int id;
  final boolean presentation;

  /** Sorted by name. */
  final List<Store> stores;

  /** Orders archetypes the same way whatever the order in which they were made. */
  final String signature;

  final Column[] columns;
  private final int firstRows;
  private final int mostRows;
  final boolean hasObjects;
  private final Storage storage;
  private final BitSet members = new BitSet();
  private Chunk[] chunks = {};
  private int chunksInUse;

  /** By store id: the archetype that differs from this one by that component. */
  private @Nullable Archetype[] neighbours = {};

  Archetype(Storage storage, int id, boolean presentation, List<Store> stores, String signature) {
    this.storage = storage;
    this.id = id;
    this.presentation = presentation;
    this.stores = stores;
    this.signature = signature;
    this.columns =
        stores.stream().flatMap(store -> Stream.of(store.columns)).toArray(Column[]::new);
    int rowBytes = Long.BYTES + Stream.of(columns).mapToInt(c -> c.width * c.kind.bytes).sum();
    int rows = Math.clamp(Integer.highestOneBit(CHUNK_BYTES / rowBytes), 1, Chunk.MAX_ROWS);
    int first = rows;
    for (Store store : stores) {
      members.set(store.id);
      rows = Math.min(rows, ((Component) store.schema).maxChunkRows());
      first = Math.min(first, ((Component) store.schema).firstChunkRows());
    }
    this.firstRows = first;
    this.mostRows = rows;
    this.hasObjects = Stream.of(columns).anyMatch(column -> column.kind == Field.Kind.OBJECT);
  }

  boolean has(Store store) {
    return members.get(store.id);
  }

  int chunkCount() {
    return chunksInUse;
  }

  Chunk chunk(int index) {
    return chunks[index];
  }

  int size() {
    return chunksInUse == 0 ? 0 : chunks[chunksInUse - 1].before + chunks[chunksInUse - 1].count;
  }

  /** The archetype with this component if this one lacks it, and without it if this one has it. */
  Archetype toggled(Store store) {
    if (store.id >= neighbours.length) {
      neighbours = Arrays.copyOf(neighbours, store.id + 8);
    }
    Archetype neighbour = neighbours[store.id];
    if (neighbour == null) {
      List<Store> changed = new ArrayList<>(stores);
      if (!changed.remove(store)) {
        changed.add(store);
      }
      neighbour = storage.archetypes.of(presentation, changed);
      neighbours[store.id] = neighbour;
    }
    return neighbour;
  }

  /** The last chunk, with room for at least one row and for as many of {@code rows} as fit. */
  Chunk tail(int rows) {
    if (chunksInUse == 0 || chunks[chunksInUse - 1].count == chunks[chunksInUse - 1].limit) {
      open();
    }
    Chunk tail = chunks[chunksInUse - 1];
    tail.reserve(tail.count + Math.min(rows, tail.limit - tail.count));
    tail.stamp = storage.stamp;
    return tail;
  }

  /** Fills a row's gap with the archetype's last row. */
  void removeRow(Chunk chunk, int row) {
    Chunk tail = chunks[chunksInUse - 1];
    int last = --tail.count;
    if (chunk.id != tail.id || row != last) {
      chunk.copyRow(row, tail, last);
      chunk.stamp = storage.stamp;
      storage.table(presentation).move(chunk.entities[row], chunk.place(row));
    }
    if (hasObjects) {
      forgetObjects(tail, last, last + 1);
    }
    if (last == 0) {
      closeTail();
    }
  }

  void clear() {
    while (chunksInUse > 0) {
      Chunk tail = chunks[chunksInUse - 1];
      forgetObjects(tail, 0, tail.count);
      tail.count = 0;
      closeTail();
    }
  }

  private void forgetObjects(Chunk chunk, int from, int to) {
    for (Column column : columns) {
      if (column.array(chunk.id) instanceof Object[] objects) {
        Arrays.fill(objects, from, to, null);
      }
    }
  }

  private void open() {
    if (chunksInUse == chunks.length) {
      Chunk chunk = storage.newChunk(columns, this);
      int doublings = Math.min(chunksInUse / CHUNKS_A_SIZE, Chunk.ROW_BITS);
      chunk.limit = Math.min(mostRows, firstRows << doublings);
      chunk.before = size();
      chunks = Arrays.copyOf(chunks, chunksInUse + 1);
      chunks[chunksInUse] = chunk;
    }
    chunksInUse++;
    storage.layout++;
  }

  /** One empty chunk is kept, so that a count that wavers at a boundary allocates nothing. */
  private void closeTail() {
    chunksInUse--;
    storage.layout++;
    if (chunks.length > chunksInUse + 1) {
      storage.release(chunks[chunks.length - 1]);
      chunks = Arrays.copyOf(chunks, chunks.length - 1);
    }
  }
}
