package fulmar.game.ui;

import fulmar.game.input.Prompts;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Control.Family;
import fulmar.systems.present.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the controls that stand for an action now, and measures and draws them in a row. */
final class Keycaps {
  /** A stick has a lever for what keys only nudge: the lever's id is the action's and this. */
  private static final String LEVER = "-lever";

  private final Input input;
  private final Prompts prompts;
  private final ControlArt art;

  // What is chosen: an axis's negative and positive sides, or one control, or none.
  private @Nullable Binding first;
  private @Nullable Binding second;
  private int way;
  private int secondWay;

  Keycaps(Input input, Prompts prompts, ControlArt art) {
    this.input = input;
    this.prompts = prompts;
    this.art = art;
  }

  void choose(Binding binding, int direction) {
    first = binding;
    second = null;
    way = binding.way(direction);
  }

  /** Prefers the device in hand, but shows another's control rather than none. */
  void choose(Action action, int direction) {
    boolean keyboard = prompts.device() == Prompts.Device.KEYBOARD;
    boolean onStick =
        prompts.stickInHand()
            && (choose(action, direction, Family.STICK) || chooseLever(action, direction));
    if (!onStick
        && !choose(action, direction, keyboard ? Family.KEYBOARD : Family.GAMEPAD)
        && !choose(action, direction, keyboard ? Family.GAMEPAD : Family.KEYBOARD)) {
      choose(action, direction, Family.STICK);
    }
  }

  /** In ems. */
  float width() {
    art.beginMeasuring();
    return lay();
  }

  /** Draws from x, about the height y, in pixels, as opaque as the text's colour. */
  void draw(float x, float y, float em, int textColour) {
    art.beginDrawing(x, y, em, textColour);
    lay();
  }

  private float lay() {
    if (first == null) {
      art.unbound();
      return art.advance();
    }
    Control one = first.control();
    Control other = second == null ? null : second.control();
    if (one instanceof Chord chord) {
      art.control(chord.held(), 0);
      art.plus();
      one = chord.control();
      if (other instanceof Chord next && next.held() == chord.held()) {
        other = next.control();
      }
    }
    if (other == null || !art.pair(one, other)) {
      art.control(one, way);
      if (other != null) {
        art.control(other, secondWay);
      }
    }
    return art.advance();
  }

  private boolean choose(Action action, int direction, Family family) {
    Binding negative = direction > 0 ? null : find(action, -1, family);
    Binding positive = direction < 0 ? null : find(action, 1, family);
    first = negative == null ? positive : negative;
    second = negative == null || negative.equals(positive) ? null : positive;
    if (first != null) {
      way = first.way(second == null ? direction : -1);
      secondWay = second == null ? 0 : second.way(1);
    }
    return first != null;
  }

  private boolean chooseLever(Action action, int direction) {
    List<Action> actions = input.actions();
    for (int i = 0; i < actions.size(); i++) {
      String id = actions.get(i).id();
      if (id.length() == action.id().length() + LEVER.length()
          && id.startsWith(action.id())
          && id.endsWith(LEVER)
          && choose(actions.get(i), 1, Family.STICK)) {
        way *= direction;
        return true;
      }
    }
    return false;
  }

  private @Nullable Binding find(Action action, int direction, Family family) {
    List<Binding> bindings = input.bindings(action);
    for (int i = 0; i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      if (binding.control().family() == family && binding.drives(direction)) {
        return binding;
      }
    }
    return null;
  }
}
