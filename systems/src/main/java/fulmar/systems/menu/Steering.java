package fulmar.systems.menu;

import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import java.util.List;

/** The direction that the player presses in this frame. One that is held repeats. */
final class Steering {
  private static final List<Action> WAYS =
      List.of(MenuActions.LEFT, MenuActions.RIGHT, MenuActions.UP, MenuActions.DOWN);
  private static final float DELAY_SECONDS = 0.4f;
  private static final float REPEAT_SECONDS = 0.08f;

  /** A slow frame counts for no more, or a tap that spans two would be taken for a hold. */
  private static final float LONGEST_FRAME_SECONDS = 0.1f;

  /** -1, 0 or 1. A widget that takes the press sets it to 0. */
  int across;

  int down;

  private int held = -1;
  private float wait;

  void update(Input input, float seconds) {
    int way = -1;
    for (int i = 0; i < WAYS.size(); i++) {
      if (input.pressedThisFrame(WAYS.get(i))) {
        way = i;
        held = i;
        wait = DELAY_SECONDS;
      }
    }
    if (way < 0 && held >= 0 && input.held(WAYS.get(held))) {
      wait -= Math.min(seconds, LONGEST_FRAME_SECONDS);
      if (wait <= 0) {
        way = held;
        wait = REPEAT_SECONDS;
      }
    } else if (way < 0) {
      held = -1;
    }
    across = way == 0 ? -1 : way == 1 ? 1 : 0;
    down = way == 2 ? -1 : way == 3 ? 1 : 0;
  }

  void rest() {
    across = 0;
    down = 0;
    held = -1;
  }
}
