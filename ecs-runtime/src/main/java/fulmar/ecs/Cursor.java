package fulmar.ecs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Divides a selection's rows into numbered batches, and runs a body on one.
 *
 * <p>The division depends on the world's state alone, so every worker's cursor agrees on it. A
 * batch is usually a chunk, shown in place. Rows that are not a whole chunk go through {@link
 * Staging}, so that a body always sees arrays that start at row 0, which the JIT needs to
 * vectorise.
 */
final class Cursor {
  final Rows rows;

  Watch watch;

  final Handle[] handles;

  private final Owner owner;
  private final Storage storage;
  private final Filter filter;

  private final Column[] written;
  private final Matches matches;
  private final Staging staging;
  private final Store[] sparseRequired;
  private final Store[] sparseExcluded;
  private final boolean usesSparse;
  private final boolean selectsNothing;

  /** The smallest required sparse set, whose rows are walked in place of the chunks. */
  private @Nullable Store driver;

  private int turns = 1;
  private int turn;

  Cursor(Selection selection) {
    owner = selection.owner;
    storage = selection.storage;
    filter = selection.filter;
    rows = new Rows(owner);
    handles = selection.handles.toArray(Handle[]::new);
    written =
        Stream.of(handles)
            .filter(handle -> handle.writes)
            .map(handle -> handle.column)
            .toArray(Column[]::new);
    matches = new Matches(storage, filter);
    staging = new Staging(owner, handles, rows);
    sparseRequired = Filter.sparseOf(filter.required);
    sparseExcluded = Filter.sparseOf(filter.excluded);
    usesSparse = Filter.sparseOf(filter.used).length > 0;
    watch = new Watch(filter.watched);
    selectsNothing = filter.selectsNothing();
  }

  /** Whether a body may be shown copies of its rows. */
  boolean copies() {
    return usesSparse || sparseRequired.length + sparseExcluded.length > 0;
  }

  List<Chunk> unseenChunks() {
    matches.refresh();
    return Arrays.stream(matches.chunks, 0, matches.count).filter(watch::admits).toList();
  }

  /** Visits only the entities whose turn it is, one of {@code turns}. */
  void takeTurn(int turn, int turns) {
    this.turn = turn;
    this.turns = turns;
  }

  /** Gets ready for a run, and returns the number of batches. */
  int prepare() {
    if (selectsNothing) {
      return 1;
    }
    if (filter.events != null) {
      return filter.events.next < filter.events.queue.rows.count ? 1 : 0;
    }
    matches.refresh();
    if (sparseRequired.length == 0) {
      return matches.count;
    }
    Store smallest = sparseRequired[0];
    for (Store store : sparseRequired) {
      if (size(store, false) + size(store, true) < size(smallest, false) + size(smallest, true)) {
        smallest = store;
      }
    }
    driver = smallest;
    return batches(smallest, false) + batches(smallest, true);
  }

  void run(int batch, Body body) {
    if (selectsNothing) {
      body.run(rows);
    } else if (filter.events != null) {
      staging.runEvents(filter.events, body);
    } else if (driver != null) {
      boolean presentation = batch >= batches(driver, false);
      int from = (presentation ? batch - batches(driver, false) : batch) * Staging.ROWS;
      Chunk set = driver.set(presentation).rows;
      runAdmitted(set.entities, from, Math.min(from + Staging.ROWS, set.count), body);
    } else {
      Chunk chunk = matches.chunks[batch];
      if (!watch.admits(chunk)) {
        return;
      }
      if (usesSparse || turns > 1 || excludesSomeOf(chunk)) {
        runAdmitted(chunk.entities, 0, chunk.count, body);
      } else {
        runInPlace(chunk, body);
      }
    }
  }

  /** Runs on the rows of a chunk from {@code from} to its end, all of which must match. */
  void runTail(Chunk chunk, int from, Body body) {
    if (from == 0 && !copies()) {
      runInPlace(chunk, body);
    } else {
      matches.refresh();
      runAdmitted(chunk.entities, from, chunk.count, body);
    }
  }

  /** Ends a run, after which the handles refuse to work. */
  void release() {
    rows.hide();
    staging.clear();
    for (Handle handle : handles) {
      handle.bind(null);
    }
  }

  void settle() {
    for (Handle handle : handles) {
      handle.settle();
    }
  }

  private void runInPlace(Chunk chunk, Body body) {
    int id = chunk.id;
    for (Handle handle : handles) {
      handle.bind(handle.column.arrayOrNull(id));
    }
    rows.show(chunk.entities, chunk.count);
    try {
      body.run(rows);
    } finally {
      if (!rows.unchanged) {
        for (Column column : written) {
          column.stamps[id] = owner.stamp;
        }
      }
    }
  }

  /** Walks the excluded sets or the chunk, whichever is shorter. */
  private boolean excludesSomeOf(Chunk chunk) {
    for (Store store : sparseExcluded) {
      SparseSet set = store.set(Entity.isPresentation(chunk.entities[0]));
      if (set.rows.count < chunk.count) {
        for (int i = 0; i < set.rows.count; i++) {
          if (storage.place(set.rows.entities[i]) >>> Chunk.ROW_BITS == chunk.id) {
            return true;
          }
        }
      } else {
        for (int i = 0; i < chunk.count; i++) {
          if (set.row(chunk.entities[i]) >= 0) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private void runAdmitted(long[] entities, int from, int to, Body body) {
    for (int i = from; i < to; i++) {
      long entity = entities[i];
      if (admits(entity)) {
        int place = storage.place(entity);
        if (driver == null || matches.includes(place >>> Chunk.ROW_BITS)) {
          staging.add(entity, place, body);
        }
      }
    }
    staging.flush(body);
  }

  private boolean admits(long entity) {
    if (turns > 1 && turnOf(entity) != turn) {
      return false;
    }
    boolean presentation = Entity.isPresentation(entity);
    for (Store store : sparseRequired) {
      if (store.set(presentation).row(entity) < 0) {
        return false;
      }
    }
    for (Store store : sparseExcluded) {
      if (store.set(presentation).row(entity) >= 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Each run of so many indices has every turn once, rotated by a hash so that no stride favours
   * one.
   */
  private int turnOf(long entity) {
    int index = Entity.index(entity) - 1;
    return (index % turns + ((index / turns * 0x9E3779B9) >>> 16)) % turns;
  }

  private int size(Store store, boolean presentation) {
    return filter.admits(presentation) ? store.set(presentation).rows.count : 0;
  }

  private int batches(Store store, boolean presentation) {
    return Math.ceilDiv(size(store, presentation), Staging.ROWS);
  }
}
