package fulmar.game.input;

import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.MouseYoke;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.devices.internal.TouchControls;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.StickControl;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.walker.WalkingActions;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out each action's value from the controls that it is bound to, and tells the input. */
final class Mapper implements Chords.Book {
  private static final float PRESSED_TRAVEL = 0.5f;
  private static final float RELEASED_TRAVEL = 0.35f;

  /** Reads bindings' controls. */
  interface Reader {
    /** The reading, after the binding's response, for an action of this kind. */
    float read(Binding binding, Action.Kind kind);
  }

  private final Input input;
  private final Settings settings;
  private final Rig rig;
  private final Reader controls;
  private final Mouse mouse;

  // By the action's index.
  private final BitSet down = new BitSet();
  private final BitSet moved = new BitSet();
  private final BitSet toggleDown = new BitSet();
  private final BitSet toggledOn = new BitSet();

  private boolean deaf;
  private int rebindings;

  /** Whether a press has been reported that opens, works or closes a menu. */
  boolean workedMenu;

  Mapper(Input input, Settings settings, Rig rig, Reader controls, Mouse mouse) {
    this.input = input;
    this.settings = settings;
    this.rig = rig;
    this.controls = controls;
    this.mouse = mouse;
    rebindings = input.rebindings();
  }

  /** Reports every action but the levers. */
  void report() {
    // A control that is down as it is bound has not been pressed for its new action.
    boolean afresh = deaf != rig.capture.isOpen() || rebindings != input.rebindings();
    deaf = rig.capture.isOpen();
    rebindings = input.rebindings();
    List<Action> actions = input.actions();
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      if (action.kind() != Action.Kind.LEVER) {
        boolean isDown = Math.abs(report(i, action)) >= PRESSED_TRAVEL;
        workedMenu |= isDown && !down.get(i) && worksMenus(action.context());
        down.set(i, isDown);
      }
    }
    if (afresh) {
      input.dropHeldControls();
    }
  }

  /** Reports the levers that follow an axis which has just moved. The last to move has its way. */
  void slide(Control axis) {
    List<Action> actions = input.actions();
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      List<Binding> bindings =
          action.kind() == Action.Kind.LEVER ? input.bindings(action) : List.of();
      for (int j = 0; j < bindings.size(); j++) {
        Binding binding = bindings.get(j);
        boolean chord = binding.control() instanceof Chord with && with.control().equals(axis);
        float reading = controls.read(binding, action.kind());
        if (binding.control().equals(axis) || (chord && reading != 0)) {
          input.setAnalog(action, reading);
        }
      }
    }
  }

  /** Whether a control works an action now. */
  boolean isBound(Control control) {
    return follows(control, null);
  }

  @Override
  public boolean hasChord(PadButton held, @Nullable Control control) {
    return follows(control, held);
  }

  private boolean follows(@Nullable Control control, @Nullable PadButton held) {
    List<Action> actions = input.actions();
    for (int i = 0; i < actions.size(); i++) {
      List<Binding> bindings = input.bindings(actions.get(i));
      for (int j = 0; j < bindings.size(); j++) {
        Control bound = bindings.get(j).control();
        boolean matches =
            bound instanceof Chord chord
                ? chord.held() == held && (control == null || chord.control().equals(control))
                : held == null && bound.equals(control);
        if (matches && input.applies(actions.get(i).context())) {
          return true;
        }
      }
    }
    return false;
  }

  /** Opposite controls cancel, and two for the same direction are no stronger than one. */
  private float report(int index, Action action) {
    float most = deaf ? 0 : pointed(action);
    float least = Math.min(0, most);
    boolean analog = most == 0 || !is(action, FlyingActions.THROTTLE);
    most = Math.max(0, most);
    float pedals = 0;
    List<Binding> bindings = deaf ? List.of() : input.bindings(action);
    for (int i = 0; i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      float reading = isBeingTuned(action, binding) ? 0 : controls.read(binding, action.kind());
      reading = binding.negative() ? -reading : reading;
      analog &= reading == 0 || binding.control().isAxis();
      if (action.kind() == Action.Kind.HOLD
          && binding.control().isAxis()
          && binding.control() instanceof StickControl) {
        pedals = Math.max(pedals, reading);
      } else {
        most = Math.max(most, reading);
        least = Math.min(least, reading);
      }
    }
    float value = most + least;
    if (action.kind() == Action.Kind.HOLD) {
      value = Math.max(toggle(index, action, value), pedals);
    }
    if (value != 0 || moved.get(index)) {
      if (analog) {
        input.setAnalog(action, value);
      } else {
        input.set(action, value);
      }
    }
    moved.set(index, value != 0);
    return value;
  }

  /** A toggle ends with its context, so that it cannot leak into another body or flight. */
  private float toggle(int index, Action action, float value) {
    boolean isDown = value >= (toggleDown.get(index) ? RELEASED_TRAVEL : PRESSED_TRAVEL);
    boolean pressed = isDown && !toggleDown.get(index);
    toggleDown.set(index, isDown);
    boolean toggles = settings.get(GameSettings.HELD_ACTIONS).equals("toggle");
    toggledOn.set(
        index, toggles && input.applies(action.context()) && toggledOn.get(index) != pressed);
    return !toggles ? value : toggledOn.get(index) ? 1 : 0;
  }

  /** What the mouse and the controls on the screen ask of an action, without being bound to it. */
  private float pointed(Action action) {
    TouchControls touch = rig.touch;
    MouseYoke yoke = rig.yoke;
    if (is(action, FlyingActions.ROLL) || is(action, WalkingActions.SIDESTEP)) {
      return MouseYoke.asked(touch.across() + yoke.across());
    } else if (is(action, FlyingActions.PITCH)) {
      float back = MouseYoke.asked(touch.back() + yoke.back());
      return input.isInverted(action) ? -back : back;
    } else if (is(action, WalkingActions.WALK)) {
      return -MouseYoke.asked(touch.back());
    } else if (is(action, FlyingActions.BRAKES) || is(action, WalkingActions.JUMP)) {
      return touch.isHeld(TouchControls.Part.BRAKE) ? 1 : spare(MouseButton.LEFT);
    } else if (touch.isHeld(TouchControls.Part.CALL) && action.equals(touch.called())) {
      return 1;
    } else if (is(action, FlyingActions.THROTTLE)) {
      return spare(MouseButton.WHEEL_UP) - spare(MouseButton.WHEEL_DOWN);
    }
    return is(action, WalkingActions.SPIN) ? mouse.spin() : 0;
  }

  /** In mouse flight, a button that nothing is bound to has a use of its own. */
  private float spare(MouseButton button) {
    return rig.yoke.engaged && mouse.isDown(button) && !isBound(button) ? 1 : 0;
  }

  private boolean isBeingTuned(Action action, Binding binding) {
    Control tuned = rig.tuned;
    return tuned != null
        && binding.control().isAxis()
        && binding.control().family() == tuned.family()
        && action.context().equals(InputContext.MENU);
  }

  private boolean worksMenus(InputContext context) {
    return input.applies(context)
        && (context.layer() == 0 || context.layer() == InputContext.ALONE);
  }

  private static boolean is(Action action, Action other) {
    return action.id().equals(other.id());
  }
}
