package fulmar.render.internal.pass;

import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.ShadowFocus;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Fits the shadow maps. The first holds the frame's {@link ShadowFocus}, and the others lie ahead
 * of the eye. Their sizes do not depend on where the eye looks or how far it zooms, and they move
 * by whole texels: so shadows' edges do not crawl.
 */
final class Cascades {
  /** The most cascades, as in {@code view.glsl}. */
  static final int MAX = 4;

  /** The first cascade's radius in metres, when there is no focus. */
  private static final float FIRST_RADIUS = 16;

  /** Its radius over the focus's, which keeps all of that clear of the blend into the next. */
  private static final float FOCUS_ROOM = 1.4f;

  /** How far ahead of the eye a cascade's centre is, in radii. */
  private static final float LEAD = 0.7f;

  /**
   * How far a cascade reaches along the light, each way, in radii, as in {@code shadow.glsl}. The
   * fine ones leave the ground as the eye climbs, and then have next to nothing to draw.
   */
  private static final float DEPTH = 2;

  /** How far beyond the last cascade, towards the light, things still cast, in metres. */
  private static final float CASTER_REACH = 200;

  /** A camera that moves so many metres in a frame, or a light so many radians, has jumped. */
  private static final float JUMP_METRES = 100;

  private static final float JUMP_RADIANS = 0.05f;

  private final int texels;
  private final int stride;
  private final float lastRadius;

  /** All cascades take casters from as far towards the light, so they agree where they meet. */
  private final float reach;

  private final Camera[] cameras;
  private final float[] radii;

  /** Along the light's axes: each cascade's centre, and the way from its grid to the pivot. */
  private final Vector3d[] centres;

  private final Vector3d[] phases;

  /** The point of the world about which the grids follow the light: the ground below the eye. */
  private final Vector3d pivot = new Vector3d(Double.NaN);

  private final ShadowAxes axes = new ShadowAxes();
  private final Vector3d moved = new Vector3d();
  private final Vector3d below = new Vector3d();
  private final Vector3d inWorld = new Vector3d();
  private final Vector3f middle = new Vector3f();

  Cascades(Quality quality) {
    int count = quality.shadowCascades();
    texels = quality.shadowSize();
    // Trees' shadows are dithered with the filter's period, so maps move by that many texels.
    stride = (int) Math.round(Math.sqrt(quality.shadowTaps()));
    lastRadius = quality.shadowDistance() / (1 + LEAD);
    reach = (LEAD + DEPTH) * lastRadius + CASTER_REACH;
    cameras = new Camera[count];
    centres = new Vector3d[count];
    phases = new Vector3d[count];
    radii = new float[count];
    Arrays.setAll(cameras, _ -> new Camera());
    Arrays.setAll(centres, _ -> new Vector3d());
    Arrays.setAll(phases, _ -> new Vector3d());
  }

  int count() {
    return cameras.length;
  }

  Camera camera(int cascade) {
    return cameras[cascade];
  }

  void fit(RenderFrame frame, Camera eye, Vector3fc light) {
    ShadowFocus focus = frame.shadowFocus;
    movePivot(frame.camera, focus.groundHeight, light);
    axes.aim(light);
    axes.toLightSpace(pivot.sub(frame.camera, below));

    boolean focused = focus.radius > 0 && focus.centre.length() < lastRadius;
    float first = focused ? Math.min(FOCUS_ROOM * focus.radius, lastRadius / 2) : FIRST_RADIUS;
    float base = Math.max(first, FIRST_RADIUS);
    for (int i = 0; i < cameras.length; i++) {
      double growth = Math.pow(lastRadius / base, i / (cameras.length - 1.0));
      radii[i] = i == 0 ? first : (float) (base * growth);
      Vector3d centre = centres[i];
      if (i == 0 && focused) {
        centre.set(focus.centre);
      } else {
        centre.set(eye.forward()).mul(LEAD * radii[i]).add(eye.position());
      }
      snap(axes.toLightSpace(centre), phases[i], 2.0 * radii[i] * stride / texels);
      middle.set(axes.toWorld(inWorld.set(centre)));
      cameras[i].orthographic(
          middle, axes, radii[i], reach - (float) centre.z, DEPTH * radii[i], texels);
      cameras[i].castInto(eye);
    }
  }

  /**
   * Slides the pivot over the grids as they lay in the last frame. After a jump they start afresh,
   * so that a picture does not depend on the one before.
   */
  private void movePivot(Vector3dc camera, double groundHeight, Vector3fc light) {
    moved.set(camera.x(), groundHeight, camera.z()).sub(pivot);
    boolean steady = moved.length() < JUMP_METRES && light.distance(axes.toLight) < JUMP_RADIANS;
    axes.toLightSpace(moved);
    for (Vector3d phase : phases) {
      if (steady) {
        phase.add(moved);
      } else {
        phase.zero();
      }
    }
    pivot.set(camera.x(), groundHeight, camera.z());
  }

  private void snap(Vector3d centre, Vector3d phase, double step) {
    phase.set(offGrid(phase.x, step), offGrid(phase.y, step), 0);
    centre.x -= offGrid(centre.x - below.x + phase.x, step);
    centre.y -= offGrid(centre.y - below.y + phase.y, step);
  }

  private static double offGrid(double metres, double step) {
    return metres - Math.rint(metres / step) * step;
  }

  /** Writes the light's axes, then each cascade's centre along them and its radius. */
  void write(ByteBuffer target) {
    Camera.put(target, axes.across, texels);
    Camera.put(target, axes.along, reach);
    for (int i = 0; i < MAX; i++) {
      int cascade = Math.min(i, cameras.length - 1);
      Camera.put(target, middle.set(centres[cascade]), radii[cascade]);
    }
  }
}
