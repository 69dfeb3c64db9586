package fulmar.systems.devices;

import fulmar.assets.text.Translations;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing to bind a control to: an action, or one direction of an axis.
 *
 * @param name the key of its name
 * @param frame the key of a text that takes the name and adds the direction; empty if none is due
 */
record Verb(Action action, int direction, String name, String frame) {
  /** Every declared action's. An axis's directions are named by {@code direction.<action>.less}. */
  static List<Verb> all(Input input, Translations translations) {
    List<Verb> verbs = new ArrayList<>();
    for (Action action : input.actions()) {
      if (action.kind() == Action.Kind.AXIS) {
        verbs.add(of(action, -1, "less", translations));
        verbs.add(of(action, 1, "more", translations));
      } else {
        verbs.add(new Verb(action, 1, action.translationKey(), ""));
      }
    }
    return verbs;
  }

  private static Verb of(Action action, int direction, String word, Translations translations) {
    String own = action.translationKey().replaceFirst("^action", "direction") + "." + word;
    return translations.has(own)
        ? new Verb(action, direction, own, "")
        : new Verb(action, direction, action.translationKey(), "bindings." + word);
  }

  /** The direction in which the action's chosen bindings must drive it, to do this. */
  int chosenDirection(Input input) {
    return input.isInverted(action) ? -direction : direction;
  }

  void write(Canvas canvas, float x, float y) {
    if (frame.isEmpty()) {
      canvas.text(name, x, y);
    } else {
      canvas.arg(name).text(frame, x, y);
    }
  }
}
