package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Terrain;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratorTest {
  @TempDir Path folder;

  @Test
  void anyNumberOfThreadsMakesTheSameWorld() throws IOException {
    WorldRecipe recipe = new Islet(folder).recipe();
    Landscape alone = Landscape.generate(recipe, 1);
    assertTrue(alone.forest().treeCount() > 1000);
    assertEquals(alone.hash(), Landscape.generate(recipe, 2).hash());
    assertEquals(alone.hash(), Landscape.generate(recipe, 7).hash());
  }

  @Test
  void anotherSeedMakesOtherLand() throws IOException {
    var islet = new Islet(folder);
    Terrain first = Landscape.generate(islet.recipe(), 2).terrain();
    islet.edit("world.toml", "seed = 7", "seed = 8");
    Terrain second = Landscape.generate(islet.recipe(), 2).terrain();
    assertNotEquals(first.heightSamples(), second.heightSamples());
  }

  @Test
  void anIslandKeepsItsShapeWhenTheGridGrows() throws IOException {
    var islet = new Islet(folder);
    Terrain small = Landscape.generate(islet.recipe(), 2).terrain();
    islet.edit("world.toml", "[-1600, -1600]", "[-1608, -2400]").edit("world.toml", "3200", "4000");
    Terrain large = Landscape.generate(islet.recipe(), 2).terrain();
    for (int x = -1500; x < 1500; x += 37) {
      for (int z = -1500; z < 1500; z += 41) {
        assertEquals(small.height(x, z), large.height(x, z));
      }
    }
  }

  @Test
  void aRunwayOnAHillsideIsStillLevel() throws IOException {
    Landscape landscape = Landscape.generate(new Islet(folder).recipe(), 2);
    Runway runway = landscape.airports().get(0).runways().getFirst();
    for (double along = 0; along <= runway.length(); along += 2.5) {
      for (double across = -10; across <= 10; across += 2.5) {
        double ground =
            landscape.terrain().height(runway.xAt(along, across), runway.zAt(along, across));
        assertEquals(runway.elevation(), ground);
      }
    }
  }
}
