package fulmar.systems.pilot;

import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A smooth way through spots, each along its heading, and a pilot's place on it. */
final class Curve {
  /** Metres between its points. */
  private static final double STEP = 10;

  /** The points ahead among which the nearest is sought, so that a crossing is not a short cut. */
  private static final int WINDOW = 40;

  private final List<Vector3d> points = new ArrayList<>();
  private final Spot last;
  private int nearest;

  Curve(Spot from, List<Spot> spots) {
    Spot previous = from;
    for (Spot spot : spots) {
      join(previous, spot);
      previous = spot;
    }
    last = previous;
    points.add(new Vector3d(last.x(), last.y(), last.z()));
  }

  /** A Hermite curve, whose tangents are as long as make an even turn a circle's arc. */
  private void join(Spot from, Spot to) {
    double chord = from.distance(to.x(), to.z());
    double cosine = Trig.cos(Trig.wrap(to.heading() - from.heading()) / 4);
    double reach = chord / (cosine * cosine);
    int count = (int) Math.max(1, reach / STEP);
    for (int i = 0; i < count; i++) {
      double t = (double) i / count;
      double blend = t * t * (3 - 2 * t);
      double out = reach * t * (1 - t) * (1 - t);
      double in = -reach * t * t * (1 - t);
      points.add(
          new Vector3d(
              from.x() + blend * (to.x() - from.x()) + out * from.east() + in * to.east(),
              from.y() + t * (to.y() - from.y()),
              from.z() + blend * (to.z() - from.z()) + out * from.south() + in * to.south()));
    }
  }

  /** Moves on to the point that is nearest the aircraft. */
  void keepUp(Sight sight) {
    int end = Math.min(points.size(), nearest + WINDOW);
    for (int i = nearest + 1; i < end; i++) {
      Vector3d best = points.get(nearest);
      if (sight.distance(points.get(i).x, points.get(i).z) < sight.distance(best.x, best.z)) {
        nearest = i;
      }
    }
  }

  /** Finds the point so many metres beyond the aircraft's place. The curve runs straight on. */
  Vector3d ahead(Sight sight, double metres, Vector3d dest) {
    int index = nearest;
    double left = metres + past(sight);
    while (index < points.size() - 1) {
      Vector3d from = points.get(index);
      Vector3d to = points.get(++index);
      double length = Vector2d.length(to.x - from.x, to.z - from.z);
      if (left < length) {
        return from.lerp(to, left / Math.max(length, Double.MIN_NORMAL), dest);
      }
      left -= length;
    }
    return dest.set(last.x() + left * last.east(), last.y(), last.z() + left * last.south());
  }

  /** The metres by which the aircraft is beyond the nearest point. */
  private double past(Sight sight) {
    Vector3d from = points.get(nearest);
    double east = last.east();
    double south = last.south();
    if (nearest < points.size() - 1) {
      Vector3d to = points.get(nearest + 1);
      double length = Vector2d.length(to.x - from.x, to.z - from.z) + Double.MIN_NORMAL;
      east = (to.x - from.x) / length;
      south = (to.z - from.z) / length;
    }
    return (sight.body.position.x - from.x) * east + (sight.body.position.z - from.z) * south;
  }
}
