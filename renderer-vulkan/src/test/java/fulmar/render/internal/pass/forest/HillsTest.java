package fulmar.render.internal.pass.forest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.ground.GroundMaps;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Stands of trees on a plain, behind a ridge with a notch in it. */
class HillsTest {
  private static final double SIDE = 2048;
  private static final double RIDGE_Z = 1500;
  private static final double EYE_Z = 1950;

  private static double height(double x, double z) {
    double crest = Math.min(90, 10 + 0.7 * Math.abs(x - 1100));
    return 10 + Math.max(0, crest - 0.6 * Math.abs(z - RIDGE_Z));
  }

  @Test
  void treesBehindARidgeAreLeftOutButNoneThatCouldBeSeen() {
    var plot = new Plot("spruce");
    for (int i = 0; i < 25; i++) {
      plot.stand(0, 700 + 160 * (i % 5), 10, 500 + 160 * Math.floorDiv(i, 5), 12);
    }
    Forest forest = plot.forest();
    Terrain terrain = Terrain.of(0, 0, (int) (SIDE / Terrain.CELL), HillsTest::height);
    Scenery scenery = Scenery.empty().withLandscape(Landscape.of(terrain));
    try (Studio studio =
        Studio.open(
            Quality.LOW,
            1,
            scenery,
            640,
            640,
            setup -> new Undrawn(new ForestPass(setup, forest, new GroundMaps(setup, terrain))))) {
      for (double eye : new double[] {15, 80, 125, 400}) {
        studio.camera(1024, eye, EYE_Z, 0, -5);
        long drawn = drawn(studio, forest, ChunkLevel.IMPOSTOR);
        long visible = visible(forest, studio.frame.camera);
        String counts = drawn + " drawn and " + visible + " visible from " + eye + " m";
        assertTrue(drawn >= visible && drawn <= visible + 0.3 * forest.treeCount(), counts);
        assertEquals(forest.treeCount(), drawn(studio, forest, ChunkLevel.FULL), "with no LOD");
      }
    }
  }

  /** Culls and counts, which is all that is measured here. */
  private record Undrawn(Pass pass) implements Pass {
    @Override
    public String name() {
      return pass.name();
    }

    @Override
    public void prepare(FrameState frame, Commands commands) {
      pass.prepare(frame, commands);
    }

    @Override
    public void count(Tally tally) {
      pass.count(tally);
    }
  }

  private static long drawn(Studio studio, Forest forest, int level) {
    for (int i = 0; i < forest.chunks().size(); i++) {
      studio.frame.forestChunks.add(i, level);
    }
    studio.capture();
    return studio.renderer.stats().treesDrawn();
  }

  /** Counts the trees whose tips have a clear line to the eye. */
  private static long visible(Forest forest, Vector3dc eye) {
    long count = 0;
    var point = new Vector3d();
    for (Forest.Chunk chunk : forest.chunks()) {
      for (int i = 0; i < chunk.count(); i++) {
        Forest.Tree tree = forest.tree(chunk, i);
        double tall = forest.species().getFirst().shape().height() * tree.scale();
        var tip = new Vector3d(tree.x(), tree.y() + tall, tree.z());
        boolean clear = true;
        for (int step = 0; step < 500; step++) {
          eye.lerp(tip, step / 500.0, point);
          clear &= point.y > height(point.x, point.z);
        }
        count += clear ? 1 : 0;
      }
    }
    return count;
  }
}
