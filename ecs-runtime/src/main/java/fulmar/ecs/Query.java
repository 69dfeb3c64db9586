package fulmar.ecs;

import org.jspecify.annotations.Nullable;

/**
 * A selection that its holder runs: between ticks from {@link World#query}, or inside a system,
 * beside the system's own rows, from {@link Access#query}.
 */
public final class Query extends Selection {
  /** Null inside a system. */
  private final @Nullable World world;

  private final Body tally = this::tally;
  private boolean closed;
  private int tallied;
  private long firstSeen;

  Query(Owner owner, @Nullable World world) {
    super(owner);
    this.world = world;
  }

  /** Runs a body on each batch of matching rows. Keep the body in a field, to allocate nothing. */
  public void forEach(Body body) {
    Cursor cursor = enter();
    try {
      for (int batch = 0, batches = cursor.prepare(); batch < batches; batch++) {
        cursor.run(batch, body);
      }
      cursor.watch.catchUp(owner.stamp);
    } finally {
      leave(cursor);
    }
  }

  /** The number of matching rows. It counts as a run: events and changes are then seen. */
  public int count() {
    tallied = 0;
    firstSeen = Entity.NONE;
    forEach(tally);
    return tallied;
  }

  /** The first matching entity, or {@link Entity#NONE}. It counts as a run. */
  public long first() {
    return count() == 0 ? Entity.NONE : firstSeen;
  }

  /** Ends a query of the world, so that it holds no events back. */
  public void close() {
    if (world == null) {
      throw owner.error("cannot close its query, which lives as long as the system");
    }
    closed = true;
    storage.events.unsubscribe(owner);
  }

  void forTail(Chunk chunk, int from, Body body) {
    Cursor cursor = enter();
    try {
      cursor.runTail(chunk, from, body);
    } finally {
      leave(cursor);
    }
  }

  private Cursor enter() {
    owner.requireActive("a query");
    if (closed) {
      throw owner.error("was run after it was closed");
    }
    Cursor cursor = cursor();
    if (cursor.rows.count() > 0) {
      throw owner.error("ran a query inside itself; make a second query for the inner loop");
    }
    if (world != null) {
      for (Handle handle : cursor.handles) {
        handle.column.requireNotCopied();
      }
      world.enterQuery();
      markCopied(cursor, true);
      owner.stamp = ++storage.stamp;
      storage.stamp++;
    }
    return cursor;
  }

  private void leave(Cursor cursor) {
    cursor.release();
    if (world != null) {
      markCopied(cursor, false);
      cursor.settle();
      world.leaveQuery();
    }
  }

  private static void markCopied(Cursor cursor, boolean copied) {
    for (Handle handle : cursor.handles) {
      handle.column.copied = copied && handle.writes && cursor.copies();
    }
  }

  private void tally(Rows rows) {
    if (tallied == 0 && rows.count() > 0 && filter.events == null) {
      firstSeen = rows.entity(0);
    }
    tallied += rows.count();
    rows.unchanged();
  }
}
