package fulmar.systems.mission;

import fulmar.ecs.Entity;

/** An entity that a step remembers. It starts as {@link Entity#NONE}, and snapshots keep it. */
public final class Handle {
  private long entity = Entity.NONE;

  Handle() {}

  /** The entity. */
  public long get() {
    return entity;
  }

  /** Remembers another. */
  public void set(long other) {
    entity = other;
  }
}
