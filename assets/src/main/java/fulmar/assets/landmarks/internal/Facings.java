package fulmar.assets.landmarks.internal;

import fulmar.assets.mesh.MeshBuilder;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Adds flat faces the right way out, whichever way round their corners are given. */
final class Facings {
  private Facings() {}

  static void solid(MeshBuilder mesh, Vector3fc[] one, Vector3fc[] other) {
    var inside = new Vector3f();
    for (int i = 0; i < one.length; i++) {
      inside.add(one[i]).add(other[i]);
    }
    inside.div(2f * one.length);
    outwards(mesh, inside, one);
    outwards(mesh, inside, other);
    for (int i = 0; i < one.length; i++) {
      int next = (i + 1) % one.length;
      outwards(mesh, inside, one[i], one[next], other[next], other[i]);
    }
  }

  static void outwards(MeshBuilder mesh, Vector3fc behind, Vector3fc... corners) {
    var normal = new Vector3f();
    var edge = new Vector3f();
    var next = new Vector3f();
    for (int i = 2; i < corners.length; i++) {
      normal.add(corners[i - 1].sub(corners[0], edge).cross(corners[i].sub(corners[0], next)));
    }
    if (normal.lengthSquared() < 1e-10f) {
      return;
    }
    boolean right = normal.dot(corners[0].sub(behind, edge)) >= 0;
    normal.mul(right ? 1 : -1);
    int first = mesh.vertexCount();
    for (Vector3fc corner : corners) {
      mesh.vertex(corner, normal, 0, 0);
    }
    for (int i = 2; i < corners.length; i++) {
      mesh.triangle(first, first + (right ? i - 1 : i), first + (right ? i : i - 1));
    }
  }

  static Vector3fc[] reversed(Vector3fc[] corners) {
    var back = new Vector3fc[corners.length];
    for (int i = 0; i < back.length; i++) {
      back[i] = corners[corners.length - 1 - i];
    }
    return back;
  }
}
