package fulmar.systems.menu;

/** A page of the menus. Register it with {@link Screens}. */
@FunctionalInterface
public interface Screen {
  /** Draws the screen and acts on its widgets, in each frame in which it is on top. */
  void show(Widgets ui);

  /** Called before its first {@link #show}, each time that it is opened. */
  default void opened() {}

  /** Called when it has left the stack. */
  default void closed() {}

  /** Whether the world stands still while this is the lowest open screen. */
  default boolean holdsTime() {
    return true;
  }
}
