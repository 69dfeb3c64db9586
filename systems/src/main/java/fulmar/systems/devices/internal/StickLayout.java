package fulmar.systems.devices.internal;

import fulmar.systems.camera.CameraActions;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Input;
import fulmar.systems.present.Response;
import fulmar.systems.present.Response.Travel;
import fulmar.systems.present.StickControl;
import fulmar.systems.present.StickControl.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What a device has, from which its usual bindings are guessed.
 *
 * @param rests where each axis lay when it was plugged in
 */
public record StickLayout(Role role, List<Float> rests, int buttons, int hats) {
  /** An axis that rests further than this from its centre has no centring spring. */
  private static final float OFF_CENTRE = 0.25f;

  /** A brake pedal takes the weight of a resting foot. */
  private static final float TOE_DEAD_ZONE = 0.1f;

  private static final List<Action> BUTTONS =
      List.of(
          FlyingActions.BRAKES,
          FlyingActions.FLAPS,
          FlyingActions.GEAR,
          CameraActions.NEXT,
          FlyingActions.RECOVER,
          FlyingActions.AUTOPILOT,
          MenuActions.PAUSE);

  /** What a device is for. */
  public enum Role {
    STICK,
    THROTTLE,
    PEDALS,
    /** A box of switches, or anything else that has no usual bindings. */
    OTHER;

    /** Guesses from the device's name and shape, and whether the system calls it a throttle. */
    public static Role of(String name, boolean throttle, int axes, int buttons) {
      String words = name.toLowerCase(Locale.ROOT);
      if (words.matches(".*(pedal|rudder).*") || (buttons == 0 && axes == 3)) {
        return PEDALS;
      }
      if (throttle || words.matches(".*(throttle|quadrant).*")) {
        return THROTTLE;
      }
      // Some keyboards and mice pass for joysticks.
      return axes < 2 || words.matches(".*(keyboard|mouse).*") ? OTHER : STICK;
    }
  }

  /** Copies the list. */
  public StickLayout {
    rests = List.copyOf(rests);
  }

  /** Gives every action this device's usual bindings, in place of those that it has there. */
  public void bind(int stick, Input input) {
    for (Action action : input.actions()) {
      List<Binding> all = new ArrayList<>(input.chosenBindings(action));
      all.removeIf(binding -> Keymap.stickOf(binding) == stick);
      all.addAll(usual(stick, action));
      input.rebind(action, all);
    }
  }

  /** This device's usual bindings for one action. */
  public List<Binding> usual(int stick, Action action) {
    List<Binding> found = new ArrayList<>();
    if (action.equals(FlyingActions.THROTTLE_LEVER) && lever() > 0) {
      // A lever reads least when it is pushed forward.
      found.add(oneWay(stick, lever(), true, Capture.END_DEAD_ZONE));
    }
    if (action.equals(FlyingActions.YAW) && rudder() > 0) {
      found.add(part(stick, Part.AXIS, rudder(), false));
    }
    if (role == Role.PEDALS && action.equals(FlyingActions.BRAKES) && isCentred(rudder())) {
      for (int axis = 1; axis <= Math.min(rests.size(), 3); axis++) {
        if (!isCentred(axis)) {
          found.add(oneWay(stick, axis, rests.get(axis - 1) > 0, TOE_DEAD_ZONE));
        }
      }
    }
    if (role == Role.STICK) {
      addGrip(stick, action, found);
    }
    return found;
  }

  private void addGrip(int stick, Action action, List<Binding> found) {
    if (action.equals(FlyingActions.ROLL) || action.equals(FlyingActions.PITCH)) {
      found.add(part(stick, Part.AXIS, action.equals(FlyingActions.ROLL) ? 1 : 2, false));
    }
    int button =
        Math.max(
                BUTTONS.indexOf(action),
                List.of(
                        MenuActions.SELECT,
                        MenuActions.BACK,
                        MenuActions.PREVIOUS,
                        MenuActions.NEXT)
                    .indexOf(action))
            + 1;
    if (button > 0 && button <= buttons) {
      found.add(part(stick, Part.BUTTON, button, false));
    }
    if (hats > 0) {
      addHat(stick, action, found, CameraActions.LOOK_ACROSS, MenuActions.LEFT, Part.HAT_LEFT);
      addHat(stick, action, found, CameraActions.LOOK_ACROSS, MenuActions.RIGHT, Part.HAT_RIGHT);
      addHat(stick, action, found, CameraActions.LOOK_UP, MenuActions.DOWN, Part.HAT_DOWN);
      addHat(stick, action, found, CameraActions.LOOK_UP, MenuActions.UP, Part.HAT_UP);
    }
  }

  private static void addHat(
      int stick, Action action, List<Binding> found, Action look, Action menu, Part way) {
    if (action.equals(look) || action.equals(menu)) {
      boolean negative = action.equals(look) && (way == Part.HAT_LEFT || way == Part.HAT_DOWN);
      found.add(part(stick, way, 1, negative));
    }
  }

  /** The number of the throttle's axis, or 0. A mini-stick often comes before it. */
  private int lever() {
    if (role == Role.THROTTLE) {
      return rests.size() >= 3 && isCentred(1) ? 3 : Math.min(rests.size(), 1);
    } else if (role != Role.STICK || rests.size() < 3) {
      return 0;
    }
    return rests.size() == 3 || (!isCentred(3) && isCentred(4)) ? 3 : 4;
  }

  /** The number of the pedals' or the twist's axis, or 0. */
  private int rudder() {
    if (role == Role.PEDALS) {
      int last = Math.min(rests.size(), 3);
      return !isCentred(last) && isCentred(1) ? 1 : last;
    }
    // With more axes than four, the others are as likely to be trim wheels.
    boolean twists = role == Role.STICK && rests.size() >= 4;
    return !twists ? 0 : lever() == 4 ? 3 : rests.size() == 4 ? 4 : 0;
  }

  private boolean isCentred(int axis) {
    return axis >= 1 && axis <= rests.size() && Math.abs(rests.get(axis - 1)) < OFF_CENTRE;
  }

  private static Binding part(int stick, Part part, int number, boolean negative) {
    return new Binding(new StickControl(stick, part, number), negative);
  }

  private static Binding oneWay(int stick, int axis, boolean inverted, float deadZone) {
    return new Binding(
        new StickControl(stick, Part.AXIS, axis),
        false,
        new Response(Travel.WHOLE, inverted, deadZone, 0));
  }
}
