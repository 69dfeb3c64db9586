package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.plants.Forest;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ArchipelagoTest {
  private static final Landscape WORLD = Worlds.base();

  private final Terrain terrain = WORLD.terrain();
  private final Airport airport = WORLD.airports().get("aloe");
  private final Runway runway = airport.runways().getFirst();

  @Test
  void itHasAboutTwentySquareKilometresOfLandAndAMountain() {
    var heights = terrain.heightSamples();
    int land = 0;
    while (heights.hasRemaining()) {
      land += heights.get() > 0 ? 1 : 0;
    }
    assertEquals(20, land * Terrain.CELL * Terrain.CELL / 1e6, 2);
    assertTrue(terrain.highest() > 600);
  }

  @Test
  void theSeaBedMeetsTheOceanFloorAtTheEdgeOfTheGrid() {
    var heights = terrain.heightSamples();
    int side = terrain.cells() + 1;
    for (int i = 0; i < side; i++) {
      for (int index : List.of(i, i * side, i * side + side - 1, (side - 1) * side + i)) {
        assertEquals(Terrain.SEA_FLOOR, heights.get(index), 0.01);
      }
    }
  }

  @Test
  void allPavingIsExactlyLevel() {
    assertEquals(2200, runway.length());
    for (Pavement p : airport.pavements()) {
      var axes = new Runway(p.x(), p.z(), p.heading(), p.length(), p.width(), 0, p.surface());
      for (double along = 0.01; along < p.length(); along += 3) {
        for (double across = 0.01 - p.width() / 2; across < p.width() / 2; across += 2.99) {
          double x = axes.xAt(along, across);
          double z = axes.zAt(along, across);
          assertEquals(runway.elevation(), terrain.height(x, z));
          assertEquals(1, terrain.normal(x, z, new Vector3d()).y);
          assertEquals(Surface.ASPHALT, terrain.surface(x, z));
        }
      }
    }
  }

  @Test
  void groundAndTreesStayUnderOneInFiftyOnBothApproaches() {
    for (Runway end : List.of(runway, runway.reciprocal())) {
      for (double out = 0; out < 6000; out += 8) {
        for (double across = -60 - out / 10; across <= 60 + out / 10; across += 8) {
          double ground = terrain.height(end.xAt(-out, across), end.zAt(-out, across));
          assertTrue(ground <= end.elevation() + out / 50 + 0.01);
        }
      }
      for (Forest.Tree tree : trees()) {
        double out = -end.along(tree.x(), tree.z());
        if (out > 0 && Math.abs(end.across(tree.x(), tree.z())) < 60 + out / 10) {
          double height = WORLD.forest().species().get(tree.species()).shape().height();
          assertTrue(tree.y() + height * tree.scale() <= end.elevation() + out / 50);
        }
      }
    }
  }

  @Test
  void theCircuitHasOnlyLowGroundUnderIt() {
    for (double along = -5000; along < runway.length() + 5000; along += 20) {
      for (double out = -200; out < 4000; out += 20) {
        double across = airport.circuit().sign() * out;
        assertTrue(terrain.height(runway.xAt(along, across), runway.zAt(along, across)) < 50);
      }
    }
  }

  @Test
  void overTwoHundredThousandTreesStandOnSoilClearOfThePaving() {
    var paving = airport.pavements().stream().map(Footprint::of).toList();
    assertTrue(WORLD.forest().treeCount() > 200_000);
    double shade = 0;
    for (Forest.Tree tree : trees()) {
      assertTrue(terrain.height(tree.x(), tree.z()) > 0.9);
      assertEquals(terrain.height(tree.x(), tree.z()), tree.y(), 1.5);
      assertTrue(terrain.layer(Layer.SAND, tree.x(), tree.z()) < 0.9);
      assertTrue(paving.stream().allMatch(each -> each.distance(tree.x(), tree.z()) > 40));
      shade += terrain.layer(Layer.CANOPY, tree.x(), tree.z());
    }
    assertTrue(shade / WORLD.forest().treeCount() > 0.5);
  }

  @Test
  void buildingsStandOnLevelLandAndViewsAreInTheAir() {
    assertNotEquals(List.of(), WORLD.props());
    for (Prop prop : WORLD.props()) {
      assertTrue(prop.y() > 2);
      assertTrue(terrain.normal(prop.x(), prop.z(), new Vector3d()).y > 0.97);
    }
    for (Viewpoint view : WORLD.views().values()) {
      assertTrue(view.y() > Math.max(terrain.height(view.x(), view.z()), 0) + 1);
    }
  }

  private static List<Forest.Tree> trees() {
    var trees = new ArrayList<Forest.Tree>();
    for (Forest.Chunk chunk : WORLD.forest().chunks()) {
      for (int i = 0; i < chunk.count(); i++) {
        trees.add(WORLD.forest().tree(chunk, i));
      }
    }
    return trees;
  }
}
