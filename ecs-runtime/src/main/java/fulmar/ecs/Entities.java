package fulmar.ecs;

/**
 * Tells a system which entities exist, and how they are related. None of this changes while systems
 * run. Get it from {@link Access#entities}.
 */
public final class Entities {
  private final Owner owner;
  private final Hierarchy hierarchy;

  Entities(Owner owner, Hierarchy hierarchy) {
    this.owner = owner;
    this.hierarchy = hierarchy;
  }

  /** Whether the handle's entity exists. */
  public boolean isAlive(long entity) {
    owner.requireActive("the entities");
    return owner.storage.place(entity) >= 0;
  }

  /** An entity's parent, or {@link Entity#NONE}. */
  public long parentOf(long entity) {
    return hierarchy.parentOf(live(entity));
  }

  /**
   * The newest child, or {@link Entity#NONE}. A simulation entity's presentation children are left
   * out.
   */
  public long firstChildOf(long entity) {
    return hierarchy.youngestOf(live(entity));
  }

  /** The child of the same parent that came before this one, or {@link Entity#NONE}. */
  public long nextSiblingOf(long entity) {
    return hierarchy.olderThan(live(entity));
  }

  private long live(long entity) {
    if (!isAlive(entity)) {
      throw owner.error("asked for an entity's family, but " + Storage.whyDead(entity));
    }
    return entity;
  }
}
