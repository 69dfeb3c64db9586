package fulmar.assets.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.airports.Runway;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TerrainTest {
  @Test
  void aCellIsSplitFromNorthWestToSouthEast() {
    Terrain terrain = Terrain.of(0, 0, 1, (x, z) -> x > 0 && z > 0 ? 8 : 0);
    assertEquals(4, terrain.height(4, 4));
    assertEquals(2, terrain.height(6, 2));
    assertEquals(2, terrain.height(2, 6));
  }

  @Test
  void theNormalIsThatOfTheHeights() {
    var random = new SplittableRandom(1);
    Terrain terrain = Terrain.of(100_000, -64, 16, (_, _) -> random.nextDouble(20));
    double step = 1e-5;
    for (int i = 0; i < 500; i++) {
      double x = 100_000 + random.nextDouble(127);
      double z = random.nextDouble(-64, 63);
      double here = terrain.height(x, z);
      var slope =
          new Vector3d(
              here - terrain.height(x + step, z), step, here - terrain.height(x, z + step));
      assertEquals(0, slope.normalize().distance(terrain.normal(x, z, new Vector3d())), 1e-4);
    }
  }

  @Test
  void deepSeaLiesAllAroundTheGrid() {
    Terrain terrain = Terrain.of(0, 0, 4, (_, _) -> 10);
    for (double x : new double[] {-0.01, 32, 1e12, Double.NaN}) {
      assertEquals(Terrain.SEA_FLOOR, terrain.height(x, 5));
      assertEquals(Surface.WATER, terrain.surface(x, 5));
    }
  }

  @Test
  void pavementEndsExactlyAtItsEdges() {
    var runway = new Runway(10, 20, Math.toRadians(70), 500, 30, 3, Surface.ASPHALT);
    Terrain terrain = Terrain.flat(3).paved(List.of(runway.pavement()));
    assertEquals(Surface.ASPHALT, terrain.surface(runway.xAt(499, 14.9), runway.zAt(499, 14.9)));
    assertEquals(Surface.GRASS, terrain.surface(runway.xAt(499, 15.1), runway.zAt(499, 15.1)));
    assertEquals(Surface.GRASS, terrain.surface(runway.xAt(-0.1, 0), runway.zAt(-0.1, 0)));
  }

  @Test
  void aRunwayIsNumberedByItsHeadingFromEitherEnd() {
    var north = new Runway(0, 0, Math.toRadians(3), 500, 30, 3, Surface.ASPHALT);
    assertEquals(36, north.number());
    assertEquals(18, north.reciprocal().number());
    assertEquals(500, north.reciprocal().along(0, 0), 1e-9);
  }
}
