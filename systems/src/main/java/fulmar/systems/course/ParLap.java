package fulmar.systems.course;

import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Trig;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Makes up the lap of a steady pilot, from the course alone. */
final class ParLap {
  /** The points that each leg is cut into. */
  private static final int PIECES = 64;

  /** Poses either side of one over which its turn is felt, so that it rolls in and out. */
  private static final int FEEL = 2;

  private ParLap() {}

  /** Flies through the middle of each ring at one speed, and reaches the last after par. */
  static Lap fly(Spot start, List<Spot> rings, double par) {
    List<Spot> spots = Stream.concat(Stream.of(start), rings.stream()).toList();
    var points = new Vector3d[rings.size() * PIECES + 1];
    double[] along = new double[points.length];
    for (int i = 0; i < points.length; i++) {
      int leg = Math.min(i / PIECES, rings.size() - 1);
      points[i] = point(spots, leg, (double) i / PIECES - leg);
      along[i] = i == 0 ? 0 : along[i - 1] + points[i].distance(points[i - 1]) + 1e-6;
    }
    double speed = along[along.length - 1] / par;
    float[] splits = new float[rings.size()];
    for (int i = 0; i < splits.length; i++) {
      splits[i] = (float) (along[(i + 1) * PIECES] / speed);
    }
    var path = new Vector3d[1 + (int) Math.ceil(par / Lap.STEP_SECONDS)];
    for (int i = 0, piece = 0; i < path.length; i++) {
      double flown = i * Lap.STEP_SECONDS * speed;
      while (piece < points.length - 2 && along[piece + 1] < flown) {
        piece++;
      }
      double share = (flown - along[piece]) / (along[piece + 1] - along[piece]);
      path[i] = points[piece].lerp(points[piece + 1], share, new Vector3d());
    }
    float[] poses = new float[path.length * Lap.FLOATS];
    for (int i = 0; i < path.length; i++) {
      Lap.put(poses, i * Lap.FLOATS, path[i], attitude(path, i, speed));
    }
    return new Lap(poses, splits);
  }

  /** A Hermite curve that leaves and meets each spot along its heading. */
  private static Vector3d point(List<Spot> spots, int leg, double t) {
    Spot from = spots.get(leg);
    Spot to = spots.get(leg + 1);
    double chord = from.distance(to.x(), to.z());
    double blend = t * t * (3 - 2 * t);
    double out = chord * t * (1 - t) * (1 - t);
    double in = -chord * t * t * (1 - t);
    return new Vector3d(
        from.x() + blend * (to.x() - from.x()) + out * from.east() + in * to.east(),
        from.y()
            + blend * (to.y() - from.y())
            + out * slope(spots, leg)
            + in * slope(spots, leg + 1),
        from.z() + blend * (to.z() - from.z()) + out * from.south() + in * to.south());
  }

  private static double slope(List<Spot> spots, int index) {
    Spot here = spots.get(index);
    Spot before = spots.get(Math.max(0, index - 1));
    Spot after = spots.get(Math.min(spots.size() - 1, index + 1));
    double run = here.distance(before.x(), before.z()) + here.distance(after.x(), after.z());
    return (after.y() - before.y()) / (run + 1);
  }

  /** Points along the path, and banks as a balanced turn needs. */
  private static Quaternionf attitude(Vector3d[] path, int index, double speed) {
    Vector3d ahead = ahead(path, index);
    double turn =
        Trig.wrap(heading(ahead(path, index + FEEL)) - heading(ahead(path, index - FEEL)));
    double bank = Math.atan2(speed * turn / (2 * FEEL * Lap.STEP_SECONDS), Atmosphere.GRAVITY);
    double pitch = Math.atan2(ahead.y, Vector2d.length(ahead.x, ahead.z));
    return new Quaternionf().rotationYXZ((float) -heading(ahead), (float) pitch, (float) -bank);
  }

  private static Vector3d ahead(Vector3d[] path, int index) {
    int middle = Math.clamp(index, 1, path.length - 2);
    return path[middle + 1].sub(path[middle - 1], new Vector3d());
  }

  private static double heading(Vector3d ahead) {
    return Math.atan2(ahead.x, -ahead.z);
  }
}
