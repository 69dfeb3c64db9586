package fulmar.ecs;

/** Tells which rows of the current batch have an optional component. */
public final class Presence {
  private final Selection selection;
  private final Store store;

  Presence(Selection selection, Store store) {
    this.selection = selection;
    this.store = store;
  }

  /** Whether the row has the component. */
  public boolean has(int row) {
    return store.locate(selection.cursor().rows.entity(row)) >= 0;
  }
}
