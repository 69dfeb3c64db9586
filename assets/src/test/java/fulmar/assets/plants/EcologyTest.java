package fulmar.assets.plants;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.terrain.Biome;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EcologyTest {
  private static final Slope FELL = new Slope(Biome.BOREAL, 0.6, 1);
  private static final Forest FOREST = FELL.forest(1150, List.of());
  private static final List<Forest.Tree> PLANTS = Hill.trees(FOREST);

  @Test
  void treesThinAndShrinkToARaggedLine() {
    var low = heights(10, 130);
    var high = heights(Slope.TREE_LINE - 70, Slope.TREE_LINE + 50);
    assertTrue(high.getCount() > 100 && high.getCount() < 0.5 * low.getCount(), high + " " + low);
    assertTrue(high.getAverage() < 0.65 * low.getAverage(), high + " " + low);
    assertEquals(0, heights(Slope.TREE_LINE + 190, 1000).getCount());

    // The height of the top few trees in each strip up the slope.
    var lines =
        trees()
            .collect(Collectors.groupingBy(tree -> Math.floorDiv((int) tree.z(), 60)))
            .values()
            .stream()
            .filter(strip -> strip.size() > 300)
            .mapToDouble(s -> s.stream().mapToDouble(t -> -t.y()).sorted().toArray()[30])
            .summaryStatistics();
    assertTrue(lines.getMax() - lines.getMin() > 40, lines::toString);
  }

  @Test
  void screeHasOnlyRocksAndTheirDownhillSidesAreInTheGround() {
    int[] onScree =
        IntStream.range(0, PLANTS.size()).filter(i -> PLANTS.get(i).z() < -301).toArray();
    assertTrue(onScree.length > 500);
    for (int index : onScree) {
      var rock = PLANTS.get(index);
      double tilt = (byte) FOREST.packedTrees().get(index * Forest.TREE_WORDS) / 100.0;
      assertTrue(tilt > 0.2 && tilt < FELL.gradient(), "tilted by " + tilt);
      var shape = Slope.of(rock).shape();
      assertEquals(Species.Kind.ROCK, shape.form().kind());
      double downhill = rock.x() - 0.6 * shape.reach() * rock.scale();
      double underside = rock.y() + tilt * (downhill - rock.x());
      assertTrue(underside <= FELL.height(downhill, rock.z()), rock::toString);
      assertTrue(rock.y() + shape.height() * rock.scale() > FELL.height(rock.x(), rock.z()));
    }
  }

  @Test
  void crownsReachOnlyALittleOverARoadAndNothingStandsOnIt() {
    for (var plant : PLANTS) {
      double room = FELL.groundRoom(plant.x(), plant.z());
      double reach = Slope.of(plant).shape().halfWidth() * plant.scale();
      double overhang = Slope.of(plant).kind() == Species.Kind.TREE ? 3 : 0;
      assertTrue(room > 0 && reach <= room + overhang + 0.003, plant::toString);
    }
  }

  @ParameterizedTest
  @EnumSource(Biome.class)
  void onlyABiomesOwnSpeciesGrowInIt(Biome biome) {
    var plants = new Slope(biome, 0.1, 1).sow(380, List.of());
    assertTrue(plants.size() > 1000);
    plants.forEach(each -> assertTrue(Slope.of(each).niche().biomes().contains(biome)));
  }

  private static Stream<Forest.Tree> trees() {
    return PLANTS.stream().filter(each -> Slope.of(each).kind() == Species.Kind.TREE);
  }

  private static DoubleSummaryStatistics heights(double from, double to) {
    return trees()
        .filter(tree -> tree.y() >= from && tree.y() < to)
        .mapToDouble(tree -> Slope.of(tree).shape().height() * tree.scale())
        .summaryStatistics();
  }
}
