package fulmar.systems.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something a player can ask for, apart from the controls that ask for it. Keep actions in
 * constants, and {@linkplain Input#declare declare} them when the plugin is built:
 *
 * {@snippet :
 * static final Action SMOKE =
 *     Action.button("airshow:smoke", InputContext.FLYING).bind(Key.K).bind(PadButton.WEST);
 * static final Action WINCH =
 *     Action.axis("airshow:winch", InputContext.FLYING).bind(Key.J, Key.U).bind(PadAxis.RIGHT_Y);
 * }
 *
 * <p>The first binding for each device is the one shown on screen.
 *
 * @param id {@code mod:name}, in lower case
 * @param kind how it is worked
 * @param context when it applies
 * @param bindings the default controls; {@link Input#bindings} has the player's
 */
public record Action(String id, Kind kind, InputContext context, List<Binding> bindings) {
  private static final Pattern ID = Pattern.compile("[a-z0-9_-]+:[a-z0-9_-]*[a-z0-9]");
  private static final String BASE_PREFIX = "fulmar:";

  /** The range of an action's value. */
  public enum Kind {
    /** From 0 to 1; only a trigger or a stick gives the values between. */
    BUTTON,
    /** From -1 to 1. */
    AXIS,
    /** A button that acts for as long as it is down, and that the player may set to toggle. */
    HOLD,
    /** From 0 to 1, staying where it is left. It counts as pressed whenever it has been moved. */
    LEVER
  }

  /** Checks the id. */
  public Action {
    if (!ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "The action id '" + id + "' must be mod:name in lower case, such as 'airshow:smoke'.");
    }
    bindings = List.copyOf(bindings);
  }

  /** An on/off action with no bindings yet. */
  public static Action button(String id, InputContext context) {
    return new Action(id, Kind.BUTTON, context, List.of());
  }

  /** A two-way action with no bindings yet. */
  public static Action axis(String id, InputContext context) {
    return new Action(id, Kind.AXIS, context, List.of());
  }

  /** An action that lasts while it is held, with no bindings yet. */
  public static Action hold(String id, InputContext context) {
    return new Action(id, Kind.HOLD, context, List.of());
  }

  /** A lever with no bindings yet. Only an axis can be bound to it. */
  public static Action lever(String id, InputContext context) {
    return new Action(id, Kind.LEVER, context, List.of());
  }

  /** A copy that also follows this control. */
  public Action bind(Control control) {
    return with(new Binding(control, false));
  }

  /** A copy that is also driven towards -1 by one control and towards 1 by another. */
  public Action bind(Control negative, Control positive) {
    return bindInverted(negative).bind(positive);
  }

  /** A copy that also follows the opposite of this control. */
  public Action bindInverted(Control control) {
    return with(new Binding(control, true));
  }

  /**
   * The key of the action's name on screen: {@code action.mod.name}, or {@code action.name} in the
   * base game. It is built on each call, so keep it rather than ask every frame.
   */
  public String translationKey() {
    String name = id.startsWith(BASE_PREFIX) ? id.substring(BASE_PREFIX.length()) : id;
    return "action." + name.replace(':', '.');
  }

  /** The id comes first, so that telling actions apart in a frame allocates nothing. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Action action
        && id.equals(action.id)
        && kind == action.kind
        && context.equals(action.context)
        && Objects.equals(bindings, action.bindings);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  private Action with(Binding binding) {
    List<Binding> all = new ArrayList<>(bindings);
    all.add(binding);
    return new Action(id, kind, context, all);
  }
}
