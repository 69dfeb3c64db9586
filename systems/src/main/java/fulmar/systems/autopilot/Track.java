package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.List;

/** Lays a route's line over the map, from straights and turns. Heights come later. */
final class Track {
  /** No longer than the skyline's margin, so that no hill lies unseen between two legs' starts. */
  private static final double LEG_LENGTH = 60;

  private static final double LEG_ANGLE = 0.1;

  /** A turn within this many radians of a whole circle is none at all. */
  private static final double NO_TURN = 1e-3;

  final List<Leg> legs = new ArrayList<>();
  double length;

  private double x;
  private double z;
  private double heading;

  Track(double x, double z, double heading) {
    moveTo(x, z, heading);
  }

  void moveTo(double newX, double newZ, double newHeading) {
    x = newX;
    z = newZ;
    heading = newHeading;
  }

  Waypoint end() {
    return new Waypoint(x, 0, z, heading);
  }

  /** Goes on along another track, which starts where this one ends. */
  void append(Track more) {
    legs.addAll(more.legs);
    length += more.length;
    moveTo(more.x, more.z, more.heading);
  }

  void straight(double metres) {
    int count = (int) Math.ceil(metres / LEG_LENGTH);
    for (int i = 0; i < count; i++) {
      add(metres / count, 0);
    }
  }

  /** Turns through an angle, to the right for side 1 and to the left for -1. */
  void turn(int side, double radius, double angle) {
    int count = (int) Math.ceil(angle / Math.min(LEG_ANGLE, LEG_LENGTH / radius) - NO_TURN);
    for (int i = 0; i < count; i++) {
      add(radius * angle / count, side / radius);
    }
  }

  /**
   * Reaches a waypoint by a turn, a straight and a turn (a Dubins path).
   *
   * @return false, having laid nothing, if the two turns' circles overlap
   */
  boolean join(Waypoint goal, double radius, int firstSide, int lastSide) {
    double east =
        goal.x()
            + lastSide * radius * Trig.cos(goal.heading())
            - x
            - firstSide * radius * Trig.cos(heading);
    double south =
        goal.z()
            + lastSide * radius * Trig.sin(goal.heading())
            - z
            - firstSide * radius * Trig.sin(heading);
    double offset = (lastSide - firstSide) * radius;
    double squared = east * east + south * south - offset * offset;
    if (squared < 0) {
      return false;
    }
    double straight = Math.sqrt(squared);
    double course = Trig.atan2(east, -south) - Trig.atan2(offset, straight);
    turn(firstSide, radius, positive(firstSide * (course - heading)));
    straight(straight);
    turn(lastSide, radius, positive(lastSide * (goal.heading() - course)));
    moveTo(goal.x(), goal.z(), goal.heading());
    return true;
  }

  /** Returns the shortest turn, straight and turn from one waypoint to another. */
  static Track shortest(Waypoint from, Waypoint to, double radius) {
    Track best = new Track(from.x(), from.z(), from.heading());
    best.join(to, radius, 1, 1);
    for (int[] sides : new int[][] {{-1, -1}, {1, -1}, {-1, 1}}) {
      Track track = new Track(from.x(), from.z(), from.heading());
      if (track.join(to, radius, sides[0], sides[1]) && track.length < best.length) {
        best = track;
      }
    }
    return best;
  }

  private static double positive(double angle) {
    return Math.max(0, angle - Math.TAU * Math.floor((angle + NO_TURN) / Math.TAU));
  }

  private void add(double metres, double curvature) {
    legs.add(new Leg(x, 0, z, heading, curvature, metres, 0));
    double midway = heading + curvature * metres / 2;
    x += metres * Trig.sin(midway);
    z -= metres * Trig.cos(midway);
    heading += curvature * metres;
    length += metres;
  }
}
