package fulmar.ecs;

/** What lookups share: finding an entity's row in one column. */
abstract class Finder {
  final Column column;
  private final Owner owner;
  private final Store store;

  Finder(Owner owner, Column column) {
    this.owner = owner;
    this.column = column;
    this.store = column.store;
  }

  /** Whether the entity is alive and has the component. */
  public final boolean has(long entity) {
    owner.requireActive(column.field);
    return store.locate(entity) >= 0;
  }

  /** The chunk's id in the high half and the row in the low half. */
  final long locate(long entity) {
    owner.requireActive(column.field);
    long at = store.locate(entity);
    if (at < 0) {
      throw owner.error("looked up " + column.field + ", but " + store.whyAbsent(entity));
    }
    return at;
  }

  final Object array(long at) {
    return column.array((int) (at >>> 32));
  }
}
