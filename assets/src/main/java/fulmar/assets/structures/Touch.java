package fulmar.assets.structures;

import fulmar.assets.internal.Curves;

/**
 * Finds the share of a step at which a moving sphere first touches a convex thing.
 *
 * <p>The distance to a convex thing is convex along a line, so Newton's method from the start never
 * overshoots: nothing is passed through, however thin it is or however long the step.
 */
final class Touch {
  /** Metres of gap that count as touching. */
  private static final double NEAR = 1e-4;

  /**
   * A face takes one round. Only a graze along an edge takes many, and it halves the gap in each.
   */
  private static final int ROUNDS = 32;

  private Touch() {}

  /** Meets a solid box about the origin. */
  static double box(
      double halfX,
      double halfY,
      double halfZ,
      double x,
      double y,
      double z,
      double dx,
      double dy,
      double dz,
      double radius) {
    double t = 0;
    for (int round = 0; round < ROUNDS && t <= 1; round++) {
      double outX = beyond(x + t * dx, halfX);
      double outY = beyond(y + t * dy, halfY);
      double outZ = beyond(z + t * dz, halfZ);
      double more = advance(outX, outY, outZ, dx, dy, dz, radius);
      if (more == 0) {
        return t;
      }
      t += more;
    }
    return t <= 1 ? t : SolidGrid.MISS;
  }

  /** Meets either side of a triangle, whose corners start at three places in an array. */
  static double triangle(
      float[] points,
      int a,
      int b,
      int c,
      double x,
      double y,
      double z,
      double dx,
      double dy,
      double dz,
      double radius) {
    double ux = (double) points[b] - points[a];
    double uy = (double) points[b + 1] - points[a + 1];
    double uz = (double) points[b + 2] - points[a + 2];
    double vx = (double) points[c] - points[a];
    double vy = (double) points[c + 1] - points[a + 1];
    double vz = (double) points[c + 2] - points[a + 2];
    double uu = ux * ux + uy * uy + uz * uz;
    double uv = ux * vx + uy * vy + uz * vz;
    double vv = vx * vx + vy * vy + vz * vz;
    double determinant = uu * vv - uv * uv;
    if (!(determinant > 1e-14 * uu * vv)) {
      return SolidGrid.MISS;
    }
    double t = 0;
    for (int round = 0; round < ROUNDS && t <= 1; round++) {
      double px = x + t * dx - points[a];
      double py = y + t * dy - points[a + 1];
      double pz = z + t * dz - points[a + 2];
      double pu = px * ux + py * uy + pz * uz;
      double pv = px * vx + py * vy + pz * vz;
      // The nearest point is s along one side and r along the other: inside, or on the best edge.
      double s = (vv * pu - uv * pv) / determinant;
      double r = (uu * pv - uv * pu) / determinant;
      if (s < 0 || r < 0 || s + r > 1) {
        double onU = Curves.unit(pu / uu);
        double onV = Curves.unit(pv / vv);
        double across = uu - 2 * uv + vv;
        double towardsC = pv - pu + uu - uv;
        double onFar = Curves.unit(towardsC / across);
        double costU = onU * (onU * uu - 2 * pu);
        double costV = onV * (onV * vv - 2 * pv);
        double costFar = uu - 2 * pu + onFar * (onFar * across - 2 * towardsC);
        boolean far = costFar < Math.min(costU, costV);
        s = far ? 1 - onFar : costU <= costV ? onU : 0;
        r = far ? onFar : costU <= costV ? 0 : onV;
      }
      double outX = px - s * ux - r * vx;
      double outY = py - s * uy - r * vy;
      double more = advance(outX, outY, pz - s * uz - r * vz, dx, dy, dz, radius);
      if (more == 0) {
        return t;
      }
      t += more;
    }
    return t <= 1 ? t : SolidGrid.MISS;
  }

  /** Returns the share of the step that is surely free, given the way from the nearest point. */
  private static double advance(
      double outX, double outY, double outZ, double dx, double dy, double dz, double radius) {
    double distance = Math.sqrt(outX * outX + outY * outY + outZ * outZ);
    if (distance - radius < NEAR) {
      return 0;
    }
    double closing = -(outX * dx + outY * dy + outZ * dz) / distance;
    return closing > 0 ? (distance - radius) / closing : SolidGrid.MISS;
  }

  private static double beyond(double at, double half) {
    return at > half ? at - half : at < -half ? at + half : 0;
  }
}
