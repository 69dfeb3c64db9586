package fulmar.systems.menu;

import fulmar.assets.sound.Sound;
import fulmar.systems.present.Sounds;
import org.jspecify.annotations.Nullable;

/** The one sound that answers the player in a frame, unless the screen has made one of its own. */
final class Clicks {
  private final Sounds sounds;
  private @Nullable Sound answer;
  private int soundsBefore;
  private int focusBefore;

  Clicks(Sounds sounds) {
    this.sounds = sounds;
  }

  void begin(int focus) {
    answer = null;
    soundsBefore = sounds.count();
    focusBefore = focus;
  }

  /** Chooses a sound if something happened, in place of any before, and returns whether it did. */
  boolean when(boolean happened, Sound sound) {
    answer = happened ? sound : answer;
    return happened;
  }

  void end(int focus, boolean listening) {
    when(answer == null && listening && focus != focusBefore, Sound.MENU_MOVE);
    if (answer != null && sounds.count() == soundsBefore) {
      sounds.play(answer);
    }
  }
}
