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
      cursor.seen = owner.stamp;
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

  /** Stops a query of the world from holding events back. It reads no more of them. */
  public void close() {
    if (world == null) {
      throw owner.error("cannot close its query, which lives as long as the system");
    }
    owner.enabled = false;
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
    Cursor cursor = cursor();
    if (cursor.rows.count() > 0) {
      throw owner.error("ran a query inside itself; make a second query for the inner loop");
    }
    if (world != null) {
      world.enterQuery();
      owner.stamp = ++storage.stamp;
      storage.stamp++;
    }
    return cursor;
  }

  private void leave(Cursor cursor) {
    cursor.release();
    if (world != null) {
      cursor.settle();
      world.leaveQuery();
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
