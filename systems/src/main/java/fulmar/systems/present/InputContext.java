package fulmar.systems.present;

/**
 * A situation in which a set of actions applies, switched with {@link Input#setActive}. Actions in
 * contexts that never apply together may share controls.
 *
 * @param id {@code mod:name}
 * @param startsActive whether it applies until something switches it off
 * @param layer 0 to apply beside all others. Otherwise it rests while a higher one is active:
 *     flying is 1, walking 2 and a replay 3. The photo camera's is {@link #ALONE}
 */
public record InputContext(String id, boolean startsActive, int layer) {
  /** The layer under which every other context rests, but for the menus. */
  public static final int ALONE = 100;

  /** Applies whatever the player is doing, outside the menus. */
  public static final InputContext GLOBAL = new InputContext("fulmar:global", true);

  /** The player is at the controls of an aircraft. */
  public static final InputContext FLYING = new InputContext("fulmar:flying", true, 1);

  /** A menu is open. While it is active, the actions of all other contexts rest. */
  public static final InputContext MENU = new InputContext("fulmar:menu", false);

  /** A context that applies beside all others. */
  public InputContext(String id, boolean startsActive) {
    this(id, startsActive, 0);
  }

  /** Whether the two can apply at once. */
  public boolean overlaps(InputContext other) {
    return id.equals(MENU.id) == other.id.equals(MENU.id)
        && (layer == other.layer
            || (Math.min(layer, other.layer) == 0 && Math.max(layer, other.layer) < ALONE));
  }
}
