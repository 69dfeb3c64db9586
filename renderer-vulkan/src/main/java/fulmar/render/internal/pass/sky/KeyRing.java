package fulmar.render.internal.pass.sky;

import java.util.Arrays;

/**
 * Decides which of one light's keys to work on. A key is the sky with that light at a whole number
 * of steps above the horizon, and has a tile for each height of the eye.
 *
 * <p>A frame lies between two keys and two heights, and gets those four tiles at once if they are
 * missing. The keys on either side are made ahead, a band of rows in each frame. What a tile holds
 * depends on its elevation and height alone, so a picture never depends on the frames before it.
 */
final class KeyRing {
  /** Degrees between keys. The sun climbs this far in a second, when it is fastest. */
  static final float STEP_DEGREES = 0.15f;

  /** The keys that are kept: the two in use, and one on either side. */
  static final int SLOTS = 4;

  /** Some bands of one tile that are to be made in this frame. */
  static final class Job {
    int slot;
    int height;
    float degrees;
    int firstBand;
    int bands;
  }

  private final int heights;
  private final int bandsInTile;
  private final int[] keyIn = new int[SLOTS];
  private final int[][] bandsDone;
  private final Job[] jobs;
  private int jobCount;
  private float position = Float.POSITIVE_INFINITY;

  KeyRing(int heights, int bandsInTile) {
    this.heights = heights;
    this.bandsInTile = bandsInTile;
    bandsDone = new int[SLOTS][heights];
    jobs = new Job[SLOTS * heights];
    Arrays.setAll(jobs, _ -> new Job());
  }

  /**
   * Plans a frame and returns how many jobs it has, all of which must then be done.
   *
   * @param height the lower of the two heights that the eye lies between
   */
  int plan(float degrees, int height) {
    float moved = degrees / STEP_DEGREES - position;
    position = degrees / STEP_DEGREES;
    int below = (int) Math.floor(position);
    jobCount = 0;
    for (int key = below; key <= below + 1; key++) {
      work(key, height, bandsInTile);
      work(key, height + 1, bandsInTile);
    }
    // At twice the light's pace, the next key is ready in good time. When the light passes a key
    // every few frames, it is cheaper to make only the tiles that are used.
    if (Math.abs(moved) < 0.25f) {
      int spare = 1 + (int) (2 * Math.abs(moved) * heights * bandsInTile);
      spare = workAhead(moved < 0 ? below - 1 : below + 2, height, spare);
      spare = workAhead(below, height, spare);
      spare = workAhead(below + 1, height, spare);
      workAhead(moved < 0 ? below + 2 : below - 1, height, spare);
    }
    return jobCount;
  }

  Job job(int index) {
    return jobs[index];
  }

  /** Returns the slot of the key below the light (0) or above it (1). */
  int slot(int side) {
    return Math.floorMod((int) Math.floor(position) + side, SLOTS);
  }

  /** Returns how far the light lies from the key below it towards the one above. */
  float share() {
    return position - (float) Math.floor(position);
  }

  private int workAhead(int key, int height, int spare) {
    int left = spare;
    for (int i = 0; i < heights; i++) {
      left -= work(key, (height + i) % heights, left);
    }
    return left;
  }

  /** Plans at most so many bands of a tile, and returns how many it still needed. */
  private int work(int key, int height, int most) {
    int slot = Math.floorMod(key, SLOTS);
    if (keyIn[slot] != key) {
      keyIn[slot] = key;
      Arrays.fill(bandsDone[slot], 0);
    }
    int bands = Math.min(most, bandsInTile - bandsDone[slot][height]);
    if (bands > 0) {
      Job job = jobs[jobCount++];
      job.slot = slot;
      job.height = height;
      job.degrees = key * STEP_DEGREES;
      job.firstBand = bandsDone[slot][height];
      job.bands = bands;
      bandsDone[slot][height] += bands;
    }
    return bands;
  }
}
