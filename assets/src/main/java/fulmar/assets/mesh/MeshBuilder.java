package fulmar.assets.mesh;

import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Gathers vertices, triangles and simple solids into a {@link Mesh}. The colour, occlusion and
 * transform that were last set apply to whatever is added next.
 *
 * {@snippet :
 * Mesh ring = new MeshBuilder().color(Color.srgb(0xffb400)).torus(12, 0.6f, 48, 12).build();
 * }
 */
public final class MeshBuilder {
  private float[] positions = new float[3 * 64];
  private float[] normals = new float[3 * 64];
  private float[] uvs = new float[2 * 64];
  private float[] colors = new float[4 * 64];
  private int[] indices = new int[3 * 64];
  private int vertexCount;
  private int indexCount;

  private final Matrix4f transform = new Matrix4f();
  private final Matrix3f normalTransform = new Matrix3f();
  private final Vector3f scratch = new Vector3f();
  private boolean mirrored;
  private Color color = Color.WHITE;
  private float occlusion = 1;

  /** An empty builder: white, unoccluded and untransformed. */
  public MeshBuilder() {}

  /** Sets the colour of later vertices. */
  public MeshBuilder color(Color newColor) {
    color = newColor;
    return this;
  }

  /** Sets the fraction of the sky's light that reaches later vertices: 1 in the open. */
  public MeshBuilder occlusion(float skyFraction) {
    occlusion = skyFraction;
    return this;
  }

  /** Places later vertices. Triangles added under a mirroring transform still face outwards. */
  public MeshBuilder transform(Matrix4fc placement) {
    transform.set(placement);
    transform.normal(normalTransform);
    mirrored = transform.determinant3x3() < 0;
    return this;
  }

  /** The number of vertices so far, which is the index of the next one. */
  public int vertexCount() {
    return vertexCount;
  }

  /** Adds a vertex and returns its index. The normal may have any length but zero. */
  public int vertex(float x, float y, float z, float nx, float ny, float nz, float u, float v) {
    if (vertexCount * 3 == positions.length) {
      positions = Arrays.copyOf(positions, positions.length * 2);
      normals = Arrays.copyOf(normals, normals.length * 2);
      uvs = Arrays.copyOf(uvs, uvs.length * 2);
      colors = Arrays.copyOf(colors, colors.length * 2);
    }
    store(transform.transformPosition(x, y, z, scratch), positions);
    store(normalTransform.transform(nx, ny, nz, scratch).normalize(), normals);
    uvs[vertexCount * 2] = u;
    uvs[vertexCount * 2 + 1] = v;
    colors[vertexCount * 4] = color.red();
    colors[vertexCount * 4 + 1] = color.green();
    colors[vertexCount * 4 + 2] = color.blue();
    colors[vertexCount * 4 + 3] = occlusion;
    return vertexCount++;
  }

  /** Adds a vertex and returns its index. */
  public int vertex(Vector3fc at, Vector3fc normal, float u, float v) {
    return vertex(at.x(), at.y(), at.z(), normal.x(), normal.y(), normal.z(), u, v);
  }

  /** Joins three vertices, counter-clockwise seen from outside. */
  public MeshBuilder triangle(int a, int b, int c) {
    if (indexCount == indices.length) {
      indices = Arrays.copyOf(indices, indices.length * 2);
    }
    indices[indexCount++] = a;
    indices[indexCount++] = mirrored ? c : b;
    indices[indexCount++] = mirrored ? b : c;
    return this;
  }

  /** Joins four vertices, counter-clockwise seen from outside. */
  public MeshBuilder quad(int a, int b, int c, int d) {
    return triangle(a, b, c).triangle(a, c, d);
  }

  /** Adds a flat convex face, its corners counter-clockwise seen from outside. */
  public MeshBuilder face(Vector3fc... corners) {
    Vector3f normal = new Vector3f();
    for (int i = 2; i < corners.length; i++) {
      Vector3f edge = corners[i - 1].sub(corners[0], new Vector3f());
      normal.add(edge.cross(corners[i].sub(corners[0], new Vector3f())));
    }
    if (normal.lengthSquared() == 0) {
      return this;
    }
    int first = vertexCount;
    for (Vector3fc corner : corners) {
      vertex(corner, normal, 0, 0);
    }
    for (int i = 2; i < corners.length; i++) {
      triangle(first, first + i - 1, first + i);
    }
    return this;
  }

  /** Adds a box between its lowest and highest corners. */
  public MeshBuilder box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    Solids.box(this, new Vector3f(minX, minY, minZ), new Vector3f(maxX, maxY, maxZ));
    return this;
  }

  /** Adds a closed cylinder or cone between two points, with a radius at each. */
  public MeshBuilder cylinder(
      Vector3fc from, float fromRadius, Vector3fc to, float toRadius, int sides) {
    Solids.cylinder(this, from, fromRadius, to, toRadius, sides);
    return this;
  }

  /** Adds a ball with this many sides around its equator. */
  public MeshBuilder sphere(Vector3fc centre, float radius, int sides) {
    Solids.sphere(this, centre, radius, sides);
    return this;
  }

  /** Adds a ring around the z axis, to be flown through. */
  public MeshBuilder torus(float radius, float tubeRadius, int segments, int sides) {
    Solids.torus(this, radius, tubeRadius, segments, sides);
    return this;
  }

  /** Adds a whole mesh, multiplying its colours and occlusion by the current ones. */
  public MeshBuilder add(Mesh mesh) {
    int first = vertexCount;
    float[] p = mesh.positions();
    float[] n = mesh.normals();
    float[] uv = mesh.uvs();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      int at = i * 3;
      vertex(p[at], p[at + 1], p[at + 2], n[at], n[at + 1], n[at + 2], uv[i * 2], uv[i * 2 + 1]);
      for (int c = 0; c < 4; c++) {
        colors[(first + i) * 4 + c] *= mesh.colors()[i * 4 + c];
      }
    }
    int[] corners = mesh.indices();
    for (int i = 0; i < corners.length; i += 3) {
      triangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
    }
    return this;
  }

  /** A mesh of everything added so far. */
  public Mesh build() {
    return new Mesh(
        Arrays.copyOf(positions, vertexCount * 3),
        Arrays.copyOf(normals, vertexCount * 3),
        Arrays.copyOf(uvs, vertexCount * 2),
        Arrays.copyOf(colors, vertexCount * 4),
        Arrays.copyOf(indices, indexCount));
  }

  private void store(Vector3f value, float[] into) {
    into[vertexCount * 3] = value.x;
    into[vertexCount * 3 + 1] = value.y;
    into[vertexCount * 3 + 2] = value.z;
  }
}
