package fulmar.render.internal.pass.ground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.terrain.Terrain;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.pass.FrameState;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PatchChoiceTest {
  private static final int LEAVES = 50;
  private static final double LEAF = Patches.size(0);

  private final Terrain terrain =
      Terrain.of(0, 0, LEAVES * Patches.SQUARES, (x, z) -> 10 + x / 20 + z / 30);
  private final PatchChoice choice = new PatchChoice(terrain, 0);
  private final ByteBuffer chosen =
      ByteBuffer.allocate(choice.capacity() * PatchChoice.INSTANCE_BYTES);
  private final RenderFrame frame = new RenderFrame();
  private final FrameState state = new FrameState(Quality.LOW);

  /** Looks straight down through a lens so wide that it sees all the ground. */
  private void chooseFrom(double x, double y, double z) {
    frame.camera.set(x, y, z);
    frame.view(0).look(0, (float) -Math.PI / 2);
    frame.view(0).verticalFov = 3.13f;
    state.update(frame, 100, 100);
    choice.choose(frame.camera, state.eye(0));
    choice.write(chosen.clear());
  }

  /** Returns the level drawn over each finest patch, and fails if any is drawn twice. */
  private int[] levels() {
    var levels = new int[LEAVES * LEAVES];
    Arrays.fill(levels, -1);
    for (int at = 0; at < chosen.position(); at += PatchChoice.INSTANCE_BYTES) {
      int west = chosen.getInt(at) / Patches.SQUARES;
      int north = chosen.getInt(at + 4) / Patches.SQUARES;
      int level = chosen.getInt(at + 8);
      for (int row = north; row < Math.min(north + (1 << level), LEAVES); row++) {
        for (int column = west; column < Math.min(west + (1 << level), LEAVES); column++) {
          assertEquals(-1, levels[row * LEAVES + column]);
          levels[row * LEAVES + column] = level;
        }
      }
    }
    return levels;
  }

  @Test
  void patchesCoverTheGroundOnceAndMeetWithoutCracks() {
    var random = new SplittableRandom(3);
    for (int view = 0; view < 60; view++) {
      chooseFrom(random.nextDouble(6400), random.nextDouble(700, 2500), random.nextDouble(6400));
      int[] levels = levels();
      for (int row = 1; row < LEAVES; row++) {
        for (int column = 1; column < LEAVES; column++) {
          int here = levels[row * LEAVES + column];
          assertSeam(here, levels[row * LEAVES + column - 1], column * LEAF, row * LEAF);
          assertSeam(here, levels[(row - 1) * LEAVES + column], column * LEAF, row * LEAF);
        }
      }
    }
  }

  /** Where levels differ, the finer must have finished morphing and the coarser not have begun. */
  private void assertSeam(int one, int other, double x, double z) {
    assertTrue(one >= 0 && Math.abs(one - other) <= 1);
    if (one != other) {
      double away = Math.hypot(Math.hypot(x - frame.camera.x, z - frame.camera.z), choice.lift());
      double finerRange = choice.range() * (1 << Math.min(one, other));
      assertTrue(away >= finerRange - 0.01 && away <= 2 * finerRange * PatchChoice.MORPH_START);
    }
  }

  @Test
  void theGroundUnderALowCameraIsAtTheFinestLevel() {
    chooseFrom(3000, terrain.height(3000, 2000) + 30, 2000);
    assertEquals(0, levels()[((int) (2000 / LEAF)) * LEAVES + (int) (3000 / LEAF)]);
  }

  @Test
  void deepSeaBedIsLeftOut() {
    var sunken = new PatchChoice(Terrain.of(0, 0, 64, (_, _) -> -20), 0);
    chooseFrom(200, 100, 200);
    sunken.choose(frame.camera, state.eye(0));
    assertEquals(0, sunken.bareCount() + sunken.pavedCount());
  }

  @Test
  void choosingAllocatesNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    chooseFrom(3000, 700, 3000);
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      choice.choose(frame.camera, state.eye(0));
      choice.write(chosen.clear());
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
  }
}
