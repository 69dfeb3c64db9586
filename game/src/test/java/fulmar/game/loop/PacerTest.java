package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PacerTest {
  private static final long MILLISECOND = 1_000_000;

  private long now;
  private int sleeps;

  /** Each sleep runs over by a third of a millisecond, as a real one does. */
  private final Pacer pacer =
      new Pacer(
          () -> now,
          nanos -> {
            now += nanos + MILLISECOND / 3;
            sleeps++;
          });

  private double frameMilliseconds(long workNanos) {
    long start = now;
    now += workNanos;
    pacer.await();
    return (double) (now - start) / MILLISECOND;
  }

  @Test
  void unevenWorkGivesEvenFramesAtTheCapWithOneSleepEach() {
    pacer.cap(50);
    frameMilliseconds(0);
    var random = new Random(1);
    for (int i = 0; i < 100; i++) {
      assertEquals(20, frameMilliseconds(random.nextLong(19 * MILLISECOND)), 1e-6);
    }
    assertEquals(101, sleeps);
  }

  @Test
  void aSlowFrameIsNotRacedAfterAndNoCapNeverSleeps() {
    pacer.cap(50);
    assertEquals(500, frameMilliseconds(500 * MILLISECOND));
    assertEquals(20, frameMilliseconds(MILLISECOND), 0.5);
    pacer.cap(0);
    assertEquals(1, frameMilliseconds(MILLISECOND));
  }
}
