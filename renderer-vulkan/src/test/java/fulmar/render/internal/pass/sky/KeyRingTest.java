package fulmar.render.internal.pass.sky;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyRingTest {
  private static final int HEIGHTS = 5;
  private static final int BANDS = 8;

  private final KeyRing ring = new KeyRing(HEIGHTS, BANDS);

  /** What the jobs have left in each slot, height and band: the elevation it was made for. */
  private final Map<List<Integer>, Float> atlas = new HashMap<>();

  /** Does a frame's jobs, checks the four tiles that it reads, and returns the bands made. */
  private int frame(float degrees, int height) {
    int made = 0;
    int jobs = ring.plan(degrees, height);
    for (int i = 0; i < jobs; i++) {
      KeyRing.Job job = ring.job(i);
      for (int band = job.firstBand; band < job.firstBand + job.bands; band++, made++) {
        atlas.put(List.of(job.slot, job.height, band), job.degrees);
      }
    }
    for (int band = 0; band < 2 * BANDS; band++) {
      int row = height + band / BANDS;
      float below = atlas.getOrDefault(List.of(ring.slot(0), row, band % BANDS), Float.NaN);
      float above = atlas.getOrDefault(List.of(ring.slot(1), row, band % BANDS), Float.NaN);
      assertEquals(KeyRing.STEP_DEGREES, above - below, 1e-4);
      assertEquals(degrees, below + ring.share() * (above - below), 1e-4);
    }
    return made;
  }

  @Test
  void aKeyIsMadeOnceASecondAndNoFrameDoesMoreThanASmallShareOfIt() {
    for (int framesASecond : new int[] {30, 60, 144}) {
      for (int way : new int[] {-1, 1}) {
        int made = 0;
        for (int frame = -5 * framesASecond; frame < 20 * framesASecond; frame++) {
          // The eye climbs through every height meanwhile.
          int height = Math.max(frame, 0) / (5 * framesASecond);
          int bands = frame(way * 0.15f * frame / framesASecond, height);
          if (frame >= 0) {
            assertTrue(bands <= HEIGHTS * BANDS / 12, bands + " bands in frame " + frame);
            made += bands;
          }
        }
        assertEquals(20, (double) made / (HEIGHTS * BANDS), 1, "keys in 20 seconds");
      }
    }
  }

  @Test
  void aFirstFrameOrAJumpMakesJustTheFourTilesThatItReads() {
    assertEquals(4 * BANDS, frame(0.01f, 0));
    assertEquals(4 * BANDS, frame(-7, 2));
  }

  @Test
  void theWorkEndsWhileTheLightStandsStill() {
    IntStream.range(0, KeyRing.SLOTS * HEIGHTS * BANDS).forEach(_ -> frame(12, 1));
    assertEquals(0, frame(12, 3));
  }

  @Test
  void everyFrameReadsFinishedTilesHoweverTheLightMoves() {
    var dice = new SplittableRandom(1);
    float degrees = 0;
    for (int frame = 0; frame < 3000; frame++) {
      degrees += (float) (dice.nextGaussian() * Math.pow(10, dice.nextDouble(-3, 0)));
      frame(degrees, dice.nextInt(HEIGHTS - 1));
    }
  }
}
