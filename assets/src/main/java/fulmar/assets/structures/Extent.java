package fulmar.assets.structures;

import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The box, in a prop's own axes, that its model never leaves, however its joints move. */
public record Extent(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
  private static final Extent POINT = new Extent(0, 0, 0, 0, 0, 0);

  /** Measures a model. One with no vertices is a point at its origin. */
  public static Extent of(Model model) {
    Extent all = null;
    for (Part part : model.parts()) {
      if (part.mesh().vertexCount() > 0) {
        Extent swept = of(part.mesh()).sweptBy(part.joint());
        for (int up = part.parent(); up != Part.NO_PARENT; up = model.parts().get(up).parent()) {
          swept = swept.sweptBy(model.parts().get(up).joint());
        }
        all = all == null ? swept : all.and(swept);
      }
    }
    return all == null ? POINT : all;
  }

  private static Extent of(Mesh mesh) {
    float[] points = mesh.positions();
    var low = new Vector3f(Float.POSITIVE_INFINITY);
    var high = new Vector3f(Float.NEGATIVE_INFINITY);
    var point = new Vector3f();
    for (int i = 0; i < points.length; i += 3) {
      low.min(point.set(points[i], points[i + 1], points[i + 2]));
      high.max(point);
    }
    return new Extent(low.x, low.y, low.z, high.x, high.y, high.z);
  }

  /** Returns its middle. */
  public Vector3d centre() {
    return new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5);
  }

  /** Returns the distance from its middle to a corner. */
  public double radius() {
    return Vector3d.length(maxX - minX, maxY - minY, maxZ - minZ) / 2;
  }

  private Extent sweptBy(Joint joint) {
    if (joint instanceof Joint.Hinge hinge && Prop.peak(hinge.channel()) > 0) {
      Vector3d axis = new Vector3d(hinge.axis());
      Vector3d hub = new Vector3d(hinge.pivot());
      hub.fma(centre().sub(hub).dot(axis), axis);
      double reach = hub.distance(centre()) + radius();
      return new Extent(
          hub.x - reach, hub.y - reach, hub.z - reach, hub.x + reach, hub.y + reach, hub.z + reach);
    } else if (joint instanceof Joint.Slide slide) {
      Vector3d by = new Vector3d(slide.axis()).mul(slide.metres() * Prop.peak(slide.channel()));
      return and(
          new Extent(minX + by.x, minY + by.y, minZ + by.z, maxX + by.x, maxY + by.y, maxZ + by.z));
    }
    return this;
  }

  private Extent and(Extent other) {
    return new Extent(
        Math.min(minX, other.minX),
        Math.min(minY, other.minY),
        Math.min(minZ, other.minZ),
        Math.max(maxX, other.maxX),
        Math.max(maxY, other.maxY),
        Math.max(maxZ, other.maxZ));
  }
}
