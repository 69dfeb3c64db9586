package fulmar.assets.cars.internal;

import fulmar.assets.cars.internal.Circuit.Point;
import fulmar.assets.roads.Road;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;

/** Works out when a car passes each point of a circuit. A lap takes a whole number of slots. */
final class Pace {
  // Metres a second squared.
  private static final double CORNERING = 2.4;
  private static final double GAINING = 1.6;

  /** Metres a second. */
  private static final double SLOWEST = 2.6;

  /** The share of a stretch's time that a car may make up, to take an earlier turn. */
  private static final double HURRY = 0.12;

  private Pace() {}

  /** Returns metres a second. */
  private static double limit(Road.Kind kind) {
    return switch (kind) {
      case HIGHWAY -> 24;
      case ROAD -> 18;
      case AVENUE, LANE, TRACK -> 12;
      case STREET -> 9;
    };
  }

  /**
   * Returns the time at each point in slots, and at the first again a lap later.
   *
   * @param points of which the first has a turn, if any does
   */
  static double[] times(List<Point> points) {
    int count = points.size();
    double[] speeds = speeds(points);
    var takes = new double[count];
    Arrays.setAll(
        takes, i -> 2 * gap(points, i) / (speeds[i] + speeds[(i + 1) % count]) / Cars.SLOT_SECONDS);
    var times = new double[count + 1];
    times[0] = points.getFirst().turn().orElse(0);
    for (int from = 0, to = 1; to <= count; to++) {
      if (to == count || points.get(to).turn().isPresent()) {
        fit(takes, from, to, points.get(to % count).turn().orElse(0), times);
        from = to;
      }
    }
    return times;
  }

  /** Eases off or hurries in the middle of a stretch, so as to end it on a turn. */
  private static void fit(double[] takes, int from, int to, double turn, double[] times) {
    double usual = Arrays.stream(takes, from, to).sum();
    double due = turn + Math.ceil(times[from] + (1 - HURRY) * usual - turn);
    double slack = due - times[from] - usual;
    double passed = 0;
    for (int i = from; i < to; i++) {
      passed += takes[i];
      double share = passed / usual;
      times[i + 1] = times[from] + passed + slack * share * share * (3 - 2 * share);
    }
    times[to] = due;
  }

  private static double[] speeds(List<Point> points) {
    int count = points.size();
    var speeds = new double[count];
    for (int i = 0; i < count; i++) {
      Vector2d before = points.get(Math.floorMod(i - 2, count)).place();
      Vector2d here = points.get(i).place();
      Vector2d after = points.get((i + 2) % count).place();
      double area =
          Math.abs(
              (here.x - before.x) * (after.y - here.y) - (here.y - before.y) * (after.x - here.x));
      double radius =
          before.distance(here) * here.distance(after) * after.distance(before) / (2 * area + 1e-9);
      speeds[i] = Math.clamp(Math.sqrt(CORNERING * radius), SLOWEST, limit(points.get(i).kind()));
    }
    // Two laps each way carry every bend's slowing all round.
    for (int step = 0; step < 2 * count; step++) {
      int i = step % count;
      int back = count - 1 - i;
      speeds[(i + 1) % count] =
          Math.min(speeds[(i + 1) % count], gained(speeds[i], gap(points, i)));
      speeds[back] = Math.min(speeds[back], gained(speeds[(back + 1) % count], gap(points, back)));
    }
    return speeds;
  }

  private static double gained(double speed, double metres) {
    return Math.sqrt(speed * speed + 2 * GAINING * metres);
  }

  private static double gap(List<Point> points, int from) {
    return points.get(from).place().distance(points.get((from + 1) % points.size()).place());
  }
}
