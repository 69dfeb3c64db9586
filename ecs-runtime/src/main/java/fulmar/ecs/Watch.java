package fulmar.ecs;

import java.util.BitSet;
import java.util.List;

/** What a selection that asked for {@code changed} has yet to see. A system's workers share one. */
final class Watch {
  /** The stamp of the last run that went through. */
  private long seen;

  /** Chunks, by id, that a restored snapshot had yet to show. */
  private final BitSet owed = new BitSet();

  private final Column[] columns;

  Watch(List<Column> columns) {
    this.columns = columns.toArray(Column[]::new);
  }

  boolean isActive() {
    return columns.length > 0;
  }

  /** Whether the chunk has changed in a watched column; true if none is watched. */
  boolean admits(Chunk chunk) {
    for (Column column : columns) {
      if (chunk.stamp > seen || column.stamps[chunk.id] > seen || owed.get(chunk.id)) {
        return true;
      }
    }
    return columns.length == 0;
  }

  void catchUp(long stamp) {
    if (isActive()) {
      seen = stamp;
      owed.clear();
    }
  }

  void owe(int chunkId) {
    owed.set(chunkId);
  }
}
