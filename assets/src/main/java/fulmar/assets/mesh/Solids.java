package fulmar.assets.mesh;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The simple solids that a {@link MeshBuilder} offers. */
final class Solids {
  /** A box's faces, as corners whose bits 0, 1 and 2 choose the high x, y and z. */
  private static final int[][] BOX_FACES = {
    {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
  };

  private Solids() {}

  static void box(MeshBuilder mesh, Vector3fc min, Vector3fc max) {
    for (int[] face : BOX_FACES) {
      Vector3fc[] corners = new Vector3fc[face.length];
      for (int i = 0; i < face.length; i++) {
        corners[i] =
            new Vector3f(
                ((face[i] & 1) == 0 ? min : max).x(),
                ((face[i] & 2) == 0 ? min : max).y(),
                ((face[i] & 4) == 0 ? min : max).z());
      }
      mesh.face(corners);
    }
  }

  static void cylinder(
      MeshBuilder mesh, Vector3fc from, float fromRadius, Vector3fc to, float toRadius, int sides) {
    Vector3f axis = to.sub(from, new Vector3f()).normalize();
    Vector3f across = Math.abs(axis.x) < 0.9f ? new Vector3f(1, 0, 0) : new Vector3f(0, 1, 0);
    across.fma(-across.dot(axis), axis).normalize();
    Vector3f third = axis.cross(across, new Vector3f());
    float slope = (fromRadius - toRadius) / from.distance(to);
    Vector3fc[] base = new Vector3fc[sides];
    Vector3fc[] top = new Vector3fc[sides];
    int first = mesh.vertexCount();
    for (int i = 0; i < sides; i++) {
      float turn = (float) i / sides;
      Vector3f out = new Vector3f(across).mul(cos(turn)).fma(sin(turn), third);
      Vector3f normal = new Vector3f(out).fma(slope, axis);
      base[sides - 1 - i] = new Vector3f(from).fma(fromRadius, out);
      top[i] = new Vector3f(to).fma(toRadius, out);
      mesh.vertex(base[sides - 1 - i], normal, turn, 0);
      mesh.vertex(top[i], normal, turn, 1);
    }
    for (int i = 0; i < sides; i++) {
      int here = first + 2 * i;
      int next = first + 2 * ((i + 1) % sides);
      mesh.quad(here, next, next + 1, here + 1);
    }
    mesh.face(base).face(top);
  }

  static void sphere(MeshBuilder mesh, Vector3fc centre, float radius, int sides) {
    int rows = Math.max(2, sides / 2);
    int first = mesh.vertexCount();
    for (int row = 0; row <= rows; row++) {
      float down = 0.5f * row / rows;
      for (int i = 0; i <= sides; i++) {
        float turn = (float) i / sides;
        Vector3f out = new Vector3f(sin(down) * cos(turn), cos(down), sin(down) * sin(turn));
        mesh.vertex(new Vector3f(centre).fma(radius, out), out, turn, 2 * down);
      }
    }
    weave(mesh, first, rows, sides);
  }

  static void torus(MeshBuilder mesh, float radius, float tubeRadius, int segments, int sides) {
    int first = mesh.vertexCount();
    for (int segment = 0; segment <= segments; segment++) {
      float along = (float) segment / segments;
      Vector3f spoke = new Vector3f(cos(along), sin(along), 0);
      for (int i = 0; i <= sides; i++) {
        float turn = (float) i / sides;
        Vector3f out = new Vector3f(spoke).mul(cos(turn)).add(0, 0, -sin(turn));
        mesh.vertex(new Vector3f(spoke).mul(radius).fma(tubeRadius, out), out, along, turn);
      }
    }
    weave(mesh, first, segments, sides);
  }

  private static void weave(MeshBuilder mesh, int first, int rows, int columns) {
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int corner = first + row * (columns + 1) + column;
        mesh.quad(corner, corner + 1, corner + columns + 2, corner + columns + 1);
      }
    }
  }

  private static float sin(float turns) {
    return (float) StrictMath.sin(2 * Math.PI * turns);
  }

  private static float cos(float turns) {
    return (float) StrictMath.cos(2 * Math.PI * turns);
  }
}
