package fulmar.assets.landmarks.internal;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Points for models, the same on every machine. An angle of zero is towards +z, and 90° is +x. */
final class Points {
  private Points() {}

  static Vector3f v(double x, double y, double z) {
    return new Vector3f((float) x, (float) y, (float) z);
  }

  /** Returns a point on a level circle about the y axis. */
  static Vector3f around(double degrees, double radius, double y) {
    return v(radius * sin(degrees), y, radius * cos(degrees));
  }

  static Vector3f between(Vector3fc from, Vector3fc to, double share) {
    return from.lerp(to, (float) share, new Vector3f());
  }

  static Vector3f moved(Vector3fc point, double x, double y, double z) {
    return v(x, y, z).add(point);
  }

  static double sin(double degrees) {
    return StrictMath.sin(Math.toRadians(degrees));
  }

  static double cos(double degrees) {
    return StrictMath.cos(Math.toRadians(degrees));
  }

  /** Raises the size of a number to a power, and keeps its sign. It squares off a circle. */
  static double squared(double value, double power) {
    return Math.copySign(StrictMath.pow(Math.abs(value), power), value);
  }
}
