package fulmar.assets.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class WavesTest {
  private final Waves waves = new Waves(1, Math.PI / 2, 46, 1.1);
  private final SplittableRandom random = new SplittableRandom(2);

  @Test
  void theHeightIsThatOfTheSurfaceTheShaderDraws() {
    for (int sample = 0; sample < 200; sample++) {
      double restX = 100_000 + random.nextDouble(500);
      double restZ = random.nextDouble(500);
      double seconds = random.nextDouble(1e5);
      double x = restX;
      double y = 0;
      double z = restZ;
      for (int i = 0; i < Waves.COUNT; i++) {
        double phase = waves.phase(i, restX, restZ, seconds);
        y += waves.amplitude(i) * Math.sin(phase);
        x += Waves.CHOP * waves.amplitude(i) * Math.cos(phase) * waves.directionX(i);
        z += Waves.CHOP * waves.amplitude(i) * Math.cos(phase) * waves.directionZ(i);
      }
      assertEquals(y, waves.height(x, z, seconds, 1), 0.003);
    }
  }

  @Test
  void theSeaHasItsSignificantHeight() {
    int samples = 5000;
    double squares = 0;
    for (int i = 0; i < samples; i++) {
      double height = waves.height(random.nextDouble(5000), random.nextDouble(5000), 0, 1);
      squares += height * height;
    }
    assertEquals(1.1, 4 * Math.sqrt(squares / samples), 0.06);
  }

  @Test
  void aSwellFromTheEastRunsWest() {
    assertEquals(-1, waves.directionX(0), 1e-9);
    assertEquals(0, waves.directionZ(0), 1e-9);
  }
}
