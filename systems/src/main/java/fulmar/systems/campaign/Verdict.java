package fulmar.systems.campaign;

import fulmar.systems.economy.Reward;
import fulmar.systems.progress.MissionResult;
import org.jspecify.annotations.Nullable;

/** The resource that holds what the attempt that has ended was paid, and when to show it. */
final class Verdict {
  // Seconds after the end at which the results come: at the soonest, and if the radio talks on.
  private static final float PAUSE = 2.6f;
  private static final float LONGEST_PAUSE = 12;

  /** Seconds in which whatever a screen has asked for as it closed, such as a replay, can begin. */
  private static final float GRACE = 0.3f;

  /** Null unless it was completed and paid for. */
  @Nullable Reward reward;

  /** The best that had been flown before it. */
  @Nullable MissionResult before;

  /** The name of an aircraft that its pay has brought within reach, or the empty string. */
  String affordable = "";

  /** Whether its results have been seen, so that their stars need not land again. */
  boolean seen;

  private boolean open;
  private float seconds;
  private float graceLeft;

  /** Whether an attempt has ended, and has been settled. */
  boolean isOpen() {
    return open;
  }

  /** Starts afresh, for an attempt that has just ended or for none. */
  void reset(boolean ended) {
    open = ended;
    reward = null;
    before = null;
    affordable = "";
    seen = false;
    seconds = 0;
  }

  void putOff() {
    graceLeft = GRACE;
  }

  /** Lets time pass, and returns whether the results should be on the screen. */
  boolean isDue(boolean worthWaiting, float dt) {
    seconds += dt;
    graceLeft -= dt;
    boolean said = seen || !worthWaiting || seconds > LONGEST_PAUSE;
    return open && graceLeft <= 0 && seconds > PAUSE && said;
  }
}
