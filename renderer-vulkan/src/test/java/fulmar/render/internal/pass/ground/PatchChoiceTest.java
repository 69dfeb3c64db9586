package fulmar.render.internal.pass.ground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.airports.Runway;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.pass.FrameState;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PatchChoiceTest {
  private static final int LEAVES = 50;
  private static final double LEAF = Patches.size(0);
  private static final float RANGE = PatchChoice.LEAST_RANGE;

  /** A slope on which every other sample is a spike, so that no coarser level can stand in. */
  private static final Terrain SPIKES =
      ground((x, z) -> 10 + x / 20 + z / 30 + (Math.round((x + z) / Terrain.CELL) % 2) * 150);

  private record Chosen(int level, int column, int row, int mesh, int contents) {}

  private final RenderFrame frame = new RenderFrame();
  private final FrameState state = new FrameState(Quality.LOW);
  private final List<Chosen> chosen = new ArrayList<>();

  private static Terrain ground(DoubleBinaryOperator height) {
    return Terrain.of(0, 0, LEAVES * Patches.SQUARES, height);
  }

  private PatchChoice choiceOver(Landscape landscape) {
    return new PatchChoice(
        landscape,
        (level, column, row, mesh, contents) ->
            chosen.add(new Chosen(level, column, row, mesh, contents)));
  }

  /** Looks straight down through a lens so wide that it sees all the ground. */
  private void choose(PatchChoice choice, double x, double y, double z) {
    frame.camera.set(x, y, z);
    frame.view(0).look(0, (float) -Math.PI / 2);
    frame.view(0).verticalFov = 3.13f;
    state.update(frame, 200_000, 200_000);
    chosen.clear();
    choice.choose(state, RANGE);
    assertTrue(chosen.size() <= choice.capacity());
  }

  /** Returns the patch drawn over each finest one, and fails if any is drawn twice. */
  private Chosen[] leaves() {
    var leaves = new Chosen[LEAVES * LEAVES];
    for (Chosen each : chosen) {
      int lastRow = Math.min((each.row + 1) << each.level, LEAVES);
      int lastColumn = Math.min((each.column + 1) << each.level, LEAVES);
      for (int row = each.row << each.level; row < lastRow; row++) {
        for (int column = each.column << each.level; column < lastColumn; column++) {
          assertNull(leaves[row * LEAVES + column]);
          leaves[row * LEAVES + column] = each;
        }
      }
    }
    return leaves;
  }

  private Chosen over(double x, double z) {
    return leaves()[((int) (z / LEAF)) * LEAVES + (int) (x / LEAF)];
  }

  @Test
  void patchesCoverTheGroundOnceAndMeetWithoutCracks() {
    PatchChoice choice = choiceOver(Landscape.of(SPIKES));
    var random = new SplittableRandom(3);
    for (int view = 0; view < 60; view++) {
      choose(
          choice, random.nextDouble(6400), random.nextDouble(850, 2500), random.nextDouble(6400));
      int[] levels = Stream.of(leaves()).mapToInt(each -> each.level + each.mesh).toArray();
      for (int row = 1; row < LEAVES; row++) {
        for (int column = 1; column < LEAVES; column++) {
          int here = levels[row * LEAVES + column];
          double x = column * LEAF - frame.camera.x;
          double away = Vector3d.length(x, choice.lift(), row * LEAF - frame.camera.z);
          assertSeam(here, levels[row * LEAVES + column - 1], away);
          assertSeam(here, levels[(row - 1) * LEAVES + column], away);
        }
      }
    }
  }

  /** Where levels differ, the finer must have finished morphing and the coarser not have begun. */
  private static void assertSeam(int one, int other, double away) {
    assertTrue(Math.abs(one - other) <= 1);
    if (one != other) {
      double finerRange = RANGE * (1 << Math.min(one, other));
      assertTrue(away >= finerRange - 0.01 && away <= 2 * finerRange * PatchChoice.MORPH_START);
    }
  }

  @Test
  void theGroundUnderALowCameraIsAtTheFinestLevel() {
    choose(choiceOver(Landscape.of(SPIKES)), 3000, SPIKES.height(3000, 2000) + 200, 2000);
    assertEquals(0, over(3000, 2000).level + over(3000, 2000).mesh);
  }

  @Test
  void aFrameThatDoesNotSimplifyTakesEveryCellOfAPlain() {
    frame.simplifies = false;
    PatchChoice choice = choiceOver(Landscape.of(ground((_, _) -> 20)));
    choose(choice, 3000, 140, 2000);
    chosen.clear();
    choice.choose(state, GroundMaps.range(Quality.LOW, state));
    assertEquals(LEAVES * LEAVES, chosen.size());
    assertTrue(chosen.stream().allMatch(patch -> patch.level + patch.mesh == 0));
  }

  @Test
  void aPlainTakesFewSquaresAndAKnollOnItKeepsItsOwn() {
    Terrain plain = ground((x, z) -> 20 + x / 50 + (x == 3400 && z == 2008 ? 3 : 0));
    choose(choiceOver(Landscape.of(plain)), 3000, 140, 2000);
    assertEquals(0, over(3400, 2008).level + over(3400, 2008).mesh);
    assertTrue(over(2400, 2008).level + over(2400, 2008).mesh >= 3);
    assertTrue(chosen.size() < 40, "patches: " + chosen.size());
  }

  @Test
  void onlyThePatchesThatHoldARoadARunwayOrACragAreShadedForIt() {
    Runway runway = new Runway(3000, 2600, 0, 300, 30, 20, Surface.ASPHALT);
    Terrain terrain =
        ground((x, z) -> 20 + Math.max(60 - 2 * Math.hypot(x - 3520, z - 1980), 0))
            .paved(List.of(runway.pavement()));
    var nodes = List.of(new Road.Node(2500, 20, 1900, false), new Road.Node(2500, 20, 2000, false));
    var road = new Road(Road.Kind.LANE, nodes);
    choose(choiceOver(Landscape.of(terrain).withRoads(List.of(road), List.of())), 3000, 140, 2000);
    assertEquals(Contents.NEAR, over(3000, 2000).contents);
    assertEquals(Contents.NEAR | Contents.WORKS, over(2500, 1950).contents);
    assertEquals(Contents.NEAR | Contents.PAVED, over(3000, 2500).contents);
    assertEquals(Contents.NEAR | Contents.CRAGS, over(3520, 1980).contents);
    assertEquals(0, over(6000, 6000).contents & ~Contents.CRAGS);
  }

  @Test
  void deepSeaBedIsLeftOut() {
    choose(choiceOver(Landscape.of(Terrain.of(0, 0, 64, (_, _) -> -20))), 200, 100, 200);
    assertEquals(List.of(), chosen);
  }

  @Test
  void choosingAllocatesNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    choose(choiceOver(Landscape.of(SPIKES)), 3000, 700, 3000);
    var list = new PatchList();
    var choice = new PatchChoice(Landscape.of(SPIKES), list);
    list.reserve(choice.capacity());
    var instances = ByteBuffer.allocate(choice.capacity() * PatchList.INSTANCE_BYTES);
    var draws = ByteBuffer.allocate(Shading.ALL.size() * PatchList.SHADING_BYTES);
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      list.clear();
      choice.choose(state, RANGE);
      list.write(instances.clear(), draws.clear());
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
    assertTrue(list.triangles() > 0);
  }
}
