package fulmar.assets.cars.internal;

import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector2d;

/** A closed way along lanes and through junctions, as closely spaced points. */
final class Circuit {
  /** Metres between points on a lane. */
  private static final double STEP = 3;

  private static final int POINTS_IN_A_JUNCTION = 10;

  /** Metres from a junction's middle at which its curves begin. */
  private static final double CORNER = 7;

  // The most metres from a road's middle to a lane's, and to where a car swings out to turn round.
  private static final double WIDEST_LANE = 1.9;
  private static final double WIDEST_SWING = 4.2;

  /** Metres in which it swings out. */
  private static final double SWINGING = 18;

  /**
   * A place on it.
   *
   * @param deck the height of a bridge there, or minus infinity
   * @param turn the share of a slot at which cars must pass it, if they must
   */
  record Point(Vector2d place, double deck, Road.Kind kind, OptionalDouble turn) {}

  final List<Point> points = new ArrayList<>();
  final boolean main;

  /** Follows the lanes from one until it comes round, and marks them as driven. */
  Circuit(Arm first) {
    main = first.isMain();
    for (Arm arm = first; !arm.driven; ) {
      arm.driven = true;
      Arm next = arm.back.junction.exit(arm.back);
      lane(arm);
      join(arm, next);
      arm = next;
    }
  }

  private void lane(Arm arm) {
    double from = setBack(arm);
    double to = arm.length() - setBack(arm.back);
    double offset = Math.min(arm.road.kind.carriageway() / 4, WIDEST_LANE);
    double first = offsetAtJunction(arm) - offset;
    double last = offsetAtJunction(arm.back) - offset;
    int steps = (int) Math.ceil((to - from) / STEP);
    for (int i = 0; i <= steps; i++) {
      double along = from + (to - from) * i / steps;
      double swing = first * fading(along - from, to - from) + last * fading(to - along, to - from);
      double deck = arm.road.deck(arm.station(along));
      points.add(
          new Point(
              place(arm, along, offset + swing), deck, arm.road.kind, OptionalDouble.empty()));
    }
  }

  private static double fading(double metres, double length) {
    double share = Math.max(0, 1 - metres / Math.min(SWINGING, length));
    return share * share * (3 - 2 * share);
  }

  /** A cubic Bézier curve leads from the end of one lane to the start of the next. */
  private void join(Arm in, Arm out) {
    Point last = points.getLast();
    Vector2d end = place(out, setBack(out), offsetAtJunction(out));
    Vector2d leaving = in.direction(in.length() - setBack(in.back));
    Vector2d joining = out.direction(setBack(out));
    // From a third of the chord on a straight, to the two thirds that make half a circle.
    double cosHalf = Math.sqrt(Math.max(0, (1 + leaving.dot(joining)) / 2));
    double handle = last.place.distance(end) * 2 / (3 * (1 + cosHalf));
    Vector2d second = leaving.mul(handle).add(last.place);
    Vector2d third = joining.mul(-handle).add(end);
    double deck = Math.min(last.deck, out.road.deck(out.station(setBack(out))));
    for (int i = 1; i < POINTS_IN_A_JUNCTION; i++) {
      double t = (double) i / POINTS_IN_A_JUNCTION;
      double s = 1 - t;
      Vector2d place =
          new Vector2d(last.place)
              .mul(s * s * s)
              .fma(3 * s * s * t, second)
              .fma(3 * s * t * t, third)
              .fma(t * t * t, end);
      OptionalDouble turn =
          2 * i == POINTS_IN_A_JUNCTION ? out.junction.turn(in.back) : OptionalDouble.empty();
      points.add(new Point(place, deck, last.kind, turn));
    }
  }

  /** One that must turn round where others pass does so short of them. */
  private static double setBack(Arm arm) {
    boolean passed = isDeadEnd(arm) && arm.junction.arms.size() > 1;
    return Math.min(passed ? 2 * CORNER : CORNER, 0.4 * arm.length());
  }

  private static double offsetAtJunction(Arm arm) {
    double carriageway = arm.road.kind.carriageway();
    return isDeadEnd(arm)
        ? Math.min(carriageway / 2, WIDEST_SWING)
        : Math.min(carriageway / 4, WIDEST_LANE);
  }

  private static boolean isDeadEnd(Arm arm) {
    return arm.junction.peers(arm).size() == 1;
  }

  private static Vector2d place(Arm arm, double along, double right) {
    Vector2d ahead = arm.direction(along);
    return arm.road.at(arm.station(along)).add(-ahead.y * right, ahead.x * right);
  }
}
