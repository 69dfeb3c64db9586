package fulmar.assets.plants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.assets.content.Mods;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TreeGridTest {
  private static final double FAR = 100_000;

  private final Species kapok = Species.load(Mods.base()).get("kapok");

  @Test
  void aLoneTreeStopsWhatMeetsItsTrunkOrCrownAndNothingElse() {
    int[] packed = {0, Float.floatToRawIntBits(-20), 0, Look.pack(0, 0, 1, 0, 0)};
    var chunk = new Forest.Chunk(FAR, 20, FAR, 15, 20, 0, 1);
    var grid = new TreeGrid(new Forest(List.of(kapok), List.of(chunk), packed));
    var shape = kapok.shape();
    double crown = (shape.crownBase() + shape.height()) / 2;

    assertEquals((50 - shape.trunkRadius() - 0.5) / 100, pass(grid, 0, 3), 0.002);
    assertTrue(pass(grid, 5, crown) < 0.45);
    assertEquals(TreeGrid.MISS, pass(grid, 5, 3), "beside the trunk");
    assertEquals(TreeGrid.MISS, pass(grid, 0, shape.height() + 1), "over the top");
    assertEquals(TreeGrid.MISS, pass(grid, shape.crownRadius() + 1, crown), "past the crown");
    assertEquals(0, grid.sweep(FAR, crown, FAR, FAR, crown, FAR, 0.5), "at rest inside");
  }

  @Test
  void noCrownIsPassedThroughAtAnySpeed() {
    var forest = Hill.plant(1, 2).thinned(0.02);
    var grid = new TreeGrid(forest);
    for (var tree : Hill.trees(forest)) {
      var shape = forest.species().get(tree.species()).shape();
      double lean = shape.lean(tree.variant()) * tree.scale();
      double x = tree.x() + lean * Math.cos(tree.yaw());
      double y = tree.y() + (shape.crownBase() + shape.height()) / 2 * tree.scale();
      double z = tree.z() - lean * Math.sin(tree.yaw());
      for (double half : new double[] {0.02, 2.5, 60}) {
        assertTrue(grid.sweep(x - half, y, z - half, x + half, y, z + half, 0) <= 0.5);
      }
    }
  }

  @Test
  void aSweepFindsWhatTryingEveryTreeFinds() {
    var forest = Hill.plant(1, 2);
    var grid = new TreeGrid(forest);
    var random = new SplittableRandom(4);
    int hits = 0;
    for (int sweep = 0; sweep < 150; sweep++) {
      double x = random.nextDouble(-700, 700);
      double z = random.nextDouble(-700, 700);
      double y = new Hill().height(x, z) + random.nextDouble(25);
      double dx = random.nextDouble(-30, 30);
      double dz = random.nextDouble(-30, 30);
      double radius = random.nextDouble(3);
      double first = TreeGrid.MISS;
      for (var chunk : forest.chunks()) {
        for (int i = 0; i < chunk.count(); i++) {
          var tree = forest.tree(chunk, i);
          var solid = Solid.of(forest.species().get(tree.species()).shape(), tree.variant());
          int look = forest.look(chunk.first() + i);
          double t = solid.touch(look, x - tree.x(), y - tree.y(), z - tree.z(), dx, 1, dz, radius);
          first = Math.min(first, t);
        }
      }
      assertEquals(first, grid.sweep(x, y, z, x + dx, y + 1, z + dz, radius), 1e-6);
      hits += first <= 1 ? 1 : 0;
    }
    assertTrue(hits > 20 && hits < 130, hits + " hits");
  }

  @Test
  void anEmptyForestAndTheOpenSeaAreClear() {
    assertEquals(TreeGrid.MISS, new TreeGrid(Forest.empty()).sweep(-5, 0, 0, 5, 0, 0, 1));
    assertEquals(TreeGrid.MISS, new TreeGrid(Hill.plant(1, 2)).sweep(-FAR, 5, 0, -FAR, 5, 9, 1));
  }

  @Test
  void sweepingAllocatesNothing() {
    var grid = new TreeGrid(Hill.plant(1, 2));
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int hits = grid.sweep(0, 0, 0, 1, 1, 1, 1) <= 1 ? 1 : 0;
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 200; i++) {
      hits += grid.sweep(-400, 55, i, -395, 55, i, 1) <= 1 ? 1 : 0;
    }
    assertEquals(0, threads.getCurrentThreadAllocatedBytes() - before);
    assertTrue(hits > 20);
  }

  /** Flies 100 m east past the lone tree. */
  private static double pass(TreeGrid grid, double aside, double y) {
    return grid.sweep(FAR - 50, y, FAR + aside, FAR + 50, y, FAR + aside, 0.5);
  }
}
