package fulmar.systems.novice;

import fulmar.systems.control.FlyingActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import java.util.List;

/** Presses keys fully or not at all, and always a quarter of a second after it is told to. */
final class Fingers {
  private static final double DELAY_SECONDS = 0.25;

  /** Nobody taps more briefly. */
  private static final double SHORTEST_TAP = 0.08;

  private static final List<Action> KEYS =
      List.of(
          FlyingActions.PITCH, FlyingActions.ROLL, FlyingActions.THROTTLE, FlyingActions.BRAKES);

  private final Input input;
  private final double tickSeconds;
  private final int delay;
  private final int longest;

  /** What each key will be doing, in a ring of ticks. */
  private final float[][] coming;

  private int now;

  /**
   * @param longestSeconds the longest that one press lasts
   */
  Fingers(Input input, double tickSeconds, double longestSeconds) {
    this.input = input;
    this.tickSeconds = tickSeconds;
    delay = (int) Math.round(DELAY_SECONDS / tickSeconds);
    longest = (int) Math.round(longestSeconds / tickSeconds);
    coming = new float[KEYS.size()][delay + longest];
  }

  /** Presses the key for one direction of an action, for about so many seconds. */
  void press(Action action, double direction, double seconds) {
    float[] ring = coming[KEYS.indexOf(action)];
    long ticks = Math.min(longest, Math.round(Math.max(seconds, SHORTEST_TAP) / tickSeconds));
    for (int tick = 0; tick < ticks; tick++) {
      ring[(now + delay + tick) % ring.length] = (float) Math.signum(direction);
    }
  }

  /** Keeps a key down for as long as one press can last. */
  void hold(Action action, double direction) {
    press(action, direction, longest * tickSeconds);
  }

  void tick() {
    for (int key = 0; key < coming.length; key++) {
      input.set(KEYS.get(key), coming[key][now]);
      coming[key][now] = 0;
    }
    now = (now + 1) % coming[0].length;
  }
}
