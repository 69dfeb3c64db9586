package fulmar.assets.aircraft.loft;

import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/**
 * Bakes how much of the sky each vertex sees, by drawing the model's depth from many directions.
 * That is far quicker than casting rays, and fine enough for a value that is only known at
 * vertices.
 */
final class Occlusion {
  /** Directions on the right-hand half of the sphere; each has a twin on the left. */
  private static final int DIRECTIONS = 20;

  private static final int SOFTENINGS = 2;
  private static final int TEXELS = 288;
  private static final float GOLDEN_ANGLE = 2.3999631f;

  /** How far, in texels, a vertex steps off its surface so as not to shade itself. */
  private static final float LIFT = 1.3f;

  /** The light that reaches a closed corner by bouncing off paint. */
  private static final float BOUNCE = 0.22f;

  private final Mesh solid;
  private final float texelsPerMetre;
  private final float[] depth = new float[TEXELS * TEXELS];
  private final float[] projected;

  /** The vertices in texels, stepped off their surfaces. */
  private final float[] lifted;

  private final float[] seen;
  private final float[] possible;

  private Occlusion(Mesh solid) {
    this.solid = solid;
    texelsPerMetre = (TEXELS / 2f - 2 * LIFT) / solid.radius();
    projected = new float[solid.positions().length];
    lifted = new float[projected.length];
    for (int at = 0; at < lifted.length; at++) {
      lifted[at] = solid.positions()[at] * texelsPerMetre + LIFT * solid.normals()[at];
    }
    seen = new float[solid.vertexCount()];
    possible = new float[solid.vertexCount()];
  }

  /** Returns the parts with the occlusion of the opaque ones in their vertex colours. */
  static List<Part> bake(List<Part> parts) {
    MeshBuilder all = new MeshBuilder();
    parts.stream().filter(part -> !part.translucent()).forEach(part -> all.add(part.mesh()));
    Occlusion occlusion = new Occlusion(all.build());
    for (int i = 0; i < DIRECTIONS; i++) {
      float x = (i + 0.5f) / DIRECTIONS;
      float ring = (float) Math.sqrt(1 - x * x);
      float y = ring * Curves.cos(i * GOLDEN_ANGLE);
      float z = ring * Curves.sin(i * GOLDEN_ANGLE);
      occlusion.lookFrom(new Vector3f(x, y, z));
    }
    for (int pass = 0; pass < SOFTENINGS; pass++) {
      occlusion.soften();
    }
    List<Part> baked = new ArrayList<>();
    int first = 0;
    for (Part part : parts) {
      if (part.translucent()) {
        baked.add(part);
      } else {
        baked.add(part.withMesh(occlusion.shade(part.mesh(), first)));
        first += part.mesh().vertexCount();
      }
    }
    return baked;
  }

  /** Shares each vertex's light with its neighbours, so that a strut leaves no row of spots. */
  private void soften() {
    float[] seenBefore = seen.clone();
    float[] possibleBefore = possible.clone();
    int[] indices = solid.indices();
    for (int i = 0; i < indices.length; i++) {
      int neighbour = indices[i % 3 == 2 ? i - 2 : i + 1];
      seen[indices[i]] += seenBefore[neighbour];
      possible[indices[i]] += possibleBefore[neighbour];
    }
  }

  private Mesh shade(Mesh mesh, int first) {
    float[] colors = mesh.colors().clone();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      colors[4 * i + 3] = Curves.mix(BOUNCE, 1, seen[first + i] / possible[first + i]);
    }
    return new Mesh(mesh.positions(), mesh.normals(), mesh.uvs(), colors, mesh.indices());
  }

  /** An aircraft is its own mirror image, so one drawing also serves the direction's twin. */
  private void lookFrom(Vector3f eye) {
    Vector3f right = new Vector3f(0, 1, 0).cross(eye).normalize();
    Vector3f up = new Vector3f(eye).cross(right);
    project(right, up, eye);
    Arrays.fill(depth, Float.NEGATIVE_INFINITY);
    int[] indices = solid.indices();
    for (int i = 0; i < indices.length; i += 3) {
      draw(3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]);
    }
    gather(right, up, eye);
    gather(right.mul(-1, 1, 1), up.mul(-1, 1, 1), eye.mul(-1, 1, 1));
  }

  private void project(Vector3f right, Vector3f up, Vector3f eye) {
    float[] positions = solid.positions();
    for (int at = 0; at < positions.length; at += 3) {
      projected[at] = dot(right, positions, at) * texelsPerMetre + TEXELS / 2f;
      projected[at + 1] = dot(up, positions, at) * texelsPerMetre + TEXELS / 2f;
      projected[at + 2] = dot(eye, positions, at) * texelsPerMetre;
    }
  }

  private void gather(Vector3f right, Vector3f up, Vector3f eye) {
    float[] normals = solid.normals();
    for (int vertex = 0; vertex < seen.length; vertex++) {
      int at = 3 * vertex;
      float facing = dot(eye, normals, at);
      if (facing > 0) {
        int x = (int) (dot(right, lifted, at) + TEXELS / 2f + 0.5f);
        int y = (int) (dot(up, lifted, at) + TEXELS / 2f + 0.5f);
        possible[vertex] += facing;
        seen[vertex] += dot(eye, lifted, at) >= depth[y * TEXELS + x] ? facing : 0;
      }
    }
  }

  private void draw(int a, int b, int c) {
    float ax = projected[a];
    float ay = projected[a + 1];
    float bx = projected[b];
    float by = projected[b + 1];
    float cx = projected[c];
    float cy = projected[c + 1];
    // Most triangles fall between texels, which whole numbers show soonest.
    int left = Math.min((int) ax, Math.min((int) bx, (int) cx)) + 1;
    int right = Math.max((int) ax, Math.max((int) bx, (int) cx));
    int low = Math.min((int) ay, Math.min((int) by, (int) cy)) + 1;
    int high = Math.max((int) ay, Math.max((int) by, (int) cy));
    float area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    if (left > right || low > high || area <= 0) {
      return;
    }
    float az = projected[a + 2] / area;
    float bz = projected[b + 2] / area;
    float cz = projected[c + 2] / area;
    for (int y = low; y <= high; y++) {
      for (int x = left; x <= right; x++) {
        float weightA = (bx - x) * (cy - y) - (cx - x) * (by - y);
        float weightB = (cx - x) * (ay - y) - (ax - x) * (cy - y);
        float weightC = area - weightA - weightB;
        float z = weightA * az + weightB * bz + weightC * cz;
        if (weightA >= 0 && weightB >= 0 && weightC >= 0 && z > depth[y * TEXELS + x]) {
          depth[y * TEXELS + x] = z;
        }
      }
    }
  }

  private static float dot(Vector3f direction, float[] vectors, int at) {
    return direction.x * vectors[at]
        + direction.y * vectors[at + 1]
        + direction.z * vectors[at + 2];
  }
}
