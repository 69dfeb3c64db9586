package fulmar.assets.structures;

import fulmar.assets.mesh.Part;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One box or one prop, in its place.
 *
 * @param shell a prop's triangles; a box has none, and fills its extent about its middle
 * @param west the edge of all that it covers, as are the five after it
 */
record Solid(
    Prop.Kind kind,
    @Nullable Shell shell,
    Extent extent,
    double x,
    double y,
    double z,
    double cos,
    double sin,
    double west,
    double east,
    double north,
    double south,
    double bottom,
    double top) {

  static Solid of(Box box) {
    double wide = box.width() / 2;
    double tall = (box.top() - box.bottom()) / 2;
    double deep = box.length() / 2;
    var extent = new Extent(-wide, -tall, -deep, wide, tall, deep);
    return place(
        Prop.Kind.BUILDING, null, extent, box.x(), box.bottom() + tall, box.z(), box.heading());
  }

  static Solid of(Prop prop, Shell shell) {
    return place(prop.kind(), shell, shell.extent, prop.x(), prop.y(), prop.z(), prop.heading());
  }

  private static Solid place(
      Prop.Kind kind,
      @Nullable Shell shell,
      Extent extent,
      double x,
      double y,
      double z,
      double heading) {
    double cos = StrictMath.cos(heading);
    double sin = StrictMath.sin(heading);
    Vector3d centre = extent.centre();
    double middleX = x + centre.x * cos - centre.z * sin;
    double middleZ = z + centre.x * sin + centre.z * cos;
    double wide = extent.maxX() - centre.x;
    double deep = extent.maxZ() - centre.z;
    double halfX = wide * Math.abs(cos) + deep * Math.abs(sin);
    double halfZ = wide * Math.abs(sin) + deep * Math.abs(cos);
    return new Solid(
        kind,
        shell,
        extent,
        x,
        y,
        z,
        cos,
        sin,
        middleX - halfX,
        middleX + halfX,
        middleZ - halfZ,
        middleZ + halfZ,
        y + extent.minY(),
        y + extent.maxY());
  }

  /** Returns the share of a step at which a sphere first touches it, or a miss. */
  double sweep(Vector3dc from, Vector3dc step, double radius, double seconds) {
    if (apart(from.y(), step.y(), bottom - radius, top + radius)
        || apart(from.x(), step.x(), west - radius, east + radius)
        || apart(from.z(), step.z(), north - radius, south + radius)) {
      return SolidGrid.MISS;
    }
    double right = (from.x() - x) * cos + (from.z() - z) * sin;
    double up = from.y() - y;
    double back = (from.z() - z) * cos - (from.x() - x) * sin;
    double dx = step.x() * cos + step.z() * sin;
    double dz = step.z() * cos - step.x() * sin;
    return shell == null
        ? Touch.box(
            extent.maxX(), extent.maxY(), extent.maxZ(), right, up, back, dx, step.y(), dz, radius)
        : shell.sweep(Part.NO_PARENT, right, up, back, dx, step.y(), dz, radius, seconds);
  }

  private static boolean apart(double start, double change, double low, double high) {
    return Math.max(start, start + change) < low || Math.min(start, start + change) > high;
  }
}
