package fulmar.systems.devices;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.systems.devices.internal.Keymap;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;

/** Makes a screen's changes to the bindings, and has the line that says what is amiss. */
final class Verdict {
  private static final float SHOWN_SECONDS = 5;

  private final Keymap keymap;
  private final Sounds sounds;
  private final Session session;
  private String text = "";
  private String subject = "";
  private float secondsLeft;

  Verdict(Access access, Keymap keymap) {
    this.keymap = keymap;
    sounds = access.writesResource(Sounds.class);
    session = access.resource(Session.class);
  }

  void attempt(Runnable change) {
    clear();
    Action stranded = keymap.attempt(change);
    if (stranded != null) {
      sounds.play(Sound.MENU_REFUSE);
      tell("bindings.needed", stranded);
    }
  }

  void tell(String key, Action about) {
    text = key;
    subject = about.translationKey();
    secondsLeft = SHOWN_SECONDS;
  }

  void clear() {
    secondsLeft = 0;
  }

  /** Shows what was last told, or else the name of a conflicting action, unless that is empty. */
  void show(Widgets ui, String rival, float y) {
    secondsLeft = Math.max(0, secondsLeft - session.frameSeconds());
    if (secondsLeft > 0 || !rival.isEmpty()) {
      Canvas canvas = ui.canvas().colour(Theme.CAUTION).size(21).box(ui.width() - 40, 1);
      canvas.icon(Icon.WARNING, ui.left() + 12, y, 24);
      canvas.arg(secondsLeft > 0 ? subject : rival);
      canvas.text(secondsLeft > 0 ? text : "bindings.conflict", ui.left() + 36, y);
    }
  }
}
