package fulmar.systems.flight.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SkylineTest {
  @Test
  void clutterEndsAtItsHeightAboveTheCeilingEverywhere() {
    Terrain hills = Terrain.of(-900, -700, 230, (x, z) -> 400 * Math.sin(x / 310) + z / 5);
    var skyline = new Skyline(hills, new SolidGrid(List.of(), List.of()));
    var random = new SplittableRandom(1);
    for (int i = 0; i < 20_000; i++) {
      double x = random.nextDouble(-1500, 1500);
      double z = random.nextDouble(-1500, 1500);
      double above = random.nextDouble(-5, 5);
      double y = skyline.ceiling(x, z) + Skyline.CLUTTER + above;

      assertEquals(above < 0, skyline.isAmongClutter(x, y, z));
    }
  }
}
