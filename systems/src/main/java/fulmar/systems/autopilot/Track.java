package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;

/**
 * A line over the map, made of a few straights and turns, and a walk along it in short steps. A
 * work area: the planner lays thousands without allocating.
 */
final class Track {
  /** Metres: short enough that no hill lies unseen by the skyline between two steps. */
  private static final double STEP = 80;

  /** The most radians that a step turns through. */
  private static final double STEP_ANGLE = 0.12;

  /** A turn within this many radians of a whole circle is none at all. */
  private static final double NO_TURN = 1e-3;

  private static final int MOST_PIECES = 8;

  double length;

  // The step that the walk is on: its start, its direction there, and the metres that came before.
  double x;
  double z;
  double east;
  double south;
  double curvature;
  double step;
  double walked;

  // Each piece's start. The entry after the last piece is the track's end.
  private final double[] xs = new double[MOST_PIECES + 1];
  private final double[] zs = new double[MOST_PIECES + 1];
  private final double[] headings = new double[MOST_PIECES + 1];
  private final double[] curvatures = new double[MOST_PIECES];
  private final double[] lengths = new double[MOST_PIECES];
  private int pieces;

  private int piece;
  private int stepsLeft;
  private double halfSin;
  private double halfCos;

  void start(double atX, double atZ, double heading) {
    pieces = 0;
    length = 0;
    xs[0] = atX;
    zs[0] = atZ;
    headings[0] = heading;
  }

  void straight(double metres) {
    double heading = headings[pieces];
    add(metres, 0, metres * Trig.sin(heading), -metres * Trig.cos(heading));
  }

  /** Turns through an angle, to the right for side 1 and to the left for -1. */
  void turn(int side, double radius, double angle) {
    double before = headings[pieces];
    double after = before + side * angle;
    add(
        radius * angle,
        side / radius,
        side * radius * (Trig.cos(before) - Trig.cos(after)),
        side * radius * (Trig.sin(before) - Trig.sin(after)));
  }

  /**
   * Turns the shorter way towards a point, and goes there.
   *
   * @return false, having laid nothing, if the point is inside the turn
   */
  boolean towards(double goalX, double goalZ, double radius) {
    double heading = headings[pieces];
    double cos = Trig.cos(heading);
    double sin = Trig.sin(heading);
    int side = (goalX - xs[pieces]) * cos + (goalZ - zs[pieces]) * sin > 0 ? 1 : -1;
    double toEast = goalX - xs[pieces] - side * radius * cos;
    double toSouth = goalZ - zs[pieces] - side * radius * sin;
    return leave(toEast, toSouth, side, radius, -side * radius);
  }

  /**
   * Reaches a waypoint by a turn, a straight and a turn (a Dubins path).
   *
   * @return false, having laid nothing, if the two turns' circles overlap
   */
  boolean join(Waypoint goal, double radius, int firstSide, int lastSide) {
    double heading = headings[pieces];
    double toEast =
        goal.x()
            - xs[pieces]
            + radius * (lastSide * Trig.cos(goal.heading()) - firstSide * Trig.cos(heading));
    double toSouth =
        goal.z()
            - zs[pieces]
            + radius * (lastSide * Trig.sin(goal.heading()) - firstSide * Trig.sin(heading));
    if (!leave(toEast, toSouth, firstSide, radius, (lastSide - firstSide) * radius)) {
      return false;
    }
    turn(lastSide, radius, positive(lastSide * (goal.heading() - headings[pieces])));
    return true;
  }

  /** Adds whole circles to the first or the last turn of the {@link #join} that it ends with. */
  void orbit(boolean first, int circles) {
    int turn = pieces - (first ? 3 : 1);
    double metres = circles * Math.TAU / Math.abs(curvatures[turn]);
    lengths[turn] += metres;
    length += metres;
  }

  /** Lays the shortest turn, straight and turn from one waypoint to another. */
  void shortest(Waypoint from, Waypoint to, double radius) {
    int best = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int sides = 0; sides < 4; sides++) {
      start(from.x(), from.z(), from.heading());
      if (join(to, radius, side(sides, 0), side(sides, 1)) && length < least) {
        least = length;
        best = sides;
      }
    }
    start(from.x(), from.z(), from.heading());
    join(to, radius, side(best, 0), side(best, 1));
  }

  /** Returns the side, 1 or -1, that a bit of a number stands for. */
  static int side(int bits, int bit) {
    return 1 - 2 * (bits >> bit & 1);
  }

  /** Puts the walk before the first step. */
  void rewind() {
    piece = -1;
    stepsLeft = 0;
    step = 0;
    walked = 0;
  }

  /** Moves to the next step, and returns whether there is one. */
  boolean next() {
    walked += step;
    if (stepsLeft > 0) {
      swing();
      x += step * east;
      z += step * south;
      swing();
    }
    while (stepsLeft == 0) {
      if (++piece == pieces) {
        return false;
      }
      enter();
    }
    stepsLeft--;
    return true;
  }

  /** Whether the walk is still on the piece that the track starts with. */
  boolean onFirstPiece() {
    return piece == 0;
  }

  /** Returns the present step as a leg, with nothing said of height or speed. */
  Leg leg() {
    return Leg.flat(x, z, Trig.atan2(east, -south), curvature, step);
  }

  /** Returns every step as such a leg. */
  List<Leg> legs() {
    var legs = new ArrayList<Leg>();
    rewind();
    while (next()) {
      legs.add(leg());
    }
    return legs;
  }

  private void enter() {
    curvature = curvatures[piece];
    double steps = lengths[piece] * Math.max(1 / STEP, Math.abs(curvature) / STEP_ANGLE);
    stepsLeft = (int) Math.ceil(steps - NO_TURN);
    step = lengths[piece] / Math.max(1, stepsLeft);
    x = xs[piece];
    z = zs[piece];
    east = Trig.sin(headings[piece]);
    south = -Trig.cos(headings[piece]);
    double half = curvature * step / 2;
    halfSin = half * (1 - half * half / 6);
    halfCos = Math.sqrt(1 - halfSin * halfSin);
  }

  private void swing() {
    double turned = east * halfCos - south * halfSin;
    south = south * halfCos + east * halfSin;
    east = turned;
  }

  /** Turns on to the tangent that passes a point, seen from the turn's centre, and follows it. */
  private boolean leave(double toEast, double toSouth, int side, double radius, double offset) {
    double squared = toEast * toEast + toSouth * toSouth - offset * offset;
    if (squared < 0) {
      return false;
    }
    double straight = Math.sqrt(squared);
    double course = Trig.atan2(toEast, -toSouth) - Trig.atan2(offset, straight);
    turn(side, radius, positive(side * (course - headings[pieces])));
    straight(straight);
    return true;
  }

  private static double positive(double angle) {
    return Math.max(0, angle - Math.TAU * Math.floor((angle + NO_TURN) / Math.TAU));
  }

  private void add(double metres, double bend, double toEast, double toSouth) {
    curvatures[pieces] = bend;
    lengths[pieces] = metres;
    xs[pieces + 1] = xs[pieces] + toEast;
    zs[pieces + 1] = zs[pieces] + toSouth;
    headings[pieces + 1] = headings[pieces] + bend * metres;
    pieces++;
    length += metres;
  }
}
