package fulmar.assets.mesh;

/**
 * Indexed triangles in plain arrays. The arrays are shared, not copied: do not change them.
 *
 * @see MeshBuilder
 */
public final class Mesh {
  private final float[] positions;
  private final float[] normals;
  private final float[] uvs;
  private final float[] colors;
  private final int[] indices;

  /** Wraps arrays laid out as the accessors describe, and checks that they agree. */
  public Mesh(float[] positions, float[] normals, float[] uvs, float[] colors, int[] indices) {
    int vertices = positions.length / 3;
    requireLength("positions", positions.length, vertices * 3);
    requireLength("normals", normals.length, vertices * 3);
    requireLength("uvs", uvs.length, vertices * 2);
    requireLength("colors", colors.length, vertices * 4);
    requireLength("indices", indices.length, indices.length / 3 * 3);
    for (int index : indices) {
      if (index < 0 || index >= vertices) {
        throw new IllegalArgumentException(
            "A triangle uses vertex " + index + ", but the mesh has " + vertices + " vertices");
      }
    }
    this.positions = positions;
    this.normals = normals;
    this.uvs = uvs;
    this.colors = colors;
    this.indices = indices;
  }

  /** Each vertex's x, y and z, in metres. */
  public float[] positions() {
    return positions;
  }

  /** Each vertex's unit normal. */
  public float[] normals() {
    return normals;
  }

  /** Each vertex's two surface coordinates. */
  public float[] uvs() {
    return uvs;
  }

  /**
   * Each vertex's red, green and blue, then the fraction of the sky's light that reaches it. With a
   * material that is not opaque, that fourth number multiplies the opacity instead.
   */
  public float[] colors() {
    return colors;
  }

  /** Three vertices for each triangle, counter-clockwise seen from outside. */
  public int[] indices() {
    return indices;
  }

  /** The number of vertices. */
  public int vertexCount() {
    return positions.length / 3;
  }

  /** The number of triangles. */
  public int triangleCount() {
    return indices.length / 3;
  }

  /** The distance from the origin to the farthest vertex. */
  public float radius() {
    float farthest = 0;
    for (int i = 0; i < positions.length; i += 3) {
      float x = positions[i];
      float y = positions[i + 1];
      float z = positions[i + 2];
      farthest = Math.max(farthest, x * x + y * y + z * z);
    }
    return (float) Math.sqrt(farthest);
  }

  private static void requireLength(String array, int length, int expected) {
    if (length != expected) {
      throw new IllegalArgumentException(
          "The mesh's " + array + " should hold " + expected + " numbers, not " + length);
    }
  }
}
