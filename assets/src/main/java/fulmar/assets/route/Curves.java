package fulmar.assets.route;

import java.util.List;
import org.joml.Vector3dc;

/**
 * The curves of a chain, by a parameter that grows by one in each. From the middle of one to the
 * middle of the next, the chain is blended towards a smoothing curve. That has all the weight at
 * the joint, where the weight's slope is zero, and so the joint's kink is not felt.
 */
final class Curves {
  static final int DEGREE = 4;

  private static final int AXES = 3;

  private final int count;
  private final boolean loops;

  /** Each axis's control points in turn. */
  private final double[][] chain;

  /** The same for the smoothing curves. The first is that of the joint after the first curve. */
  private final double[][] smoothing;

  Curves(List<Vector3dc> controls, boolean loops) {
    this.loops = loops;
    count = controls.size() / DEGREE;
    chain = new double[AXES][controls.size()];
    smoothing = new double[AXES][DEGREE * count + 1];
    for (int axis = 0; axis < AXES; axis++) {
      double[] points = chain[axis];
      for (int i = 0; i < points.length; i++) {
        points[i] = controls.get(i).get(axis);
      }
      for (int curve = 0; curve < count; curve++) {
        int next = (curve + 1) % count;
        int at = DEGREE * curve;
        smoothing[axis][at] = bezier(points, curve, 0.5);
        smoothing[axis][at + 1] = points[at + DEGREE - 1];
        smoothing[axis][at + 2] = points[at + DEGREE];
        smoothing[axis][at + 3] = points[DEGREE * next + 1];
        smoothing[axis][at + DEGREE] = bezier(points, next, 0.5);
      }
    }
  }

  int count() {
    return count;
  }

  double value(double t, int axis) {
    int curve = Math.clamp((int) t, 0, count - 1);
    double plain = bezier(chain[axis], curve, t - curve);
    if (!isRounded(t)) {
      return plain;
    }
    double u = throughJoint(t);
    return plain + weight(u) * (bezier(smoothing[axis], joint(t), u) - plain);
  }

  double slope(double t, int axis) {
    int curve = Math.clamp((int) t, 0, count - 1);
    double plain = tangent(chain[axis], curve, t - curve);
    if (!isRounded(t)) {
      return plain;
    }
    double u = throughJoint(t);
    double apart = bezier(smoothing[axis], joint(t), u) - bezier(chain[axis], curve, t - curve);
    return plain
        + weight(u) * (tangent(smoothing[axis], joint(t), u) - plain)
        + weightSlope(u) * apart;
  }

  private boolean isRounded(double t) {
    return loops || (t > 0.5 && t < count - 0.5);
  }

  private int joint(double t) {
    return t < 0.5 ? count - 1 : (int) (t - 0.5);
  }

  private static double throughJoint(double t) {
    return t + 0.5 - (int) (t + 0.5);
  }

  private static double weight(double u) {
    double near = 1 - Math.abs(2 * u - 1);
    return near * near * (3 - 2 * near);
  }

  private static double weightSlope(double u) {
    return 12 * (1 - Math.abs(2 * u - 1)) * (1 - 2 * u);
  }

  private static double bezier(double[] p, int curve, double t) {
    int i = DEGREE * curve;
    double s = 1 - t;
    return s * s * (s * s * p[i] + 4 * s * t * p[i + 1] + 6 * t * t * p[i + 2])
        + t * t * t * (4 * s * p[i + 3] + t * p[i + 4]);
  }

  private static double tangent(double[] p, int curve, double t) {
    int i = DEGREE * curve;
    double s = 1 - t;
    return DEGREE
        * (s * s * (s * (p[i + 1] - p[i]) + 3 * t * (p[i + 2] - p[i + 1]))
            + t * t * (3 * s * (p[i + 3] - p[i + 2]) + t * (p[i + 4] - p[i + 3])));
  }
}
