package fulmar.render.internal.pass.mesh;

import fulmar.assets.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import org.joml.Vector3f;
import org.joml.Vector3i;

/**
 * Takes triangles out of a mesh by moving points onto their neighbours: half-edge collapses. It
 * makes no vertex, so every coarser form is only other indices.
 */
final class Simplifier {
  /** Vertices this close are one point. */
  private static final float WELD_METRES = 1e-4f;

  /** A turn of the normal by a radian shows about as much as this change of brightness. */
  private static final float NORMAL_WEIGHT = 0.5f;

  private static final int SWEEPS = 2;
  private static final int NONE = -1;

  private final Mesh mesh;
  private final Vector3f[] points;
  private final int[] pointOf;

  /** The vertices at each point, as linked lists. They differ in normal or in colour. */
  private final int[] firstVertex;

  private final int[] nextVertex;

  /** The metres by which the surface about each point has strayed so far. */
  private final float[] strayed;

  private final Fan fan;
  private int[] indices;

  Simplifier(Mesh mesh) {
    this.mesh = mesh;
    pointOf = new int[mesh.vertexCount()];
    nextVertex = new int[pointOf.length];
    firstVertex = new int[pointOf.length];
    Arrays.fill(firstVertex, NONE);
    var found = new ArrayList<Vector3f>();
    var numbers = HashMap.<Vector3i, Integer>newHashMap(pointOf.length);
    float[] xyz = mesh.positions();
    for (int vertex = 0; vertex < pointOf.length; vertex++) {
      var at = new Vector3f(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
      var key = new Vector3i(weld(at.x), weld(at.y), weld(at.z));
      int point = numbers.computeIfAbsent(key, _ -> found.size());
      if (point == found.size()) {
        found.add(at);
      }
      pointOf[vertex] = point;
      nextVertex[vertex] = firstVertex[point];
      firstVertex[point] = vertex;
    }
    points = found.toArray(Vector3f[]::new);
    strayed = new float[points.length];
    fan = new Fan(points);
    indices = mesh.indices();
  }

  private static int weld(float metres) {
    return Math.round(metres / WELD_METRES);
  }

  /**
   * Returns triangles that stray from the mesh by about so many metres at most. Each call goes on
   * from the last, so ask for the finest first.
   */
  int[] within(float metres) {
    for (int sweep = 0, before = NONE; sweep < SWEEPS && before != indices.length; sweep++) {
      before = indices.length;
      indices = indices.clone();
      sweep(metres);
      dropCollapsed();
    }
    return indices;
  }

  private void sweep(float metres) {
    var firstCorner = new int[points.length];
    var nextCorner = new int[indices.length];
    Arrays.fill(firstCorner, NONE);
    for (int corner = 0; corner < indices.length; corner++) {
      nextCorner[corner] = firstCorner[pointAt(corner)];
      firstCorner[pointAt(corner)] = corner;
    }
    for (int point = 0; point < points.length; point++) {
      fan.start(point);
      for (int corner = firstCorner[point]; corner != NONE; corner = nextCorner[corner]) {
        if (!isCollapsed(corner)) {
          fan.add(corner, pointAt(next(corner)), pointAt(next(next(corner))));
        }
      }
      int target = collapse(point, metres);
      if (target != NONE) {
        // Its list lacks the corners that it has just gained, so it waits for the next sweep.
        firstCorner[target] = NONE;
      }
    }
  }

  /** Moves the fan's hub onto the neighbour where that shows least, if any will do. */
  private int collapse(int point, float metres) {
    int best = NONE;
    float least = metres - strayed[point];
    for (int i = 0; i < fan.size(); i++) {
      int target = fan.blade(i).from;
      float stray = fan.stray(target, least);
      if (stray < least && !fan.overturns(target, metres)) {
        stray = Math.max(stray, smear(point, target));
        best = stray < least ? target : best;
        least = Math.min(least, stray);
      }
    }
    if (best != NONE) {
      strayed[best] = Math.max(strayed[best], strayed[point] + least);
      for (int i = 0; i < fan.size(); i++) {
        int corner = fan.blade(i).corner;
        indices[corner] = likest(indices[corner], best);
      }
    }
    return best;
  }

  /** A change of shading, times the metres over which it is spread. */
  private float smear(int point, int target) {
    float worst = 0;
    for (int i = 0; i < fan.size(); i++) {
      Fan.Blade blade = fan.blade(i);
      int vertex = indices[blade.corner];
      // A colour that changes across a triangle is stretched or squeezed with it.
      worst = Math.max(worst, contrast(vertex, indices[next(blade.corner)]));
      worst = Math.max(worst, contrast(vertex, indices[next(next(blade.corner))]));
      if (blade.from != target && blade.to != target) {
        worst = Math.max(worst, difference(vertex, likest(vertex, target)));
      }
    }
    return worst * points[point].distance(points[target]);
  }

  /** Returns the vertex at a point that is shaded most like another. */
  private int likest(int vertex, int point) {
    int best = firstVertex[point];
    for (int other = nextVertex[best]; other != NONE; other = nextVertex[other]) {
      best = difference(vertex, other) < difference(vertex, best) ? other : best;
    }
    return best;
  }

  private float difference(int a, int b) {
    float[] normals = mesh.normals();
    float turn =
        Vector3f.length(
            normals[3 * a] - normals[3 * b],
            normals[3 * a + 1] - normals[3 * b + 1],
            normals[3 * a + 2] - normals[3 * b + 2]);
    return NORMAL_WEIGHT * turn + contrast(a, b);
  }

  private float contrast(int a, int b) {
    float redOrGreen = Math.max(contrast(a, b, 0), contrast(a, b, 1));
    float blueOrShade = Math.max(contrast(a, b, 2), contrast(a, b, 3));
    return Math.max(redOrGreen, blueOrShade);
  }

  /** Brightness is seen roughly as its square root. */
  private float contrast(int a, int b, int channel) {
    float[] colours = mesh.colors();
    return (float)
        Math.abs(Math.sqrt(colours[4 * a + channel]) - Math.sqrt(colours[4 * b + channel]));
  }

  private void dropCollapsed() {
    int kept = 0;
    for (int corner = 0; corner < indices.length; corner += 3) {
      if (!isCollapsed(corner)) {
        System.arraycopy(indices, corner, indices, kept, 3);
        kept += 3;
      }
    }
    indices = Arrays.copyOf(indices, kept);
  }

  private boolean isCollapsed(int corner) {
    int a = pointAt(corner);
    int b = pointAt(next(corner));
    int c = pointAt(next(next(corner)));
    return a == b || b == c || c == a;
  }

  private int pointAt(int corner) {
    return pointOf[indices[corner]];
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }
}
