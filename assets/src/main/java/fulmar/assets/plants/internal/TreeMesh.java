package fulmar.assets.plants.internal;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One grown tree, as separate two-sided quads with its foot at the origin.
 *
 * <p>A vertex is three groups of four floats: position and shade; normal and texture layer; u, v,
 * flutter in metres, and warmth. Shade darkens the texture, and warmth turns it towards yellow.
 */
public final class TreeMesh {
  /** The floats in one vertex. */
  public static final int VERTEX_FLOATS = 12;

  static final int SHADE = 3;
  static final int NORMAL = 4;
  static final int LAYER = 7;
  static final int UV = 8;
  static final int WARMTH = 11;

  static final int LEAF_LAYER = 0;
  static final int BARK_LAYER = 1;

  private float[] vertices = new float[VERTEX_FLOATS * 256];
  private final List<Vector3f> outline = new ArrayList<>();
  private final Vector3f pivot = new Vector3f();
  private int vertexCount;
  private float radius;
  private float top;

  TreeMesh() {}

  /** Returns the number of quads. Each is four consecutive vertices, in order around it. */
  public int quadCount() {
    return vertexCount / 4;
  }

  /** Returns a read-only view of the vertices. */
  public FloatBuffer vertices() {
    return FloatBuffer.wrap(vertices, 0, vertexCount * VERTEX_FLOATS).asReadOnlyBuffer();
  }

  /** Returns the radius of the upright cylinder about the foot that holds all that is opaque. */
  public float radius() {
    return radius;
  }

  /** Returns the height of that cylinder. */
  public float top() {
    return top;
  }

  /** Returns the middle of the crown, where the views of an impostor agree best. */
  public Vector3fc pivot() {
    return pivot;
  }

  void setPivot(float x, float y) {
    pivot.set(x, y, 0);
  }

  /** Returns points whose hull holds all that is opaque above the ground. */
  List<Vector3f> outline() {
    return outline;
  }

  float[] floats() {
    return vertices;
  }

  void leaf(
      Vector3fc at, Vector3fc normal, float u, float v, float shade, float flutter, float warmth) {
    add(at, normal, LEAF_LAYER, u, v, shade, flutter, warmth);
  }

  void bark(Vector3fc at, Vector3fc normal, float u, float v, float shade) {
    add(at, normal, BARK_LAYER, u, v, shade, 0, 0);
    include(at);
  }

  /** Grows the bounds. Leaf cards have empty corners, so their growers say what is opaque. */
  void include(Vector3fc point) {
    outline.add(new Vector3f(point.x(), Math.max(0, point.y()), point.z()));
    radius = Math.max(radius, (float) Math.sqrt(point.x() * point.x() + point.z() * point.z()));
    top = Math.max(top, point.y());
  }

  /** Stretches the tree to the given bounds, which the scatter and the collision grid rely on. */
  void fit(float newRadius, float newTop) {
    float across = Math.min(1, newRadius / radius);
    for (int at = 0; at < vertexCount * VERTEX_FLOATS; at += VERTEX_FLOATS) {
      vertices[at] *= across;
      vertices[at + 1] *= newTop / top;
      vertices[at + 2] *= across;
    }
    outline.forEach(point -> point.mul(across, newTop / top, across));
    radius *= across;
    top = newTop;
  }

  private void add(
      Vector3fc at,
      Vector3fc normal,
      int layer,
      float u,
      float v,
      float shade,
      float flutter,
      float warmth) {
    if (vertexCount * VERTEX_FLOATS == vertices.length) {
      vertices = Arrays.copyOf(vertices, vertices.length * 2);
    }
    float unit = 1 / normal.length();
    float[] vertex = {
      at.x(),
      at.y(),
      at.z(),
      shade,
      normal.x() * unit,
      normal.y() * unit,
      normal.z() * unit,
      layer,
      u,
      v,
      flutter,
      warmth
    };
    System.arraycopy(vertex, 0, vertices, vertexCount++ * VERTEX_FLOATS, VERTEX_FLOATS);
  }
}
