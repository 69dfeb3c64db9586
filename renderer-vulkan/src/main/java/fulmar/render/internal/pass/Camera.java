package fulmar.render.internal.pass;

import fulmar.render.frame.View;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An eye or a shadow cascade, as passes cull against it. Positions are camera-relative. */
public final class Camera {
  /** The planes of {@link #plane}: four sides, then near and far. */
  public static final int PLANES = 6;

  /** How many of those are sides. */
  public static final int SIDES = 4;

  /** The texels from which a shadow's filter gathers, with some to spare. */
  private static final int FILTER_TEXELS = 6;

  /** The size of {@code View} in {@code view.glsl}. */
  static final int BYTES = 128;

  private final Matrix4f viewProjection = new Matrix4f();
  private final Vector3f position = new Vector3f();
  private final Vector3f right = new Vector3f();
  private final Vector3f up = new Vector3f();
  private final Vector3f forward = new Vector3f();
  private final float[] planes = new float[(PLANES + SIDES) * 4];
  private int planesEnd = PLANES * 4;
  private float halfWidth;
  private float halfHeight;
  private float pixelSize;

  Camera() {}

  /** Returns the matrix to clip space, which has y down and depth reversed. */
  public Matrix4fc viewProjection() {
    return viewProjection;
  }

  /** Returns the eye's position, or the middle of a cascade. */
  public Vector3fc position() {
    return position;
  }

  /** Returns the direction in which it looks. */
  public Vector3fc forward() {
    return forward;
  }

  /** Returns the width of a pixel: for an eye, at one metre; for a cascade, anywhere. */
  public float pixelSize() {
    return pixelSize;
  }

  /** Returns one of a plane's a, b, c, d, where ax + by + cz + d is the distance inside it. */
  public float plane(int plane, int component) {
    return planes[plane * 4 + component];
  }

  /** Returns false if a sphere is surely out of sight. */
  public boolean seesSphere(float x, float y, float z, float radius) {
    for (int i = 0; i < planesEnd; i += 4) {
      if (planes[i] * x + planes[i + 1] * y + planes[i + 2] * z + planes[i + 3] < -radius) {
        return false;
      }
    }
    return true;
  }

  /** Returns false if a box along the world's axes is surely out of sight. */
  public boolean seesBox(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    for (int i = 0; i < planesEnd; i += 4) {
      float x = Math.max(planes[i] * minX, planes[i] * maxX);
      float y = Math.max(planes[i + 1] * minY, planes[i + 1] * maxY);
      float z = Math.max(planes[i + 2] * minZ, planes[i + 2] * maxZ);
      if (x + y + z + planes[i + 3] < 0) {
        return false;
      }
    }
    return true;
  }

  /** Becomes an eye. Depth is near / distance, so floats keep their precision to the horizon. */
  void perspective(View view, int width, int height) {
    position.set(view.offset);
    view.orientation.transform(1, 0, 0, right).normalize();
    view.orientation.transform(0, 1, 0, up).normalize();
    view.orientation.transform(0, 0, -1, forward).normalize();
    halfHeight = (float) Math.tan(view.verticalFov / 2);
    halfWidth = halfHeight * width / height;
    pixelSize = 2 * halfHeight / height;
    project(0, view.near, 1, 0);
  }

  /**
   * Becomes a cascade: a box whose depth is 1 at {@code before} metres from its centre towards the
   * light, and 0 at {@code behind} metres the other way.
   */
  void orthographic(
      Vector3fc centre, ShadowAxes axes, float radius, float before, float behind, int texels) {
    position.set(centre);
    right.set(axes.across);
    up.set(axes.along);
    axes.toLight.negate(forward);
    halfWidth = radius;
    halfHeight = radius;
    pixelSize = 2 * radius / texels;
    project(-1 / (before + behind), behind / (before + behind), 0, 1);
  }

  /**
   * Has a cascade cull what casts no shadow that an eye can see: whatever is outside a side of the
   * eye's view that the light does not come in by.
   */
  void castInto(Camera eye) {
    for (int at = 0; at < SIDES * 4; at += 4) {
      if (forward.dot(eye.planes[at], eye.planes[at + 1], eye.planes[at + 2]) <= 0) {
        System.arraycopy(eye.planes, at, planes, planesEnd, 4);
        planes[planesEnd + 3] += FILTER_TEXELS * pixelSize;
        planesEnd += 4;
      }
    }
  }

  float halfWidth() {
    return halfWidth;
  }

  float halfHeight() {
    return halfHeight;
  }

  void write(ByteBuffer target) {
    viewProjection.get(target.position(), target);
    target.position(target.position() + 16 * Float.BYTES);
    put(target, position, pixelSize);
    put(target, right, halfWidth);
    put(target, up, halfHeight);
    put(target, forward, 0);
  }

  static void put(ByteBuffer target, Vector3fc xyz, float w) {
    target.putFloat(xyz.x()).putFloat(xyz.y()).putFloat(xyz.z()).putFloat(w);
  }

  /** Clip z and w are each a slope times the distance ahead, plus a constant. */
  private void project(float zSlope, float zConstant, float wSlope, float wConstant) {
    row(0, right, 1 / halfWidth, 0);
    row(1, up, -1 / halfHeight, 0);
    row(2, forward, zSlope, zConstant);
    row(3, forward, wSlope, wConstant);
    viewProjection.determineProperties();
    planesEnd = PLANES * 4;
    findPlane(0, 1, 0, 1);
    findPlane(1, 1, 0, -1);
    findPlane(2, 1, 1, 1);
    findPlane(3, 1, 1, -1);
    findPlane(4, 1, 2, -1);
    findPlane(5, 0, 2, 1);
  }

  private void row(int row, Vector3fc axis, float scale, float constant) {
    for (int column = 0; column < 3; column++) {
      viewProjection.set(column, row, axis.get(column) * scale);
    }
    viewProjection.set(3, row, constant - axis.dot(position) * scale);
  }

  /** Gribb and Hartmann's method. An eye's far plane has no normal, and everything is inside it. */
  private void findPlane(int plane, float wFactor, int row, float sign) {
    int at = plane * 4;
    for (int column = 0; column < 4; column++) {
      planes[at + column] =
          wFactor * viewProjection.get(column, 3) + sign * viewProjection.get(column, row);
    }
    float length = Vector3f.length(planes[at], planes[at + 1], planes[at + 2]);
    for (int column = 0; column < 4 && length > 0; column++) {
      planes[at + column] /= length;
    }
  }
}
