package fulmar.render.internal.pass;

import fulmar.render.frame.Quality;
import java.nio.ByteBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Fits the shadow maps. Each covers a sphere ahead of the eye, whose size does not depend on where
 * the eye looks or how far it zooms, and moves by whole texels: so shadows' edges do not crawl.
 */
final class Cascades {
  /** The most cascades, as in {@code view.glsl}. */
  static final int MAX = 4;

  /** The first cascade's radius in metres, which takes in a light aircraft from a chase camera. */
  private static final float FIRST_RADIUS = 16;

  /** How far ahead of the eye a sphere's centre is, in radii. */
  private static final float LEAD = 0.7f;

  /** How far beyond a sphere, towards the light, things still cast into it, in metres. */
  private static final float CASTER_REACH = 2500;

  private final Camera[] cameras;
  private final float[] radii;
  private final Vector3d[] anchors;
  private final int texels;
  private final Vector3f across = new Vector3f();
  private final Vector3f along = new Vector3f();
  private final Vector3f toLight = new Vector3f();
  private final Vector3f centre = new Vector3f();
  private final Vector3d wanted = new Vector3d();

  Cascades(Quality quality) {
    int count = quality.shadowCascades();
    texels = quality.shadowSize();
    cameras = new Camera[count];
    anchors = new Vector3d[count];
    radii = new float[count];
    double growth = quality.shadowDistance() / (1 + LEAD) / FIRST_RADIUS;
    for (int i = 0; i < count; i++) {
      cameras[i] = new Camera();
      anchors[i] = new Vector3d(Double.NaN);
      radii[i] = (float) (FIRST_RADIUS * Math.pow(growth, i / (count - 1.0)));
    }
  }

  int count() {
    return cameras.length;
  }

  Camera camera(int cascade) {
    return cameras[cascade];
  }

  void fit(Vector3dc origin, Camera eye, Vector3fc light) {
    toLight.set(light);
    // Neither sun nor moon stands due north or south on the horizon, except near a pole.
    boolean polar = Math.abs(light.z()) > 0.99f;
    across.set(0, polar ? 1 : 0, polar ? 0 : 1).cross(toLight).normalize();
    toLight.cross(across, along);
    for (int i = 0; i < cameras.length; i++) {
      wanted.set(eye.forward()).mul(LEAD * radii[i]).add(eye.position()).add(origin);
      snap(anchors[i], radii[i]);
      centre.set(
          (float) (wanted.x - origin.x()),
          (float) (wanted.y - origin.y()),
          (float) (wanted.z - origin.z()));
      cameras[i].orthographic(
          centre, across, along, toLight, radii[i], radii[i] + CASTER_REACH, texels);
    }
  }

  /**
   * Moves the wanted centre to whole texels from the last one. A grid fixed to the world's origin
   * would sweep past at many texels a frame as the sun turns it, kilometres out.
   */
  private void snap(Vector3d anchor, float radius) {
    if (wanted.distance(anchor) < radius) {
      snapAlong(across, anchor, 2.0 * radius / texels);
      snapAlong(along, anchor, 2.0 * radius / texels);
    }
    anchor.set(wanted);
  }

  private void snapAlong(Vector3fc axis, Vector3d anchor, double texel) {
    double moved =
        (wanted.x - anchor.x) * axis.x()
            + (wanted.y - anchor.y) * axis.y()
            + (wanted.z - anchor.z) * axis.z();
    double excess = moved - Math.rint(moved / texel) * texel;
    wanted.sub(excess * axis.x(), excess * axis.y(), excess * axis.z());
  }

  /** Writes the light's axes, then each cascade's centre along them and its radius. */
  void write(ByteBuffer target) {
    Camera.put(target, across, texels);
    Camera.put(target, along, CASTER_REACH);
    for (int i = 0; i < MAX; i++) {
      int cascade = Math.min(i, cameras.length - 1);
      Vector3fc middle = cameras[cascade].position();
      target
          .putFloat(middle.dot(across))
          .putFloat(middle.dot(along))
          .putFloat(middle.dot(toLight))
          .putFloat(radii[cascade]);
    }
  }
}
