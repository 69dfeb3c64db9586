package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.structures.Box;
import fulmar.assets.terrain.Biome;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Island;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BiomesTest {
  private static final double STEP = 3 * Terrain.CELL;

  /** One sample of the terrain. */
  private record Spot(Terrain terrain, double x, double z) {
    double height() {
      return terrain.height(x, z);
    }

    double slope() {
      return Math.hypot(
              terrain.height(x + 8, z) - terrain.height(x - 8, z),
              terrain.height(x, z + 8) - terrain.height(x, z - 8))
          / 16;
    }

    double get(Layer layer) {
      return terrain.layer(layer, x, z);
    }

    boolean has(Layer layer) {
      return get(layer) > 0.45;
    }
  }

  private static List<Spot> land(Landscape world, Biome biome) {
    Terrain terrain = world.terrain();
    var spots = new ArrayList<Spot>();
    for (int row = 0; row * STEP < terrain.cells() * Terrain.CELL; row++) {
      for (int column = 0; column * STEP < terrain.cells() * Terrain.CELL; column++) {
        double x = terrain.originX() + column * STEP;
        double z = terrain.originZ() + row * STEP;
        if (terrain.height(x, z) > 0
            && Math.abs(terrain.layer(Layer.CHILL, x, z) - biome.chill()) < 0.02) {
          spots.add(new Spot(terrain, x, z));
        }
      }
    }
    return spots;
  }

  private static double share(List<Spot> spots, Predicate<Spot> among, Layer layer) {
    return spots.stream()
        .filter(among)
        .mapToInt(spot -> spot.has(layer) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void eachIslandHasItsBiomesChillAndTheSeaBetweenHasNoStep(Landscape world) {
    for (Island island : world.islands().values()) {
      assertEquals(
          island.area(), land(world, island.biome()).size() * STEP * STEP, 0.02 * island.area());
      for (Island other : world.islands().values()) {
        double before = island.biome().chill();
        for (double share = 0; share < 1; share += 0.001) {
          double chill =
              world
                  .terrain()
                  .layer(
                      Layer.CHILL,
                      mix(island.x(), other.x(), share),
                      mix(island.z(), other.z(), share));
          assertEquals(before, chill, 0.03);
          before = chill;
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void aloeIsJungleWithNoHeathOrSnow(Landscape world) {
    List<Spot> aloe = land(world, Biome.TROPICAL);
    assertTrue(aloe.stream().allMatch(spot -> spot.get(Layer.HEATH) + spot.get(Layer.SNOW) == 0));
    assertTrue(share(aloe, _ -> true, Layer.CANOPY) > 0.35);
    assertEquals(0.04, share(aloe, _ -> true, Layer.FARMED), 0.035);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void brackenHasFieldsOnItsPlainsWoodsOnItsSlopesAndMoorOnTop(Landscape world) {
    List<Spot> bracken = land(world, Biome.TEMPERATE);
    assertTrue(share(bracken, spot -> spot.slope() < 0.15, Layer.FARMED) > 0.4);
    assertTrue(
        share(bracken, spot -> spot.slope() > 0.35 && spot.height() < 250, Layer.CANOPY) > 0.35);
    assertTrue(share(bracken, spot -> spot.height() > 450, Layer.HEATH) > 0.8);
    assertTrue(bracken.stream().allMatch(spot -> spot.get(Layer.SNOW) == 0));
    // Inland and low down, only the canyon has walls.
    assertTrue(
        share(
                bracken,
                spot -> spot.slope() > 2 && spot.height() > 90 && spot.height() < 200,
                Layer.SANDSTONE)
            > 0.6);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void cairnHasForestThenHeathThenSnowWithRockShowingThrough(Landscape world) {
    List<Spot> cairn = land(world, Biome.BOREAL);
    assertTrue(share(cairn, spot -> spot.height() < 300, Layer.CANOPY) > 0.3);
    assertTrue(share(cairn, spot -> spot.height() > 600 && spot.height() < 700, Layer.HEATH) > 0.7);
    assertTrue(cairn.stream().noneMatch(spot -> spot.has(Layer.SNOW) && spot.height() < 520));
    assertTrue(share(cairn, spot -> spot.height() > 1000 && spot.slope() < 0.8, Layer.SNOW) > 0.8);
    assertTrue(share(cairn, spot -> spot.height() > 1000 && spot.slope() > 1.8, Layer.ROCK) > 0.6);
    assertEquals(0.05, share(cairn, _ -> true, Layer.FARMED), 0.04);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void snowLiesLowerOnShadedSlopesThanOnSunnyOnes(Landscape world) {
    List<Spot> atTheLine =
        land(world, Biome.BOREAL).stream()
            .filter(spot -> Math.abs(spot.height() - 750) < 60 && spot.slope() < 1.1)
            .toList();
    Terrain terrain = world.terrain();
    double shaded =
        share(
            atTheLine, spot -> terrain.height(spot.x, spot.z + 16) > spot.height() + 6, Layer.SNOW);
    double sunny =
        share(
            atTheLine, spot -> terrain.height(spot.x, spot.z - 16) > spot.height() + 6, Layer.SNOW);
    assertTrue(shaded > sunny + 0.2, shaded + " against " + sunny);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void theSnowStripLiesInFullSnowAndTheOtherMainRunwaysInMownGrass(Landscape world) {
    for (String airport : List.of("snowcap", "aloe", "bracken", "cairn")) {
      Runway runway = world.airports().get(airport).runways().getFirst();
      Layer wanted = airport.equals("snowcap") ? Layer.SNOW : Layer.CLEARED;
      for (double along = 0; along < runway.length(); along += 20) {
        for (int side = -1; side <= 1; side++) {
          double across = side * (runway.width() / 2 + 8);
          double value =
              world.terrain().layer(wanted, runway.xAt(along, across), runway.zAt(along, across));
          assertTrue(value > 0.9, airport + " at " + along + ": " + value);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noFieldIsSteepWetMownOrBuiltOn(Landscape world) {
    Terrain terrain = world.terrain();
    ByteBuffer farmed = terrain.layerSamples(Layer.FARMED);
    int side = terrain.cells() + 1;
    var crops = EnumSet.noneOf(Crop.class);
    for (int at = 0; at < farmed.limit(); at++) {
      if (farmed.get(at) != 0) {
        int row = at / side;
        var spot =
            new Spot(
                terrain,
                terrain.originX() + at % side * Terrain.CELL,
                terrain.originZ() + row * Terrain.CELL);
        assertTrue(
            spot.height() > 1 && spot.slope() < 0.38 && spot.get(Layer.CLEARED) == 0,
            spot::toString);
        crops.add(Crop.at(terrain, spot.x, spot.z));
      }
    }
    assertEquals(EnumSet.complementOf(EnumSet.of(Crop.NONE)), crops);
    for (Building building : world.buildings()) {
      Box mass = building.masses().getFirst();
      assertEquals(Crop.NONE, Crop.at(terrain, mass.x(), mass.z()));
      assertTrue(terrain.layer(Layer.BUILT, mass.x(), mass.z()) > 0.4, mass::toString);
    }
  }
}
