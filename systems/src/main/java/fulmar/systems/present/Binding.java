package fulmar.systems.present;

/**
 * One control's share in an action.
 *
 * @param control the key, button or axis
 * @param negative whether its reading is subtracted from the action's value rather than added
 */
public record Binding(Control control, boolean negative) {}
