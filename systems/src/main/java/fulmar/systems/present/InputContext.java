package fulmar.systems.present;

/**
 * A situation in which a set of actions applies, switched with {@link Input#setActive}. Actions in
 * contexts that are never active together may share controls.
 *
 * @param id {@code mod:name}
 * @param startsActive whether it applies until something switches it off
 */
public record InputContext(String id, boolean startsActive) {
  /** Applies whatever the player is doing, outside the menus. */
  public static final InputContext GLOBAL = new InputContext("fulmar:global", true);

  /** The player is at the controls of an aircraft. */
  public static final InputContext FLYING = new InputContext("fulmar:flying", true);

  /** A menu is open. While it is active, the actions of all other contexts rest. */
  public static final InputContext MENU = new InputContext("fulmar:menu", false);
}
