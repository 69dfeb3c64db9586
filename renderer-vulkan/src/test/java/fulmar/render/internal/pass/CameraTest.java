package fulmar.render.internal.pass;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

final class CameraTest {
  private final RenderFrame frame = new RenderFrame();
  private final FrameState state = new FrameState(Quality.HIGH);

  @Test
  void depthIsOneAtTheNearPlaneAndFallsTowardsZeroForEver() {
    frame.view(0).look((float) Math.PI / 2, 0);
    state.update(frame, 200, 100);
    Matrix4fc matrix = state.eye(0).viewProjection();
    assertEquals(1, matrix.transformProject(new Vector3f(frame.view(0).near, 0, 0)).z, 1e-5);
    Vector3f highToTheSouth = matrix.transformProject(new Vector3f(1e6f, 1e5f, 1e5f));
    assertTrue(highToTheSouth.z > 0 && highToTheSouth.z < 1e-6);
    assertTrue(highToTheSouth.x > 0 && highToTheSouth.y < 0, "right of and above the centre");
  }

  @Test
  void anEyeCullsWhatIsBehindOrBesideItButNothingFarAhead() {
    state.update(frame, 100, 100);
    Camera eye = state.eye(0);
    assertTrue(eye.seesSphere(0, 0, -1e7f, 1));
    assertFalse(eye.seesSphere(0, 0, 5, 1));
    assertFalse(eye.seesSphere(70, 0, -100, 10));
    assertTrue(eye.seesSphere(70, 0, -100, 20));
    assertTrue(eye.seesBox(-1e3f, -1, -20, 1e3f, 1, -10));
    assertFalse(eye.seesBox(-1, 20, -20, 1, 30, -10));
  }

  @Test
  void aFixedPointKeepsItsPlaceInAShadowTexelAsTheCameraMovesAndTurns() {
    var point = new Vector3d(100_003, 0, -5);
    float[] first = new float[state.cascadeCount()];
    for (int step = 0; step < 200; step++) {
      frame.camera.set(100_000 + 0.037 * step, 2, 0.011 * step);
      frame.view(0).look(0.01f * step, 0);
      state.update(frame, 100, 100);
      for (int cascade = 0; cascade < first.length; cascade++) {
        var relative = new Vector3f().set(new Vector3d(point).sub(frame.camera));
        float texels =
            state.cascade(cascade).viewProjection().transformProject(relative).x
                * Quality.HIGH.shadowSize()
                / 2;
        first[cascade] = step == 0 ? texels : first[cascade];
        assertEquals(0, Math.IEEEremainder(texels - first[cascade], 1), 0.01);
      }
    }
  }
}
