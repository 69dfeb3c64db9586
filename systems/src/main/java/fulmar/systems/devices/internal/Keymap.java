package fulmar.systems.devices.internal;

import fulmar.systems.menu.MenuActions;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.Response;
import fulmar.systems.present.Response.Travel;
import fulmar.systems.present.StickControl;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of rebinding: what suits an action, what conflicts, and what the menus must keep. */
public final class Keymap {
  /** The most controls for one direction of an action: as many as its screen has rows. */
  public static final int MOST_BINDINGS = 7;

  /** With these, every screen can be reached, and so every other mistake undone. */
  private static final List<Action> ESSENTIAL =
      List.of(
          MenuActions.PAUSE,
          MenuActions.UP,
          MenuActions.DOWN,
          MenuActions.LEFT,
          MenuActions.RIGHT,
          MenuActions.SELECT,
          MenuActions.BACK,
          MenuActions.PREVIOUS,
          MenuActions.NEXT,
          PhotoActions.LEAVE);

  private final Input input;

  /** Judges and changes these bindings. */
  public Keymap(Input input) {
    this.input = input;
  }

  /** Whether a control can work an action. The left button always clicks in menus. */
  public static boolean suits(Action action, Control control) {
    if (action.context().equals(InputContext.MENU)
        && (control instanceof Chord || control == MouseButton.LEFT)) {
      return false;
    }
    return action.kind() != Action.Kind.LEVER || control.isAxis();
  }

  /** The number of the stick that a binding is on, or 0. */
  public static int stickOf(Binding binding) {
    return binding.control() instanceof StickControl control ? control.stick() : 0;
  }

  /** The first other action that this binding's control would work at the same time. */
  public @Nullable Action rival(Action action, Binding binding) {
    List<Action> actions = input.actions();
    for (int i = 0; i < actions.size(); i++) {
      List<Binding> theirs = input.chosenBindings(actions.get(i));
      for (int j = 0; j < theirs.size(); j++) {
        if (conflict(action, binding, actions.get(i), theirs.get(j))) {
          return actions.get(i);
        }
      }
    }
    return null;
  }

  /** The actions of the menus that have no key, or no gamepad button, to themselves. */
  public List<Action> stranded() {
    return ESSENTIAL.stream()
        .filter(input.actions()::contains)
        .filter(action -> !owns(action, Key.class) || !owns(action, PadButton.class))
        .toList();
  }

  /**
   * Makes a change, unless it would lock a player out of the menus.
   *
   * @return the action that it would have stranded, or null if it was made
   */
  public @Nullable Action attempt(Runnable change) {
    List<List<Binding>> before = input.actions().stream().map(input::chosenBindings).toList();
    List<Action> strandedBefore = stranded();
    change.run();
    Action victim =
        stranded().stream().filter(each -> !strandedBefore.contains(each)).findFirst().orElse(null);
    for (int i = 0; victim != null && i < before.size(); i++) {
      input.rebind(input.actions().get(i), before.get(i));
    }
    return victim;
  }

  /**
   * Puts one binding in another's place; either may be null. A control has one use in an action,
   * but for an axis's two halves.
   */
  public void replace(Action action, @Nullable Binding old, @Nullable Binding next) {
    List<Binding> all = new ArrayList<>();
    boolean placed = next == null;
    for (Binding binding : input.chosenBindings(action)) {
      if (!binding.equals(old) && (next == null || !share(action, binding, action, next))) {
        all.add(binding);
      } else if (!placed && next != null) {
        all.add(next);
        placed = true;
      }
    }
    if (!placed && next != null) {
      all.add(next);
    }
    input.rebind(action, all);
  }

  /** Takes a binding's control from every action that it conflicts with, giving another or none. */
  public void displace(Action action, Binding binding, @Nullable Control inReturn) {
    for (Action other : input.actions()) {
      for (Binding theirs : input.chosenBindings(other)) {
        if (conflict(action, binding, other, theirs)) {
          replace(
              other, theirs, inReturn == null ? null : new Binding(inReturn, theirs.negative()));
        }
      }
    }
  }

  /** Gives an action its defaults. What it has on a stick that is away is left as it is. */
  public void reset(Action action, Sticks sticks) {
    List<Binding> all = new ArrayList<>(action.bindings());
    Set<StickLayout.Role> served = EnumSet.noneOf(StickLayout.Role.class);
    for (Sticks.Slot slot : sticks.slots()) {
      StickLayout layout = slot.layout();
      if (layout == null) {
        input.chosenBindings(action).stream()
            .filter(b -> stickOf(b) == slot.number())
            .forEach(all::add);
      } else if (served.add(layout.role())) {
        all.addAll(layout.usual(slot.number(), action));
      }
    }
    input.rebind(action, all);
  }

  private boolean owns(Action action, Class<? extends Control> kind) {
    return input.chosenBindings(action).stream()
        .anyMatch(b -> kind.isInstance(b.control()) && !b.negative() && rival(action, b) == null);
  }

  private static boolean conflict(Action action, Binding binding, Action other, Binding theirs) {
    return !action.id().equals(other.id())
        && share(action, binding, other, theirs)
        && action.context().overlaps(other.context())
        && !(isDefault(action, binding) && isDefault(other, theirs) && ofOneMod(action, other));
  }

  private static boolean share(Action action, Binding binding, Action other, Binding theirs) {
    Control control = binding.control();
    return control.equals(theirs.control())
        && (!control.isAxis() || side(action, binding) * side(other, theirs) >= 0);
  }

  /** The half of its axis, 1 or -1, in which a binding acts; 0 for both. */
  private static int side(Action action, Binding binding) {
    Response response = binding.response();
    if (response.travel() == Travel.CENTRED) {
      return action.kind() == Action.Kind.AXIS ? 0 : binding.way(1);
    }
    return response.travel() == Travel.WHOLE || response.inverted() ? 0 : binding.way(1);
  }

  private static boolean isDefault(Action action, Binding binding) {
    for (int i = 0; i < action.bindings().size(); i++) {
      if (share(action, binding, action, action.bindings().get(i))) {
        return true;
      }
    }
    return false;
  }

  /** A mod that gives two of its actions one control means them to share it. */
  private static boolean ofOneMod(Action action, Action other) {
    return action.id().regionMatches(0, other.id(), 0, action.id().indexOf(':') + 1);
  }
}
