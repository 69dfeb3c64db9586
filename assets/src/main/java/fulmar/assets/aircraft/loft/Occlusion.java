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
  private static final int DIRECTIONS = 28;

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
  private final float[] seen;
  private final float[] possible;

  private Occlusion(Mesh solid) {
    this.solid = solid;
    texelsPerMetre = (TEXELS / 2f - 2 * LIFT) / solid.radius();
    projected = new float[solid.positions().length];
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
      occlusion.lookFrom(new Vector3f(-x, y, z));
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

  private Mesh shade(Mesh mesh, int first) {
    float[] colors = mesh.colors().clone();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      colors[4 * i + 3] = Curves.mix(BOUNCE, 1, seen[first + i] / possible[first + i]);
    }
    return new Mesh(mesh.positions(), mesh.normals(), mesh.uvs(), colors, mesh.indices());
  }

  private void lookFrom(Vector3f eye) {
    Vector3f right = new Vector3f(0, 1, 0).cross(eye).normalize();
    Vector3f up = new Vector3f(eye).cross(right);
    float[] positions = solid.positions();
    for (int at = 0; at < positions.length; at += 3) {
      projected[at] = dot(right, positions, at) * texelsPerMetre + TEXELS / 2f;
      projected[at + 1] = dot(up, positions, at) * texelsPerMetre + TEXELS / 2f;
      projected[at + 2] = dot(eye, positions, at) * texelsPerMetre;
    }
    Arrays.fill(depth, Float.NEGATIVE_INFINITY);
    int[] indices = solid.indices();
    for (int i = 0; i < indices.length; i += 3) {
      draw(3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]);
    }
    float[] normals = solid.normals();
    for (int at = 0; at < positions.length; at += 3) {
      float facing = dot(eye, normals, at);
      if (facing > 0) {
        int x = (int) (projected[at] + LIFT * dot(right, normals, at) + 0.5f);
        int y = (int) (projected[at + 1] + LIFT * dot(up, normals, at) + 0.5f);
        boolean open = projected[at + 2] + LIFT * facing >= depth[y * TEXELS + x];
        possible[at / 3] += facing;
        seen[at / 3] += open ? facing : 0;
      }
    }
  }

  private void draw(int a, int b, int c) {
    float[] p = projected;
    float area = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1]);
    if (area <= 0) {
      return;
    }
    int left = (int) Math.ceil(Math.min(p[a], Math.min(p[b], p[c])));
    int right = (int) Math.max(p[a], Math.max(p[b], p[c]));
    int low = (int) Math.ceil(Math.min(p[a + 1], Math.min(p[b + 1], p[c + 1])));
    int high = (int) Math.max(p[a + 1], Math.max(p[b + 1], p[c + 1]));
    for (int y = low; y <= high; y++) {
      for (int x = left; x <= right; x++) {
        float weightA = (p[b] - x) * (p[c + 1] - y) - (p[c] - x) * (p[b + 1] - y);
        float weightB = (p[c] - x) * (p[a + 1] - y) - (p[a] - x) * (p[c + 1] - y);
        float weightC = area - weightA - weightB;
        if (weightA >= 0 && weightB >= 0 && weightC >= 0) {
          float z = (weightA * p[a + 2] + weightB * p[b + 2] + weightC * p[c + 2]) / area;
          depth[y * TEXELS + x] = Math.max(depth[y * TEXELS + x], z);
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
