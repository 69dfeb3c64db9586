package fulmar.ecs;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one world keeps for one component or event: its columns, and where to find a row. */
final class Store {
  final Schema schema;
  final int id;
  final boolean sparse;
  final Column[] columns;

  /** For each column, one row of first values. */
  final Object[] initial;

  private final Storage storage;

  /** Presentation entities have a set of their own, so that they never reorder the simulation's. */
  private final @Nullable SparseSet simulationSet;

  private final @Nullable SparseSet presentationSet;

  Store(Storage storage, Schema schema, int id) {
    this.storage = storage;
    this.schema = schema;
    this.id = id;
    this.sparse = schema instanceof Component component && component.isSparse();
    this.columns =
        schema.fields().stream()
            .map(field -> storage.newColumn(this, field))
            .toArray(Column[]::new);
    this.initial = Stream.of(columns).map(column -> column.rowOf(column.field.initial)).toArray();
    this.simulationSet = sparse ? new SparseSet(storage.newChunk(columns, null), initial) : null;
    this.presentationSet = sparse ? new SparseSet(storage.newChunk(columns, null), initial) : null;
  }

  Column column(Field field) {
    return columns[field.position];
  }

  SparseSet set(boolean presentation) {
    return Objects.requireNonNull(presentation ? presentationSet : simulationSet);
  }

  /** The chunk's id in the high half and the row in the low half, or -1. */
  long locate(long entity) {
    int place = storage.place(entity);
    if (place < 0) {
      return -1;
    }
    if (sparse) {
      SparseSet set = set(Entity.isPresentation(entity));
      int row = set.row(entity);
      return row < 0 ? -1 : ((long) set.rows.id << 32) | row;
    }
    int chunk = place >>> Chunk.ROW_BITS;
    boolean has =
        columns.length > 0
            ? columns[0].arrayOrNull(chunk) != null
            : storage.archetypeOf(chunk).has(this);
    return has ? ((long) chunk << 32) | (place & Chunk.ROW_MASK) : -1;
  }

  String whyAbsent(long entity) {
    return storage.place(entity) < 0
        ? Storage.whyDead(entity)
        : "entity " + Entity.toString(entity) + " has no " + schema;
  }
}
