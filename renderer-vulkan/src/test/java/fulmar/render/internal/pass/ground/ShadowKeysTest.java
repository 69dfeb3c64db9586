package fulmar.render.internal.pass.ground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShadowKeysTest {
  private static final double FRAME = 1 / 144.0;

  private final ShadowKeys keys = new ShadowKeys();

  /** For each key frame, the light that each sixteenth of its rows was last drawn for. */
  private final float[][] drawn = new float[ShadowKeys.KEYS][16];

  private float mostWork;

  private static Vector3f light(double degrees) {
    return new Vector3f(1, 0, 0).rotateZ((float) Math.toRadians(degrees));
  }

  /** Takes a frame as {@link LandShadow} does, and returns the angle that its shadows show. */
  private double frame(double degrees) {
    if (keys.jumped(light(degrees))) {
      keys.reset(light(degrees));
      Stream.of(drawn).forEach(rows -> Arrays.fill(rows, (float) degrees));
      mostWork = 1;
    } else {
      float from = keys.advance(light(degrees));
      Vector3fc target = keys.light(keys.hidden());
      float angle = (float) Math.toDegrees(Math.atan2(target.y(), target.x()));
      Arrays.fill(drawn[keys.hidden()], (int) (16 * from), (int) (16 * keys.progress()), angle);
      mostWork = Math.max(mostWork, keys.progress() - from);
    }
    var shown = new double[16];
    for (int key = 0; key < ShadowKeys.KEYS; key++) {
      for (int row = 0; row < shown.length; row++) {
        shown[row] += keys.weight(key) * drawn[key][row];
      }
    }
    assertEquals(shown[0], shown[15], 1e-4, "All rows show the same moment.");
    return shown[0];
  }

  @ParameterizedTest
  @CsvSource({"0.25, 0.01, 0.6", "15, 0.13, 2"})
  void shadowsGlideAtTheLightsSpeedWithTheWorkSpreadOut(double speed, double work, double lag) {
    double step = speed * FRAME;
    double before = frame(5);
    mostWork = 0;
    for (int i = 1; i < 700; i++) {
      double shown = frame(5 + i * step);
      assertTrue(shown - before > -1e-4 && shown - before < 1.2 * step, "frame " + i);
      assertEquals(5 + i * step, shown, lag);
      before = shown;
    }
    assertTrue(mostWork <= work, "share of the map in a frame: " + mostWork);
  }

  @Test
  void theFirstFrameAndAJumpOfTheClockAreExact() {
    assertEquals(20, frame(20), 1e-4);
    for (int i = 0; i < 300; i++) {
      frame(20 + i * 0.002);
    }
    assertEquals(21, frame(21), 1e-4);
    assertEquals(8, frame(8), 1e-4);
  }

  @Test
  void shadowsCatchUpWithALightThatStopsAndThenCostNothing() {
    for (int i = 0; i <= 200; i++) {
      frame(20 + i * 0.1);
    }
    for (int i = 0; i < 1000; i++) {
      frame(40);
    }
    mostWork = 0;
    assertEquals(40, frame(40), 1e-4);
    assertEquals(0, mostWork);
  }
}
