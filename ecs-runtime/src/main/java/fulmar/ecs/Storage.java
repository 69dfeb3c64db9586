package fulmar.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All of one world's data. Its structure changes on one thread only, while no system runs. */
final class Storage {
  private static final int MAX_CHUNKS = 1 << (Integer.SIZE - 1 - Chunk.ROW_BITS);

  private static final int CACHED_ENTITIES = 100_000;

  final Archetypes archetypes = new Archetypes(this);
  final Events events = new Events(this);
  final ObjectStore objects;
  final List<Store> stores = new ArrayList<>();
  final List<Store> sparseStores = new ArrayList<>();

  /** Grows when a chunk comes into use or goes out of it. */
  long layout;

  /** The stamp for changes made outside systems. */
  long stamp = 1;

  long tick;
  long frame;
  float blend;
  double shownSeconds;

  /** What reading ahead has summed. It means nothing. */
  long touched;

  /** Whether systems are running. */
  boolean running;

  private final EntityTable simulation = new EntityTable(false);
  private final EntityTable presentation = new EntityTable(true);
  private final Map<String, Store> storesByName = new HashMap<>();
  private final List<Column> columns = new ArrayList<>();
  private final LongList freeChunkIds = new LongList();

  /** Open addressing by the schema's hash; at most a quarter full. */
  private @Nullable Store[] storeIndex = new Store[64];

  private @Nullable Chunk[] chunks = new Chunk[16];
  private @Nullable Archetype[] chunkArchetypes = new Archetype[16];
  private int chunkIds;

  Storage(Set<Class<?>> presentationClasses) {
    objects = new ObjectStore(this, presentationClasses);
  }

  /** Whether reaching an entity at random is likely to miss the processor's own caches. */
  boolean outgrowsCache() {
    return simulation.alive() > CACHED_ENTITIES;
  }

  EntityTable table(boolean isPresentation) {
    return isPresentation ? presentation : simulation;
  }

  /** The entity's chunk id above its row, or a negative number if the handle is stale. */
  int place(long entity) {
    return simulation.spans((int) entity)
        ? simulation.place(entity, (int) entity)
        : placeOfOther(entity);
  }

  private int placeOfOther(long entity) {
    int index = Entity.index(entity);
    return Entity.isPresentation(entity) && presentation.spans(index)
        ? presentation.place(entity, index)
        : -1;
  }

  Chunk chunk(int id) {
    return Objects.requireNonNull(chunks[id]);
  }

  Archetype archetypeOf(int chunkId) {
    return Objects.requireNonNull(chunkArchetypes[chunkId]);
  }

  Store store(Schema schema) {
    Store store = knownStore(schema);
    return store != null ? store : register(schema);
  }

  /** Changes nothing, so a worker may ask. */
  @SuppressWarnings("ReferenceEquality") // Schemas have identity.
  @Nullable Store knownStore(Schema schema) {
    @Nullable Store[] index = storeIndex;
    for (int at = schema.hash; ; at++) {
      Store store = index[at & (index.length - 1)];
      if (store == null || store.schema == schema) {
        return store;
      }
    }
  }

  @Nullable Store storeNamed(String name) {
    return storesByName.get(name);
  }

  Column newColumn(Store store, Field field) {
    Column column = new Column(store, field, chunks.length);
    columns.add(column);
    return column;
  }

  Chunk newChunk(Column[] chunkColumns, @Nullable Archetype archetype) {
    int id = freeChunkIds.size() > 0 ? (int) freeChunkIds.removeLast() : chunkIds++;
    if (id >= MAX_CHUNKS) {
      throw new IllegalStateException(
          "The world is full: it holds at most "
              + MAX_CHUNKS
              + " chunks; raise chunkRows on the most numerous component");
    }
    if (id == chunks.length) {
      chunks = Arrays.copyOf(chunks, id * 2);
      chunkArchetypes = Arrays.copyOf(chunkArchetypes, id * 2);
      columns.forEach(column -> column.growDirectory(id * 2));
    }
    Chunk chunk = new Chunk(id, chunkColumns);
    chunks[id] = chunk;
    chunkArchetypes[id] = archetype;
    return chunk;
  }

  void release(Chunk chunk) {
    for (Column column : chunk.columns) {
      column.release(chunk.id);
    }
    chunks[chunk.id] = null;
    chunkArchetypes[chunk.id] = null;
    freeChunkIds.add(chunk.id);
  }

  static String whyDead(long entity) {
    if (entity == Entity.NONE) {
      return "the handle is Entity.NONE";
    }
    if (Entity.isProvisional(entity)) {
      return "the handle is provisional, and works only in the commands that gave it, during that run";
    }
    return "the handle " + Entity.toString(entity) + " is stale: its entity was despawned";
  }

  private Store register(Schema schema) {
    if (storesByName.containsKey(schema.name())) {
      throw new IllegalArgumentException(
          "Two different components or events are named "
              + schema
              + "; give each a name of its own");
    }
    schema.markUsed();
    Store store = new Store(this, schema, stores.size());
    stores.add(store);
    storesByName.put(schema.name(), store);
    if (store.sparse) {
      sparseStores.add(store);
    }
    if (stores.size() * 4 > storeIndex.length) {
      storeIndex = new Store[storeIndex.length * 2];
      stores.forEach(this::index);
    } else {
      index(store);
    }
    return store;
  }

  private void index(Store store) {
    int at = store.schema.hash;
    while (storeIndex[at & (storeIndex.length - 1)] != null) {
      at++;
    }
    storeIndex[at & (storeIndex.length - 1)] = store;
  }
}
