package fulmar.ecs;

/** Tells whether any entity has a component. Get one from {@link Selection#lookup(Component)}. */
public final class Membership {
  private final Owner owner;
  private final Store store;

  Membership(Owner owner, Store store) {
    this.owner = owner;
    this.store = store;
  }

  /** Whether the entity is alive and has the component. */
  public boolean has(long entity) {
    owner.requireActive(store.schema);
    return store.locate(entity) >= 0;
  }
}
