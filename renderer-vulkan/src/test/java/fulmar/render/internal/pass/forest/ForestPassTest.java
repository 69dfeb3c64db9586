package fulmar.render.internal.pass.forest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Habitat;
import fulmar.assets.plants.Scatter;
import fulmar.assets.plants.Species;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** A square wood with no ground beneath it, far from the origin. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ForestPassTest {
  private static final double MIDDLE = 100_000;
  private static final double SIZE = 380;
  private static final int WIDTH = 256;
  private static final int HEIGHT = 144;

  private final Forest forest =
      Scatter.plant(
          List.of(Species.load(Mods.base()).get("fig")),
          new Plain(2),
          MIDDLE - SIZE / 2,
          MIDDLE - SIZE / 2,
          SIZE,
          1,
          1);
  private final Studio studio = open(1, forest);

  @BeforeEach
  void lookDownOnTheWood() {
    studio.camera(MIDDLE, 120, MIDDLE + 100, 0, -50).sun(200, 40);
    studio.frame.seconds = 0;
  }

  @AfterAll
  void close() {
    studio.close();
  }

  @Test
  void onlyTreesInViewAreDrawn() {
    studio.camera(MIDDLE, 480, MIDDLE, 0, -90);
    assertEquals(forest.treeCount(), treesDrawn(ChunkLevel.FULL));
    assertEquals(0, treesDrawn(ChunkLevel.OFF));

    studio.camera(MIDDLE, 30, MIDDLE, 45, 0);
    assertEquals(0.26, (double) treesDrawn(ChunkLevel.MESH) / forest.treeCount(), 0.08);

    studio.camera(MIDDLE, 30, MIDDLE + SIZE, 180, 0);
    assertEquals(0, treesDrawn(ChunkLevel.MESH));
  }

  @Test
  void treesOnBurntGroundDwindleToSnagsInEitherForm() {
    for (int level : new int[] {ChunkLevel.FULL, ChunkLevel.IMPOSTOR}) {
      long green = leafPixels(capture(studio, level)).getCount();
      studio.frame.stains.sheet(0, 0, 0, 2000, 1, 1, new int[] {0, 255});
      assertTrue(leafPixels(studio.capture()).getCount() < green / 2, "level " + level);
    }
  }

  @Test
  void treesBehindTheCameraStillCastShadows() {
    studio.camera(MIDDLE, 10, MIDDLE + SIZE / 2 + 40, 180, 0).sun(0, 15);
    capture(studio, ChunkLevel.OFF);
    long bare = studio.renderer.stats().triangles();
    assertEquals(0, treesDrawn(ChunkLevel.MESH));
    assertTrue(studio.renderer.stats().triangles() > bare + 100);
  }

  @Test
  void aPictureRepeatsExactlyHoweverItsChunksAreListed() {
    byte[] first = capture(studio, ChunkLevel.MESH).rgba();
    studio.frame.clear();
    for (int i = 3 * forest.chunks().size() - 1; i >= 0; i--) {
      studio.frame.forestChunks.add(i / 3, ChunkLevel.MESH);
    }
    assertArrayEquals(first, studio.capture().rgba());
  }

  @Test
  void meshesAndImpostorsAreAsBrightAsEachOtherInAClosedCanopy() {
    assertFormsMatch(studio, forest);
    assertTrue(leafPixels(capture(studio, ChunkLevel.MESH)).getCount() > 0.9 * WIDTH * HEIGHT);
  }

  @Test
  void meshesAndImpostorsAreAsBrightAsEachOtherStandingApart() {
    Forest sparse = forest.thinned(0.1);
    try (Studio park = open(1, sparse)) {
      assertFormsMatch(park, sparse);
    }
  }

  private static void assertFormsMatch(Studio in, Forest trees) {
    // From here, trees are about the size at which they change form.
    in.camera(MIDDLE, 50, MIDDLE, 0, -50);
    for (double sunBearing : new double[] {0, 100, 200}) {
      in.sun(sunBearing, 40);
      var meshes = leafPixels(capture(in, trees, ChunkLevel.FULL));
      var impostors = leafPixels(capture(in, trees, ChunkLevel.IMPOSTOR));
      String when = "with the sun at " + sunBearing;
      assertEquals(1, impostors.getAverage() / meshes.getAverage(), 0.05, when);
      assertEquals(1, (double) impostors.getCount() / meshes.getCount(), 0.1, when);
    }
  }

  @Test
  void levelsOfDetailSaveNineteenTrianglesInTwenty() {
    capture(studio, ChunkLevel.FULL);
    long full = studio.renderer.stats().triangles();
    capture(studio, ChunkLevel.MESH);
    assertTrue(20 * studio.renderer.stats().triangles() < full);
  }

  @Test
  void meshesCastTheShadowsOfAFrameThatDoesNotSimplify() {
    studio.camera(MIDDLE, 35, MIDDLE, 0, -30);
    double byImpostors = leafPixels(capture(studio, ChunkLevel.FULL)).getAverage();
    long few = studio.renderer.stats().treeTriangles();
    long others = studio.renderer.stats().triangles() - few;
    studio.frame.simplifies = false;
    double byMeshes = leafPixels(capture(studio, ChunkLevel.FULL)).getAverage();
    studio.frame.simplifies = true;

    long many = studio.renderer.stats().treeTriangles();
    assertTrue(many > few + 10_000, many + " against " + few);
    assertEquals(others, studio.renderer.stats().triangles() - many);
    assertEquals(1, byMeshes / byImpostors, 0.15);
  }

  @Test
  void nearTreesAreMeshesAndSway() {
    studio.camera(MIDDLE, 35, MIDDLE, 0, -30);
    capture(studio, ChunkLevel.IMPOSTOR);
    long impostors = studio.renderer.stats().triangles();
    byte[] before = capture(studio, ChunkLevel.MESH).rgba();
    assertTrue(studio.renderer.stats().triangles() > impostors + 5_000);

    studio.frame.seconds = 1;
    byte[] after = capture(studio, ChunkLevel.MESH).rgba();
    // The bottom rows hold only leaves, while the sky above has motion of its own.
    int from = before.length * 3 / 4;
    assertFalse(Arrays.equals(before, from, before.length, after, from, after.length));
  }

  @Test
  void theCanopyIsAsDenseWithAndWithoutMultisampling() {
    long single = leafPixels(capture(studio, ChunkLevel.MESH)).getSum();
    try (Studio smooth = open(4, forest)) {
      smooth.camera(MIDDLE, 120, MIDDLE + 100, 0, -50).sun(200, 40);
      assertEquals(
          1, (double) leafPixels(capture(smooth, ChunkLevel.MESH)).getSum() / single, 0.05);
    }
  }

  @Test
  void treesSinkWithAPeakThatDistantLandLeavesOut() {
    // The pillar stands between the samples of the level that is drawn from 3 km.
    Terrain pillar =
        Terrain.of(
            0, 0, 128, (x, z) -> Math.max(Math.abs(x - 544), Math.abs(z - 544)) < 30 ? 320 : 20);
    Forest crown = Scatter.plant(forest.species(), new Plain(320), 524, 524, 40, 1, 1);
    var land = Landscape.of(pillar).withForest(crown);
    try (Studio peak =
        Studio.open(Quality.LOW, 1, Scenery.empty().withLandscape(land), WIDTH, HEIGHT)) {
      for (double away : new double[] {400, 3200}) {
        // The picture spans the 30 m of sky just over the pillar's top.
        peak.camera(544, 337, 544 + away, 0, 0).sun(180, 40);
        peak.frame.view(0).verticalFov = (float) (30 / away);
        long leaves = leafPixels(capture(peak, crown, ChunkLevel.IMPOSTOR)).getCount();
        assertTrue(peak.renderer.stats().treesDrawn() > 0);
        assertEquals(away == 400, leaves > 0, leaves + " pixels of leaves from " + away + " m");
      }
    }
  }

  private static Studio open(int msaa, Forest trees) {
    return Studio.open(
        Quality.LOW,
        msaa,
        Scenery.empty(),
        WIDTH,
        HEIGHT,
        setup -> new ForestPass(setup, trees, null));
  }

  private long treesDrawn(int level) {
    capture(studio, level);
    return studio.renderer.stats().treesDrawn();
  }

  private Image capture(Studio in, int level) {
    return capture(in, forest, level);
  }

  private static Image capture(Studio in, Forest trees, int level) {
    in.frame.clear();
    for (int i = 0; i < trees.chunks().size(); i++) {
      in.frame.forestChunks.add(i, level);
    }
    return in.capture();
  }

  /** Sums up the green of the pixels that show leaves. */
  private static IntSummaryStatistics leafPixels(Image image) {
    var leaves = new IntSummaryStatistics();
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        if (image.get(x, y, 1) > image.get(x, y, 2)) {
          leaves.accept(image.get(x, y, 1));
        }
      }
    }
    return leaves;
  }

  private record Plain(double level) implements Habitat {
    @Override
    public double height(double x, double z) {
      return level;
    }

    @Override
    public double moisture(double x, double z) {
      return 1;
    }

    @Override
    public double shoreDistance(double x, double z) {
      return 1_000;
    }

    @Override
    public double fertility(double x, double z) {
      return 1;
    }
  }
}
