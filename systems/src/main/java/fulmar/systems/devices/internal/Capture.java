package fulmar.systems.devices.internal;

import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Control;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Response;
import fulmar.systems.present.Response.Travel;
import org.jspecify.annotations.Nullable;

/** The wait for the player to work the control that an action is to follow. */
public final class Capture {
  /** An axis is meant once it has gone this far, of the 2 between its ends. */
  public static final float DELIBERATE_TRAVEL = 0.5f;

  /** Few levers reach the very end of their range. */
  static final float END_DEAD_ZONE = 0.03f;

  /** An axis that starts beyond this place rests at its end, like a toe brake. */
  private static final float AT_AN_END = 0.7f;

  private @Nullable Action action;
  private int direction;
  private boolean waiting;
  private @Nullable Binding result;

  Capture() {}

  /** Waits for a control that drives an action towards 1, or towards -1. */
  public void begin(Action forAction, int towards) {
    action = forAction;
    direction = towards;
    waiting = true;
    result = null;
  }

  /** Whether it has begun and its result is not yet taken. Meanwhile no control works an action. */
  public boolean isOpen() {
    return action != null;
  }

  /** Whether it has neither a result nor been cancelled. */
  public boolean isWaiting() {
    return waiting;
  }

  /** Whether a chord would do. Menus answer at once, and so have none. */
  public boolean takesChords() {
    return action != null && !action.context().equals(InputContext.MENU);
  }

  /** Stops waiting, with no result. */
  public void cancel() {
    waiting = false;
  }

  /** Ends it, and returns what was worked, if anything was. */
  public @Nullable Binding take() {
    Binding taken = result;
    action = null;
    result = null;
    waiting = false;
    return taken;
  }

  /** Reports a press. */
  public void press(Control control) {
    if (action != null && Keymap.suits(action, control)) {
      settle(new Binding(control, direction < 0));
    }
  }

  /** Reports that an axis has gone from where it was when the wait began to another place. */
  public void move(Control axis, float from, float to) {
    if (action == null || !(Math.abs(to - from) >= DELIBERATE_TRAVEL)) {
      return;
    }
    Response usual = Response.usual(axis);
    boolean falling = to < from;
    boolean sprung = axis.family() == Control.Family.GAMEPAD;
    if (usual.travel() != Travel.CENTRED) {
      settle(new Binding(axis, direction < 0));
    } else if (!sprung && (action.kind() == Action.Kind.LEVER || Math.abs(from) > AT_AN_END)) {
      settle(
          new Binding(axis, direction < 0, new Response(Travel.WHOLE, falling, END_DEAD_ZONE, 0)));
    } else if (action.kind() == Action.Kind.AXIS) {
      boolean inverted = falling != (direction < 0);
      settle(new Binding(axis, false, new Response(Travel.CENTRED, inverted, usual.deadZone(), 0)));
    } else {
      Travel half = falling ? Travel.LOWER_HALF : Travel.UPPER_HALF;
      settle(new Binding(axis, false, new Response(half, false, usual.deadZone(), 0)));
    }
  }

  private void settle(Binding binding) {
    if (waiting) {
      result = binding;
      waiting = false;
    }
  }
}
