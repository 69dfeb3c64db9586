package fulmar.render.internal.pass;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class CascadesTest {
  private static final int TEXELS = Quality.HIGH.shadowSize();

  private final RenderFrame frame = new RenderFrame();
  private final FrameState state = new FrameState(Quality.HIGH);

  @ParameterizedTest
  @ValueSource(doubles = {8, 25, 50})
  void theGroundKeepsItsTexelsWhileTheSunMovesAndTheCameraFlies(double elevation) {
    var point = new Vector3d(100_150, 40, -200);
    frame.shadowFocus.groundHeight = point.y;
    int frames = 1200;
    int slips = 0;
    Vector3f last = null;
    for (int i = 0; i < frames; i++) {
      // A quarter of a degree in a second, at 60 frames a second.
      sun(100 + 0.2 * i / 60, elevation + 0.15 * i / 60);
      frame.camera.set(100_000 + 0.2 * i, 190, 0);
      state.update(frame, 100, 100);
      var relative = new Vector3f().set(new Vector3d(point).sub(frame.camera));
      Vector3f texel =
          state.cascade(2).viewProjection().transformProject(relative).mul(TEXELS / 2f);
      if (last != null) {
        double across = Math.IEEEremainder(texel.x - last.x, 1);
        slips += Math.hypot(across, Math.IEEEremainder(texel.y - last.y, 1)) > 0.005 ? 1 : 0;
      }
      last = texel;
    }
    assertTrue(slips <= 6, "the grid slipped in " + slips + " frames of " + frames);
  }

  @ParameterizedTest
  @ValueSource(floats = {6, 50})
  void theFirstCascadeHoldsTheFocusClearOfItsRimInAnyLight(float radius) {
    frame.shadowFocus.radius = radius;
    frame.shadowFocus.centre.set(0, -0.5f * radius, -2.3f * radius);
    var random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      sun(random.nextDouble(360), random.nextDouble(-1, 90));
      state.update(frame, 100, 100);
      var skin =
          new Vector3f().set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      skin.normalize(radius).add(frame.shadowFocus.centre);
      Vector3f clip = state.cascade(0).viewProjection().transformProject(skin);
      assertTrue(Math.max(Math.abs(clip.x), Math.abs(clip.y)) < 0.85f, clip::toString);
      assertTrue(clip.z > 0 && clip.z < 1, clip::toString);
    }
    assertTrue(state.cascade(0).pixelSize() < radius / 700);
  }

  @Test
  void onlyWhatCanShadeTheViewIsCast() {
    frame.camera.set(0, 100, 0);
    sun(180, 20);
    state.update(frame, 100, 100);
    assertTrue(state.cascade(2).seesSphere(0, 30, 100, 5), "behind, with the sun behind it");
    assertFalse(state.cascade(0).seesSphere(0, -100, -290, 10), "far down the light");
    sun(0, 20);
    state.update(frame, 100, 100);
    assertFalse(state.cascade(3).seesSphere(0, -80, 100, 5), "behind, with the sun ahead");
  }

  private void sun(double bearing, double elevation) {
    frame.sunDirection.set(0, 0, -1).rotateX((float) Math.toRadians(elevation));
    frame.sunDirection.rotateY((float) -Math.toRadians(bearing));
  }
}
