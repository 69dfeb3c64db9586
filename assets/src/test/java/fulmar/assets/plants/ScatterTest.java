package fulmar.assets.plants;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ScatterTest {
  private final Hill hill = new Hill();
  private final Forest forest = Hill.plant(1, 2);
  private final List<Forest.Tree> trees = Hill.trees(forest);

  @Test
  void theSeedAloneDecidesTheForest() {
    assertEquals(forest.packedTrees(), Hill.plant(1, 1).packedTrees());
    assertEquals(forest.chunks(), Hill.plant(1, 7).chunks());
    assertNotEquals(forest.packedTrees(), Hill.plant(2, 2).packedTrees());
  }

  @Test
  void treesStandOnDryGroundOffTheStripAndUnderTheCeiling() {
    assertTrue(trees.size() > 10_000);
    for (var tree : trees) {
      double ground = hill.height(tree.x(), tree.z());
      if (Hill.SPECIES.get(tree.species()).kind() == Species.Kind.TREE) {
        assertEquals(ground, tree.y(), 0.001);
      } else {
        assertTrue(tree.y() <= ground && top(tree) > ground, tree::toString);
      }
      assertTrue(ground > 0.999, tree::toString);
      assertTrue(Math.abs(tree.z() - 300) > Hill.STRIP_HALF_WIDTH - 0.001, tree::toString);
      assertTrue(top(tree) <= hill.ceiling(tree.x(), tree.z()) + 0.001, tree::toString);
    }
  }

  @Test
  void everyVariantOfEverySpeciesGrowsAndKeepsToItsNiche() {
    var models = new HashSet<Integer>();
    for (var tree : trees) {
      var niche = Hill.SPECIES.get(tree.species()).niche();
      double shore = hill.shoreDistance(tree.x(), tree.z());
      assertTrue(shore >= niche.shore().min() && shore <= niche.shore().max(), tree::toString);
      assertTrue(tree.y() <= niche.altitude().max(), tree::toString);
      assertTrue(hill.moisture(tree.x(), tree.z()) >= niche.moisture().min(), tree::toString);
      assertTrue(shore < 623, () -> "On the crag: " + tree);
      models.add(tree.species() * Species.VARIANTS + tree.variant());
    }
    assertEquals(Hill.SPECIES.size() * Species.VARIANTS, models.size());
  }

  @Test
  void theCanopyClosesOverWetGroundAndStaysOpenOverDry() {
    byte[] cover = Canopy.cover(forest, -800, -800, 8, 200);
    assertTrue(meanCover(cover, -500) > 0.8, "wet: " + meanCover(cover, -500));
    assertTrue(meanCover(cover, 200) < 0.3, "dry: " + meanCover(cover, 200));
  }

  @Test
  void theCanopyIsTheSameWhenItIsShadedInBands() {
    var grid = new Grid(-800, -800, 199);
    try (var workers = new Workers(2)) {
      assertArrayEquals(
          Canopy.cover(forest, -800, -800, 8, 200), Canopy.cover(forest, grid, workers).values);
    }
  }

  @Test
  void treesAreCountedApartFromBushes() {
    long bushes = trees.stream().filter(tree -> tree.species() == Hill.SPECIES.size() - 1).count();
    assertEquals(bushes, forest.count(Species.Kind.BUSH));
    assertEquals(trees.size() - bushes, forest.count(Species.Kind.TREE));
    assertEquals(0, forest.count(Species.Kind.ROCK));
  }

  @Test
  void neighboursAreOfOneSpeciesFarMoreOftenThanByChance() {
    // A band of even wetness and distance to the shore, so that only stands can sort the species.
    var band =
        trees.stream()
            .filter(t -> t.x() < 0 && Math.abs(hill.shoreDistance(t.x(), t.z()) - 200) < 60)
            .toList();
    var plots = new HashMap<List<Long>, Integer>();
    int pairs = 0;
    int alike = 0;
    for (var tree : band) {
      var plot = List.of(Math.round(tree.x() / 20), Math.round(tree.z() / 20));
      Integer neighbour = plots.put(plot, tree.species());
      pairs += neighbour == null ? 0 : 1;
      alike += neighbour != null && neighbour == tree.species() ? 1 : 0;
    }
    Map<Integer, Long> counts =
        band.stream().collect(Collectors.groupingBy(Forest.Tree::species, Collectors.counting()));
    double chance =
        counts.values().stream().mapToDouble(n -> Math.pow((double) n / band.size(), 2)).sum();
    assertTrue(alike > 1.5 * chance * pairs, alike + " of " + pairs + ", by chance " + chance);
  }

  @Test
  void chunksHoldTheirCrowns() {
    for (var chunk : forest.chunks()) {
      for (int i = 0; i < chunk.count(); i++) {
        var tree = forest.tree(chunk, i);
        double crown = Hill.SPECIES.get(tree.species()).shape().crownRadius() * tree.scale();
        double out = Math.hypot(tree.x() - chunk.x(), tree.z() - chunk.z());
        assertTrue(out + crown <= chunk.radius() + 0.001);
        assertTrue(top(tree) <= chunk.y() + chunk.halfHeight() + 0.001);
        assertTrue(tree.y() >= chunk.y() - chunk.halfHeight() - 0.001);
      }
    }
  }

  @Test
  void thinningKeepsThatShareOfTheSameTrees() {
    var kept = Hill.trees(forest.thinned(0.1));
    assertEquals(0.1, (double) kept.size() / trees.size(), 0.01);
    assertTrue(new HashSet<>(trees).containsAll(kept));
    assertEquals(forest.packedTrees(), forest.thinned(1).packedTrees());
    assertEquals(List.of(), forest.thinned(0).chunks());
    assertThrows(IllegalArgumentException.class, () -> forest.thinned(Double.NaN));
  }

  @Test
  void aStoredForestComesBackAndADamagedOneIsRefused() {
    var bytes = ByteBuffer.allocate(forest.byteSize());
    forest.write(bytes);
    assertEquals(0, bytes.remaining());
    assertEquals(trees, Hill.trees(Forest.read(bytes.flip(), Hill.SPECIES)));

    var fewer = Hill.SPECIES.subList(0, 1);
    assertThrows(IllegalArgumentException.class, () -> Forest.read(bytes.rewind(), fewer));
    var cut = bytes.rewind().limit(forest.byteSize() - 1);
    assertThrows(IllegalArgumentException.class, () -> Forest.read(cut, Hill.SPECIES));
  }

  private static double top(Forest.Tree tree) {
    return tree.y() + Hill.SPECIES.get(tree.species()).shape().height() * tree.scale();
  }

  /** Averages a box 300 m wide and 400 m deep across the island's middle. */
  private static double meanCover(byte[] cover, int west) {
    double sum = 0;
    for (int row = 75; row < 125; row++) {
      for (int column = 0; column < 37; column++) {
        sum += Byte.toUnsignedInt(cover[row * 200 + (west + 800) / 8 + column]) / 255.0;
      }
    }
    return sum / (50 * 37);
  }
}
