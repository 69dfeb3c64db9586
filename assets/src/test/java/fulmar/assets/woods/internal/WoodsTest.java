package fulmar.assets.woods.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Grid;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Species;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Biome;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.terrain.Yard;
import fulmar.assets.world.Islet;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.WorldRecipe;
import fulmar.assets.world.Worlds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WoodsTest {
  /** The reach of the widest crown, in metres. */
  private static final double REACH = 20;

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void aMillionTreesStandAmongBushesRocksAndProps(Landscape world) {
    Forest forest = world.forest();
    assertTrue(forest.count(Species.Kind.TREE) >= 1_000_000, forest.count(Species.Kind.TREE) + "");
    for (var kind : Species.Kind.values()) {
      assertTrue(forest.count(kind) > 2_000, kind::toString);
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void eachIslandHasItsOwnTreesInEveryVariant(Landscape world) {
    List<Species> species = world.forest().species();
    var counts = new EnumMap<Biome, int[]>(Biome.class);
    Worlds.trees(world)
        .forEach(
            plant -> {
              // Each island has its own chill, which blends into the next one's only at sea.
              double chill = world.terrain().layer(Layer.CHILL, plant.x(), plant.z());
              Biome biome =
                  chill < 0.25 ? Biome.TROPICAL : chill < 0.75 ? Biome.TEMPERATE : Biome.BOREAL;
              assertTrue(of(world, plant).niche().biomes().contains(biome), plant::toString);
              int model = plant.species() * Species.VARIANTS + plant.variant();
              counts.computeIfAbsent(biome, _ -> new int[256])[model]++;
            });
    assertEquals(Set.of(Biome.values()), counts.keySet());
    counts.forEach(
        (biome, models) -> {
          long own =
              IntStream.range(0, species.size())
                  .filter(i -> species.get(i).kind() == Species.Kind.TREE)
                  .filter(i -> species.get(i).niche().biomes().equals(List.of(biome)))
                  .filter(
                      i ->
                          Arrays.stream(models, i * Species.VARIANTS, (i + 1) * Species.VARIANTS)
                              .allMatch(count -> count >= 100))
                  .count();
          assertTrue(own >= 4, biome + " has " + own + " trees of its own");
        });
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void nothingStandsInWaterFloatsOrIsBuried(Landscape world) {
    Worlds.trees(world)
        .forEach(
            plant -> {
              Species kind = of(world, plant);
              double ground = world.terrain().height(plant.x(), plant.z());
              double sunk =
                  kind.kind() == Species.Kind.TREE
                      ? 0
                      : 0.75 * kind.shape().height() * plant.scale();
              assertTrue(ground > 0.9, plant::toString);
              assertTrue(plant.y() < ground + 0.01, plant::toString);
              assertTrue(plant.y() > ground - sunk - 0.01, plant::toString);
            });
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void nothingStandsOnARoadARunwayOrAHardYard(Landscape world) {
    var soft = Set.of(Yard.Kind.GARDEN, Yard.Kind.GREEN, Yard.Kind.SQUARE);
    Footprints hard = footprints(world).addAll(pieces(world, _ -> true));
    world.terrain().pavements().forEach(pavement -> hard.add(Footprint.of(pavement)));
    world.yards().stream()
        .filter(yard -> !soft.contains(yard.kind()))
        .forEach(yard -> hard.add(Footprint.of(yard)));
    Worlds.trees(world)
        .forEach(plant -> assertTrue(hard.distance(plant.x(), plant.z()) > 0, plant::toString));
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void nothingGrowsThroughABuildingOrABridge(Landscape world) {
    Footprints solid = footprints(world).addAll(pieces(world, Road.Node::bridged));
    world.buildings().stream()
        .flatMap(building -> building.masses().stream())
        .forEach(b -> solid.add(Footprint.of(b.x(), b.z(), b.heading(), b.length(), b.width())));
    Worlds.trees(world)
        .forEach(
            plant -> {
              double room = solid.distance(plant.x(), plant.z());
              double reach = of(world, plant).shape().halfWidth() * plant.scale();
              assertTrue(room > 0 && room > reach - 1, plant::toString);
            });
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void nothingPassesAnAirportsCeiling(Landscape world) {
    var earthworks = new Earthworks(world.airports().values());
    Worlds.trees(world)
        .forEach(
            plant -> {
              double top = plant.y() + of(world, plant).shape().height() * plant.scale();
              assertTrue(top <= earthworks.ceiling(plant.x(), plant.z()) + 0.01, plant::toString);
            });
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void whatGrowsOnlyWildKeepsOffFieldsSnowAndTownsAndTheGroundIsDarkUnderTrees(Landscape world) {
    Terrain terrain = world.terrain();
    var shade = new DoubleSummaryStatistics();
    Worlds.trees(world)
        .filter(plant -> of(world, plant).kind().living())
        .forEach(
            plant -> {
              shade.accept(terrain.layer(Layer.CANOPY, plant.x(), plant.z()));
              if (of(world, plant).niche().planted().isEmpty()) {
                for (Layer layer : List.of(Layer.FARMED, Layer.SNOW, Layer.BUILT, Layer.CLEARED)) {
                  assertTrue(
                      terrain.layer(layer, plant.x(), plant.z()) < 0.51, () -> layer + " " + plant);
                }
              }
            });
    assertTrue(shade.getAverage() > 0.5, shade::toString);
  }

  @Test
  void moreSpeciesThanAWorldHoldsAreRefusedWithTheFix(@TempDir Path root) throws IOException {
    Species fig = Species.load(Mods.base()).get("fig");
    var _ = new Islet(root);
    var recipe =
        WorldRecipe.load(
            Mods.of(List.of(Mod.open(root))), Collections.nCopies(Forest.MAX_SPECIES + 1, fig));
    var refusal = assertThrows(UnfitWorldException.class, () -> Landscape.generate(recipe, 2));
    assertTrue(refusal.getMessage().contains("86 files under plants/"), refusal.getMessage());
  }

  private static Species of(Landscape world, Forest.Tree plant) {
    return world.forest().species().get(plant.species());
  }

  private static Footprints footprints(Landscape world) {
    Terrain terrain = world.terrain();
    return new Footprints(new Grid(terrain.originX(), terrain.originZ(), terrain.cells()), REACH);
  }

  private static List<Footprint> pieces(Landscape world, Predicate<Road.Node> wanted) {
    var pieces = new ArrayList<Footprint>();
    for (Road road : world.roads()) {
      for (int i = 1; i < road.nodes().size(); i++) {
        Road.Node from = road.nodes().get(i - 1);
        Road.Node to = road.nodes().get(i);
        if (wanted.test(from)) {
          pieces.add(Footprint.between(from.x(), from.z(), to.x(), to.z(), road.kind().width()));
        }
      }
    }
    return pieces;
  }
}
