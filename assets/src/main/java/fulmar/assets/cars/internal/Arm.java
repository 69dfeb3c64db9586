package fulmar.assets.cars.internal;

import fulmar.assets.roads.Road;
import org.joml.Vector2d;

/** A stretch of road between two junctions, as the lane that leaves one of them. */
final class Arm {
  final Centreline road;
  final Junction junction;

  /** The metres along its road at which it starts and ends. It may run against the road. */
  final double from;

  final double to;

  /** The same stretch from its other junction. */
  final Arm back;

  /** Whether a circuit has it already. */
  boolean driven;

  /** Gives two junctions the arms of the stretch between them. */
  static void join(Centreline road, Junction start, double from, Junction end, double to) {
    var arm = new Arm(road, start, from, end, to);
    start.arms.add(arm);
    end.arms.add(arm.back);
  }

  private Arm(Centreline road, Junction start, double from, Junction end, double to) {
    this.road = road;
    this.junction = start;
    this.from = from;
    this.to = to;
    back = new Arm(this, end);
  }

  private Arm(Arm forth, Junction start) {
    road = forth.road;
    junction = start;
    from = forth.to;
    to = forth.from;
    back = forth;
  }

  double length() {
    return Math.abs(to - from);
  }

  /** Returns the metres along its road of a place so far along it. */
  double station(double along) {
    return from + Math.signum(to - from) * along;
  }

  Vector2d direction(double along) {
    return road.direction(station(along)).mul(Math.signum(to - from));
  }

  /** Main roads and side roads have circuits of their own, which cross but share no lane. */
  boolean isMain() {
    return road.kind != Road.Kind.STREET && road.kind != Road.Kind.LANE;
  }
}
