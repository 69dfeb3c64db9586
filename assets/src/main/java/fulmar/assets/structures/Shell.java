package fulmar.assets.structures;

import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;

/** A model as it is hit. A step is carried into each moving part's axes, so no tree is rebuilt. */
final class Shell {
  final Extent extent;

  private final Joint[] joints;
  private final Facets[] facets;

  /** The parts that each carries, after those that nothing does. */
  private final int[][] carried;

  Shell(Model model) {
    List<Part> parts = model.parts();
    extent = Extent.of(model);
    joints = parts.stream().map(Part::joint).toArray(Joint[]::new);
    facets = parts.stream().map(part -> new Facets(part.mesh())).toArray(Facets[]::new);
    carried = new int[parts.size() + 1][0];
    for (int part = 0; part < parts.size(); part++) {
      int carrier = parts.get(part).parent() - Part.NO_PARENT;
      carried[carrier] = Arrays.copyOf(carried[carrier], carried[carrier].length + 1);
      carried[carrier][carried[carrier].length - 1] = part;
    }
  }

  /** Sweeps a part at rest, or {@link Part#NO_PARENT} for the model, and all that it carries. */
  double sweep(
      int part,
      double x,
      double y,
      double z,
      double dx,
      double dy,
      double dz,
      double radius,
      double seconds) {
    double first =
        part == Part.NO_PARENT ? SolidGrid.MISS : facets[part].sweep(x, y, z, dx, dy, dz, radius);
    for (int child : carried[part - Part.NO_PARENT]) {
      first = Math.min(first, sweepPosed(child, x, y, z, dx, dy, dz, radius, seconds));
    }
    return first;
  }

  private double sweepPosed(
      int part,
      double x,
      double y,
      double z,
      double dx,
      double dy,
      double dz,
      double radius,
      double seconds) {
    if (joints[part] instanceof Joint.Slide slide) {
      double moved = slide.metres() * Prop.channel(slide.channel(), seconds);
      Vector3fc axis = slide.axis();
      double restX = x - moved * axis.x();
      double restY = y - moved * axis.y();
      return sweep(part, restX, restY, z - moved * axis.z(), dx, dy, dz, radius, seconds);
    } else if (joints[part] instanceof Joint.Hinge hinge) {
      double turns = -hinge.radians() * Prop.channel(hinge.channel(), seconds) / Math.TAU;
      double sin = sine(turns);
      double cos = sine(turns + 0.25);
      Vector3fc pivot = hinge.pivot();
      double ax = hinge.axis().x();
      double ay = hinge.axis().y();
      double az = hinge.axis().z();
      double px = x - pivot.x();
      double py = y - pivot.y();
      double pz = z - pivot.z();
      // Rodrigues' formula, for the start and then for the step.
      double along = (ax * px + ay * py + az * pz) * (1 - cos);
      double stepAlong = (ax * dx + ay * dy + az * dz) * (1 - cos);
      return sweep(
          part,
          pivot.x() + px * cos + (ay * pz - az * py) * sin + ax * along,
          pivot.y() + py * cos + (az * px - ax * pz) * sin + ay * along,
          pivot.z() + pz * cos + (ax * py - ay * px) * sin + az * along,
          dx * cos + (ay * dz - az * dy) * sin + ax * stepAlong,
          dy * cos + (az * dx - ax * dz) * sin + ay * stepAlong,
          dz * cos + (ax * dy - ay * dx) * sin + az * stepAlong,
          radius,
          seconds);
    }
    return sweep(part, x, y, z, dx, dy, dz, radius, seconds);
  }

  /** Taylor's series, good to 1e-9. {@code StrictMath.sin} allocates until it is fully compiled. */
  private static double sine(double turns) {
    double half = Math.rint(2 * turns);
    double x = Math.PI * (2 * turns - half);
    double sum = 1;
    for (int n = 13; n > 1; n -= 2) {
      sum = 1 - sum * x * x / (n * (n - 1));
    }
    return ((long) half & 1) == 0 ? x * sum : -x * sum;
  }
}
