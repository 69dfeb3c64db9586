package fulmar.systems.ground;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Planform;
import fulmar.systems.flight.internal.RigidBody;
import java.util.Arrays;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An aircraft as five capsules in the world: fuselage, wings, tailplane and fin. A work area. */
final class Skeleton {
  private static final int BONES = 5;

  /** A surface's capsule has this share of its mean chord for a radius. */
  private static final double THICKNESS = 0.22;

  private final Vector3d[] ends = new Vector3d[2 * BONES];
  private final double[] radii = new double[BONES];
  private final Vector3d near = new Vector3d();
  private final Vector3d far = new Vector3d();

  Skeleton() {
    Arrays.setAll(ends, _ -> new Vector3d());
  }

  void pose(Airframe airframe, RigidBody body) {
    Hull hull = airframe.hull();
    radii[0] = hull.width() / 2;
    body.toWorld(0, hull.y(0.5f), hull.nose() + radii[0], ends[0]);
    body.toWorld(0, hull.y(0.5f), hull.z(1) - radii[0], ends[1]);
    surface(1, airframe.wing(), 0, -1, body);
    surface(2, airframe.wing(), 0, 1, body);
    surface(3, airframe.tailplane(), -1, 1, body);
    surface(4, airframe.fin(), 0, 1, body);
    for (Vector3d end : ends) {
      end.add(body.position);
    }
  }

  /** Its ends are given in reaches to the right of the root. */
  private void surface(int bone, Planform surface, int from, int to, RigidBody body) {
    radii[bone] = THICKNESS * (surface.rootChord() + surface.tipChord()) / 2;
    for (int end = 0; end < 2; end++) {
      float x = (end == 0 ? from : to) * (float) (surface.reach() - radii[bone]);
      float out = Math.abs(x);
      body.toWorld(
          surface.upright() ? 0 : x,
          surface.heightAt(out),
          surface.quarterChordAt(out),
          ends[2 * bone + end]);
    }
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
