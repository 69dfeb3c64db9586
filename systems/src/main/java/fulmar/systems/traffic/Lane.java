package fulmar.systems.traffic;

import fulmar.assets.terrain.Pavement;
import fulmar.systems.flight.internal.Trig;

/**
 * A centre line on the ground, straight or an arc, in one direction.
 *
 * @param heading at its start
 * @param curvature radians a metre, to the right
 * @param east with {@code south}, the direction at its start
 */
record Lane(
    double x,
    double z,
    double heading,
    double length,
    double curvature,
    double width,
    double east,
    double south) {

  static Lane of(double x, double z, double heading, double length, double bend, double width) {
    return new Lane(
        x, z, heading, length, bend / length, width, Trig.sin(heading), -Trig.cos(heading));
  }

  static Lane of(Pavement piece) {
    double half = piece.bend() / 2;
    double length = half == 0 ? piece.length() : piece.length() * half / Trig.sin(half);
    return of(piece.x(), piece.z(), piece.heading() - half, length, piece.bend(), piece.width());
  }

  Lane reversed() {
    return of(
        xAt(length), zAt(length), headingAt(length) + Math.PI, length, -curvature * length, width);
  }

  double headingAt(double along) {
    return heading + curvature * along;
  }

  double xAt(double along) {
    return x + (curvature == 0 ? along * east : -(south + Trig.cos(headingAt(along))) / curvature);
  }

  double zAt(double along) {
    return z + (curvature == 0 ? along * south : (east - Trig.sin(headingAt(along))) / curvature);
  }

  /** Returns how far ahead of its start a point lies. */
  double along(double pointX, double pointZ) {
    return (pointX - x) * east + (pointZ - z) * south;
  }

  /** Returns how far to either side of its start a point lies. */
  double aside(double pointX, double pointZ) {
    return Math.abs((pointZ - z) * east - (pointX - x) * south);
  }

  /** Whether a point is on a straight one, or within so many metres of its edges. */
  boolean covers(double pointX, double pointZ, double margin) {
    return aside(pointX, pointZ) < width / 2 + margin
        && Math.abs(along(pointX, pointZ) - length / 2) < length / 2 + margin;
  }
}
