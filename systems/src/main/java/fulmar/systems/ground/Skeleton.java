package fulmar.systems.ground;

import fulmar.systems.flight.internal.RigidBody;
import java.util.Arrays;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An aircraft as five capsules in the world: fuselage, wings, tailplane and fin. A work area. */
final class Skeleton {
  private static final int BONES = 5;

  private final Vector3d[] ends = new Vector3d[2 * BONES];
  private final double[] radii = new double[BONES];
  private final Vector3d near = new Vector3d();
  private final Vector3d far = new Vector3d();

  Skeleton() {
    Arrays.setAll(ends, _ -> new Vector3d());
  }

  void pose(Underside underside, RigidBody body) {
    for (int end = 0; end < ends.length; end++) {
      Sphere sphere = underside.bones[end];
      body.toWorld(sphere.x(), sphere.y(), sphere.z(), ends[end]).add(body.position);
      radii[end / 2] = sphere.radius();
    }
  }

  /** Returns the least metres between it and a line; negative if that passes through it. */
  double gap(Vector3dc from, Vector3dc to) {
    double least = Double.POSITIVE_INFINITY;
    for (int bone = 0; bone < BONES; bone++) {
      Vector3d a = ends[2 * bone];
      Vector3d b = ends[2 * bone + 1];
      double squared =
          Intersectiond.findClosestPointsLineSegments(
              a.x, a.y, a.z, b.x, b.y, b.z, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(),
              near, far);
      least = Math.min(least, Math.sqrt(squared) - radii[bone]);
    }
    return least;
  }

  /** Returns the least metres between the two, with this one shifted; negative if they overlap. */
  double gap(Skeleton other, Vector3dc shift) {
    double least = Double.POSITIVE_INFINITY;
    for (int mine = 0; mine < BONES; mine++) {
      Vector3d a = ends[2 * mine];
      Vector3d b = ends[2 * mine + 1];
      for (int theirs = 0; theirs < BONES; theirs++) {
        Vector3d c = other.ends[2 * theirs];
        Vector3d d = other.ends[2 * theirs + 1];
        double squared =
            Intersectiond.findClosestPointsLineSegments(
                a.x + shift.x(),
                a.y + shift.y(),
                a.z + shift.z(),
                b.x + shift.x(),
                b.y + shift.y(),
                b.z + shift.z(),
                c.x,
                c.y,
                c.z,
                d.x,
                d.y,
                d.z,
                near,
                far);
        least = Math.min(least, Math.sqrt(squared) - radii[mine] - other.radii[theirs]);
      }
    }
    return least;
  }
}
