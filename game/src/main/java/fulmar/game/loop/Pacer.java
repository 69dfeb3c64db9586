package fulmar.game.loop;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Holds frames to a rate by sleeping. Each is due one period after the last was due, so a sleep
 * that runs over is made good by the next; after a slow frame it does not race to catch up.
 */
final class Pacer {
  private static final long NANOS_IN_A_SECOND = 1_000_000_000;

  private final LongSupplier clock;
  private final LongConsumer sleep;
  private long period;
  private long due;

  /** Both count in nanoseconds. */
  Pacer(LongSupplier clock, LongConsumer sleep) {
    this.clock = clock;
    this.sleep = sleep;
  }

  /** Sets the most frames in a second, or 0 for no limit. */
  void cap(int frames) {
    period = frames == 0 ? 0 : NANOS_IN_A_SECOND / frames;
    due = clock.getAsLong();
  }

  /** Sleeps until the next frame is due. */
  void await() {
    if (period == 0) {
      return;
    }
    long now = clock.getAsLong();
    due += period;
    if (due - now > 0) {
      sleep.accept(due - now);
    } else {
      due = now;
    }
  }
}
