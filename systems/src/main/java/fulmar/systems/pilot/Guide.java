package fulmar.systems.pilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.mission.Spot;
import fulmar.systems.present.Action;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * What a pilot is asked to do at this moment: one way to go, and any levers and keys on top. It is
 * wiped before each look. Asked nothing, a pilot flies straight on, or waits on the ground. One
 * that is asked to fly from the ground takes off straight ahead first.
 */
public final class Guide {
  enum Way {
    NONE,
    POINT,
    LINE,
    PATH,
    STEER,
    LAND,
    ALIGHT,
    TAXI,
    WALK,
    STOP
  }

  final Vector3d point = new Vector3d();
  final List<Action> actions = new ArrayList<>();
  final float[] values = new float[16];
  private final double lag;
  Way way = Way.NONE;
  List<Spot> via = List.of();
  List<Double> viaSpeeds = List.of();
  List<Spot> path = List.of();
  @Nullable Airport airport;
  @Nullable Runway runway;
  double heading;
  double slope;
  double roll;
  double speed = Double.NaN;
  double throttle = Double.NaN;
  double bank = Double.NaN;

  Guide(double lag) {
    this.lag = lag;
  }

  void wipe() {
    way = Way.NONE;
    via = List.of();
    speed = Double.NaN;
    throttle = Double.NaN;
    bank = Double.NaN;
    actions.clear();
  }

  /**
   * The seconds after a look at which this pilot's hands move, on average. A person allows for it.
   */
  public double lag() {
    return lag;
  }

  /**
   * Flies through points first, once for each list. Until then only the speed and the bank count.
   */
  public Guide via(List<Spot> points) {
    return via(points, List.of());
  }

  /** The same, with the speed at which to fly to each of them, or NaN for the usual. */
  public Guide via(List<Spot> points, List<Double> speeds) {
    viaSpeeds = speeds;
    via = points;
    return this;
  }

  /** Makes for a point, which may move, in a straight climb or descent. */
  public Guide flyTo(double x, double y, double z) {
    point.set(x, y, z);
    way = Way.POINT;
    return this;
  }

  /**
   * Joins the endless line through a point, and follows it. It rises by {@code gradient} a metre.
   */
  public Guide follow(double x, double y, double z, double lineHeading, double gradient) {
    point.set(x, y, z);
    heading = lineHeading;
    slope = gradient;
    way = Way.LINE;
    return this;
  }

  /**
   * Flies a smooth curve through points, each along its heading, and then straight on. The pilot
   * keeps its place for as long as it is given the same list.
   */
  public Guide follow(List<Spot> points) {
    path = points;
    way = Way.PATH;
    return this;
  }

  /** Holds a bank, to the right, and a climb over the ground. Both are in radians. */
  public Guide steer(double bankAngle, double climbAngle) {
    roll = bankAngle;
    slope = climbAngle;
    way = Way.STEER;
    return this;
  }

  /**
   * Lands and stops: straight in if it is placed for that, and otherwise from a circuit.
   *
   * @param end the runway as it is charted, from the threshold to land over
   */
  public Guide land(Airport field, Runway end) {
    airport = field;
    runway = end;
    way = Way.LAND;
    return this;
  }

  /** Lands on an airport's main runway, from the end that faces the wind at its first look. */
  public Guide land(Airport field) {
    airport = field;
    runway = null;
    way = Way.LAND;
    return this;
  }

  /** Comes down on open water or level ground, touching at a point along a heading, and stops. */
  public Guide alight(double x, double y, double z, double along) {
    point.set(x, y, z);
    heading = along;
    way = Way.ALIGHT;
    return this;
  }

  /** Taxis through points, on land or water, and stops at the last. It keeps its place likewise. */
  public Guide taxi(List<Spot> points) {
    path = points;
    way = Way.TAXI;
    return this;
  }

  /** Walks straight to a point. */
  public Guide walk(double x, double z) {
    point.set(x, 0, z);
    way = Way.WALK;
    return this;
  }

  /** Closes the throttle and brakes. */
  public Guide stop() {
    way = Way.STOP;
    return this;
  }

  /** Keeps an indicated airspeed, or a speed over the ground when taxiing. */
  public Guide speed(double metresASecond) {
    speed = metresASecond;
    return this;
  }

  /** Sets the throttle, from 0 to 1, whatever the speed. */
  public Guide throttle(double setting) {
    throttle = setting;
    return this;
  }

  /** Banks by no more than so many radians. */
  public Guide bank(double most) {
    bank = most;
    return this;
  }

  /**
   * Holds a control at a value until the next look, in place of whatever the pilot would do with
   * it. A novice holds it fully or not at all.
   */
  public Guide hold(Action action, double value) {
    if (!actions.contains(action) && actions.size() < values.length) {
      actions.add(action);
    }
    if (actions.contains(action)) {
      values[actions.indexOf(action)] = (float) value;
    }
    return this;
  }

  /** Presses a key. Asking at every look is one press: it is let go when the asking stops. */
  public Guide press(Action action) {
    return hold(action, 1);
  }
}
