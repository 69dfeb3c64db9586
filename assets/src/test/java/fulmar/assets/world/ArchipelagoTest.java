package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Mods;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.text.Translations;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchipelagoTest {
  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void threeIslandsInOrderOfSizeHaveOverAHundredSquareKilometres(Landscape world) {
    var heights = world.terrain().heightSamples();
    int land = 0;
    while (heights.hasRemaining()) {
      land += heights.get() > 0 ? 1 : 0;
    }
    double aloe = world.islands().get("aloe").area();
    double bracken = world.islands().get("bracken").area();
    double cairn = world.islands().get("cairn").area();

    assertEquals(3, world.islands().size());
    assertEquals(land * Terrain.CELL * Terrain.CELL, aloe + bracken + cairn);
    assertTrue(aloe + bracken + cairn > 100e6);
    assertEquals(20e6, aloe, 2e6);
    assertTrue(bracken > 1.8 * aloe && cairn > 1.3 * bracken);
    assertTrue(world.terrain().highest() > 1200);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void theSeaBedMeetsTheOceanFloorAtTheEdgeOfTheGrid(Landscape world) {
    var heights = world.terrain().heightSamples();
    int side = world.terrain().cells() + 1;

    for (int i = 0; i < side; i++) {
      for (int index : List.of(i, i * side, i * side + side - 1, (side - 1) * side + i)) {
        assertEquals(Terrain.SEA_FLOOR, heights.get(index), 0.5);
      }
    }
  }

  @Test
  void atLeastFourOfTheFirstFiveSeedsAreSound() {
    assumeTrue(Boolean.getBoolean("fulmar.full"), "Only a full run generates them");

    assertTrue(Worlds.all().map(world -> world.getPayload().hash()).distinct().count() >= 4);
  }

  @Test
  void theWholeWorldIsTheSameOnAnotherNumberOfThreads() {
    assumeTrue(Boolean.getBoolean("fulmar.full"), "Only a full run generates it twice");

    assertEquals(
        Worlds.base().hash(), Landscape.generate(Content.load(Mods.base()).world(), 7).hash());
  }

  @Test
  void aloesCircuitHasOnlyLowGroundUnderIt() {
    Airport airport = Worlds.base().airports().get("aloe");
    Runway runway = airport.runways().getFirst();
    Terrain terrain = Worlds.base().terrain();

    for (double along = -5000; along < runway.length() + 5000; along += 20) {
      for (double out = -200; out < 4000; out += 20) {
        double across = airport.circuit().sign() * out;
        assertTrue(terrain.height(runway.xAt(along, across), runway.zAt(along, across)) < 50);
      }
    }
  }

  @Test
  void everyViewIsInTheAir() {
    Landscape world = Worlds.base();

    for (Viewpoint view : world.views().values()) {
      double ground = Math.max(world.terrain().height(view.x(), view.z()), 0);
      assertTrue(view.y() > ground + 1, view::toString);
    }
  }

  @Test
  void everyPlaceHasAName() {
    Landscape world = Worlds.base();
    Translations names = Content.load(Mods.base()).translations();

    Map.of(
            "island.",
            world.islands(),
            "airport.",
            world.airports(),
            "town.",
            world.towns(),
            "landmark.",
            world.landmarks())
        .forEach(
            (kind, places) ->
                places.ids().forEach(id -> assertTrue(names.has(kind + id), kind + id)));
  }
}
