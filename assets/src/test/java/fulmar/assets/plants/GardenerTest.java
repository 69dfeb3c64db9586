package fulmar.assets.plants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.internal.Workers;
import fulmar.assets.terrain.Biome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GardenerTest {
  private static final double SIZE = 500;

  private final Slope farm = new Slope(Biome.TEMPERATE, 0.05, 0);

  @ParameterizedTest
  @EnumSource(Biome.class)
  void everyBiomeHasASpeciesForEveryPurpose(Biome biome) {
    for (var kind : Planting.Kind.values()) {
      var grown = new Slope(biome, 0, 0).sow(SIZE, row(kind, 50, 50, 4, 0, 5));
      assertEquals(5, grown.size(), kind::toString);
      for (var plant : grown) {
        assertTrue(Slope.of(plant).niche().biomes().contains(biome));
        assertTrue(Slope.of(plant).niche().planted().containsKey(kind));
      }
    }
  }

  @Test
  void aHedgeLiesAlongItsLineWithNoGapsEvenBesideATreeOrAcrossChunks() {
    var plantings = row(Planting.Kind.HEDGE, 100, 20, 2.56, 1.92, 100);
    plantings.add(50, new Planting(Planting.Kind.FIELD_TREE, 226, 118));
    var pieces = farm.sow(SIZE, plantings).stream().filter(GardenerTest::isHedge).toList();
    assertEquals(100, pieces.size());
    for (var piece : pieces) {
      assertEquals(1, Math.abs(0.8 * Math.cos(piece.yaw()) - 0.6 * Math.sin(piece.yaw())), 0.001);
      assertTrue(2 * Slope.of(piece).shape().reach() * piece.scale() > 1.25 * 3.2);
    }
  }

  @Test
  void aHedgeStopsShortOfARoadThatItCrosses() {
    var pieces = farm.sow(SIZE, row(Planting.Kind.HEDGE, 100, -48, 0, 3.2, 31));
    assertTrue(pieces.size() > 22);
    for (var piece : pieces) {
      double end = Math.abs(piece.z()) - Slope.of(piece).shape().reach() * piece.scale();
      assertTrue(end > Slope.ROAD_HALF_WIDTH, piece::toString);
    }
  }

  @Test
  void aStreetIsOfOneSpeciesAndGardensAreOfMany() {
    var street = farm.sow(SIZE, row(Planting.Kind.STREET_TREE, 10, 5, 12, 0, 40));
    assertEquals(40, street.size());
    assertEquals(1, street.stream().map(Forest.Tree::species).distinct().count());
    var gardens = farm.sow(SIZE, row(Planting.Kind.GARDEN_TREE, 10, 50, 12, 0, 40));
    assertTrue(gardens.stream().map(Forest.Tree::species).distinct().count() > 3);
  }

  @Test
  void plantingsOnARoadOutsideTheWorldOrWithNoSpeciesAreLeftOut() {
    assertEquals(List.of(), farm.sow(SIZE, row(Planting.Kind.STREET_TREE, 10, 3, 12, 0, 5)));
    assertEquals(List.of(), farm.sow(SIZE, row(Planting.Kind.FIELD_TREE, -9, 50, 900, 0, 2)));
    try (var workers = new Workers(1)) {
      var hedge = row(Planting.Kind.HEDGE, 10, 50, 3, 0, 5);
      assertEquals(0, new Scatter(List.of(), farm, 1).sow(0, 0, 99, hedge, workers).treeCount());
    }
  }

  private static boolean isHedge(Forest.Tree plant) {
    return Slope.of(plant).shape().form() == Species.Form.HEDGE;
  }

  private static List<Planting> row(
      Planting.Kind kind, double x, double z, double east, double south, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> new Planting(kind, x + i * east, z + i * south))
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
