package fulmar.systems.traffic;

import fulmar.systems.autopilot.Waypoint;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;

/**
 * The way that an aircraft taxis, as an object component.
 *
 * @param distances the metres along it to each point
 * @param push how a tug takes it from its stand to the first point, or from the last to its stand
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and read in every look.
record TaxiLine(double[] xs, double[] zs, double[] distances, Push push) {
  /** What an aircraft has before its first. */
  static final TaxiLine NONE =
      new TaxiLine(new double[2], new double[2], new double[] {0, 1}, Push.NONE);

  /** Metres within which a point adds nothing but a kink. */
  private static final double SAME = 3;

  /** An arc off a taxiway, and a straight from there to a stand. */
  record Push(Lane arc, double straight) {
    static final Push NONE = new Push(new Lane(0, 0, 0, 0, 0, 0, 0, -1), 0);

    double length() {
      return arc.length() + straight;
    }

    /** Returns the heading of an aircraft so many metres from the taxiway. */
    double headingAt(double along) {
      return arc.headingAt(Math.min(along, arc.length()));
    }

    /** Stores its east and south there, and returns that. */
    Vector2d at(double along, Vector2d dest) {
      double turned = Math.min(along, arc.length());
      return dest.set(Trig.sin(headingAt(along)), -Trig.cos(headingAt(along)))
          .mul(along - turned)
          .add(arc.xAt(turned), arc.zAt(turned));
    }
  }

  static TaxiLine through(List<Vector2d> points, Push push) {
    List<Vector2d> kept = new ArrayList<>(List.of(points.getFirst()));
    for (Vector2d point : points) {
      if (point.distance(kept.getLast()) > SAME && point.distance(points.getLast()) > SAME) {
        kept.add(point);
      }
    }
    kept.add(points.getLast());
    var distances = new double[kept.size()];
    for (int i = 1; i < distances.length; i++) {
      distances[i] = distances[i - 1] + kept.get(i).distance(kept.get(i - 1));
    }
    return new TaxiLine(
        kept.stream().mapToDouble(Vector2d::x).toArray(),
        kept.stream().mapToDouble(Vector2d::y).toArray(),
        distances,
        push);
  }

  double length() {
    return distances[distances.length - 1];
  }

  /** Stores the east and south of a place along it, or of the nearer end, and returns that. */
  Vector2d at(double along, Vector2d dest) {
    int found = Arrays.binarySearch(distances, along);
    int i = Math.clamp(found < 0 ? -found - 2 : found, 0, distances.length - 2);
    double share = Ramp.between(along, distances[i], distances[i + 1]);
    return dest.set(xs[i] + share * (xs[i + 1] - xs[i]), zs[i] + share * (zs[i + 1] - zs[i]));
  }

  /** Whether what is left of it, from some metres along, comes within a radius of a point. */
  boolean passes(double from, double x, double z, double radius) {
    for (int i = 1; i < distances.length; i++) {
      double span = distances[i] - distances[i - 1];
      double east = (xs[i] - xs[i - 1]) / span;
      double south = (zs[i] - zs[i - 1]) / span;
      double offX = x - xs[i - 1];
      double offZ = z - zs[i - 1];
      double into =
          Ramp.clamp(offX * east + offZ * south, Math.max(0, from - distances[i - 1]), span);
      if (distances[i] > from
          && Vector2d.lengthSquared(offX - into * east, offZ - into * south) < radius * radius) {
        return true;
      }
    }
    return false;
  }

  /** Returns the part beyond some metres along it. */
  TaxiLine from(double along) {
    List<Vector2d> points = new ArrayList<>(List.of(at(along, new Vector2d())));
    for (int i = 1; i < distances.length; i++) {
      if (distances[i] > along) {
        points.add(new Vector2d(xs[i], zs[i]));
      }
    }
    return through(points, Push.NONE);
  }

  List<Waypoint> waypoints() {
    List<Waypoint> points = new ArrayList<>();
    for (int i = 0; i < xs.length; i++) {
      int next = Math.min(i + 1, xs.length - 1);
      double heading = Trig.atan2(xs[next] - xs[next - 1], zs[next - 1] - zs[next]);
      points.add(new Waypoint(xs[i], 0, zs[i], heading));
    }
    return points;
  }
}
