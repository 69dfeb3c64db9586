package fulmar.assets.structures;

import fulmar.assets.mesh.Mesh;
import java.util.Arrays;

/**
 * A tree of boxes over a mesh's own triangles, which it does not copy.
 *
 * <p>Triangles that are built together lie together, so each short run of them is a leaf, and only
 * the leaves need sorting.
 */
final class Facets {
  private static final int RUN = 3 * 8;
  private static final int MORTON_BITS = 10;

  private final float[] points;
  private final int[] corners;

  /** Each leaf's place on a Morton curve, above its number. */
  private final long[] leaves;

  /** The lowest corner and the highest of each node. A node's first child comes next after it. */
  private final float[] bounds;

  Facets(Mesh mesh) {
    points = mesh.positions();
    corners = mesh.indices();
    leaves = new long[Math.ceilDiv(corners.length, RUN)];
    bounds = new float[6 * 2 * leaves.length];
    double scale = ((1 << MORTON_BITS) - 1) / (2.0 * mesh.radius() + 1);
    for (int leaf = 0; leaf < leaves.length; leaf++) {
      int first = 3 * corners[leaf * RUN];
      long x = spread(points[first] * scale);
      long y = spread(points[first + 1] * scale);
      leaves[leaf] = (x << 2 | spread(points[first + 2] * scale) << 1 | y) << 32 | leaf;
    }
    Arrays.sort(leaves);
    if (leaves.length > 0) {
      measure(0, 0, leaves.length);
    }
  }

  private static long spread(double centred) {
    long bits = (long) (centred + (1 << (MORTON_BITS - 1)));
    bits = (bits | bits << 16) & 0x030000FFL;
    bits = (bits | bits << 8) & 0x0300F00FL;
    bits = (bits | bits << 4) & 0x030C30C3L;
    return (bits | bits << 2) & 0x09249249L;
  }

  private void measure(int node, int from, int to) {
    int at = 6 * node;
    Arrays.fill(bounds, at, at + 3, Float.POSITIVE_INFINITY);
    Arrays.fill(bounds, at + 3, at + 6, Float.NEGATIVE_INFINITY);
    if (to - from == 1) {
      int first = (int) leaves[from] * RUN;
      for (int i = first; i < Math.min(first + RUN, corners.length); i++) {
        include(at, points, 3 * corners[i]);
      }
      return;
    }
    int middle = (from + to) >>> 1;
    int second = node + 2 * (middle - from);
    measure(node + 1, from, middle);
    measure(second, middle, to);
    include(at, bounds, at + 6);
    include(at, bounds, at + 9);
    include(at, bounds, 6 * second);
    include(at, bounds, 6 * second + 3);
  }

  private void include(int at, float[] source, int point) {
    widen(at, source[point]);
    widen(at + 1, source[point + 1]);
    widen(at + 2, source[point + 2]);
  }

  private void widen(int at, float value) {
    if (value < bounds[at]) {
      bounds[at] = value;
    }
    if (value > bounds[at + 3]) {
      bounds[at + 3] = value;
    }
  }

  /** Returns the share of a step at which a sphere first touches a triangle, or a miss. */
  double sweep(double x, double y, double z, double dx, double dy, double dz, double radius) {
    return leaves.length == 0
        ? SolidGrid.MISS
        : sweep(0, 0, leaves.length, x, y, z, dx, dy, dz, radius);
  }

  private double sweep(
      int node,
      int from,
      int to,
      double x,
      double y,
      double z,
      double dx,
      double dy,
      double dz,
      double radius) {
    int at = 6 * node;
    if (apart(at, x, dx, radius) || apart(at + 2, z, dz, radius) || apart(at + 1, y, dy, radius)) {
      return SolidGrid.MISS;
    } else if (to - from > 1) {
      int middle = (from + to) >>> 1;
      int second = node + 2 * (middle - from);
      double first = sweep(node + 1, from, middle, x, y, z, dx, dy, dz, radius);
      return first == 0
          ? 0
          : Math.min(first, sweep(second, middle, to, x, y, z, dx, dy, dz, radius));
    }
    double first = SolidGrid.MISS;
    int start = (int) leaves[from] * RUN;
    for (int i = start; i < Math.min(start + RUN, corners.length); i += 3) {
      int a = 3 * corners[i];
      int b = 3 * corners[i + 1];
      int c = 3 * corners[i + 2];
      first = Math.min(first, Touch.triangle(points, a, b, c, x, y, z, dx, dy, dz, radius));
    }
    return first;
  }

  private boolean apart(int at, double start, double change, double radius) {
    return Math.max(start, start + change) + radius < bounds[at]
        || Math.min(start, start + change) - radius > bounds[at + 3];
  }
}
