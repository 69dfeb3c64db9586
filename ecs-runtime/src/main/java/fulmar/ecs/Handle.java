package fulmar.ecs;

import org.jspecify.annotations.Nullable;

/** What readers and writers share: a column, and the array of it that the current batch shows. */
abstract class Handle {
  final Selection selection;
  final Column column;
  final int width;
  boolean writes;

  Handle(Selection selection, Column column) {
    this.selection = selection;
    this.column = column;
    this.width = column.width;
  }

  /** Shows an array of the column's kind, or nothing between runs. */
  abstract void bind(@Nullable Object array);

  /** Finishes, on the world's thread, what could not be done while systems ran. */
  void settle() {}

  final IllegalStateException unbound() {
    if (selection.cursor().rows.count() > 0) {
      return selection.owner.error(
          "used " + column.field + " in a row that lacks it; ask its Presence first");
    }
    return selection.owner.error(
        "owns a handle to "
            + column.field
            + " that was used outside its body, where it has no rows");
  }
}
