package fulmar.systems.trials;

import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.trials.Reading.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The cards that are flown aloft. Climb, cruise and glide are swept by the energy method: at each
 * speed, the gain or loss of energy in level flight is the climb or sink that it would give.
 */
final class AirCards {
  // Seconds to settle at a test point, and to measure there.
  private static final double SETTLING = 0.5;
  private static final double MEASURING = 1;

  /** Each test point is this much faster than the last, from this multiple of the stall speed. */
  private static final double SPEED_STEP = 1.035;

  private static final double SLOWEST_OVER_STALL = 1.08;
  private static final double FASTEST_GLIDE_OVER_STALL = 3;
  private static final double FASTEST = 900;

  /** Seconds for which the cruise is held, left to itself, before its speed is read. */
  private static final double CRUISE_SECONDS = 30;

  /** Metres of height to stall from, and to roll at. */
  private static final double ROOM = 500;

  /**
   * Radians short of the stall from which the nose is raised steadily, and at how many a second.
   */
  private static final double STALL_APPROACH = 0.05;

  private static final double STALL_ENTRY_RATE = 0.03;

  /** Radians beyond the greatest lift to which the stall is followed. */
  private static final double STALL_DEPTH = 0.08;

  private static final double LONGEST_STALL = 240;
  private static final double ROLL_SECONDS = 3;

  /** Radians of angle of attack, and seconds, between the points of a trace. */
  private static final double ANGLE_STEP = 0.003;

  private static final double TIME_STEP = 0.04;

  private final Range range;
  private final TestPilot pilot;
  private final FlightModel model;
  private final Airflow air;

  AirCards(Range range) {
    this.range = range;
    pilot = new TestPilot(range);
    model = range.model;
    air = range.air;
  }

  /** Slows in level flight with the engines idling, and pulls on through the stall. */
  Reading stall(double flaps) {
    range.hang(ROOM);
    range.setFlaps(flaps);
    range.fly(1.9 * model.stallSpeed(flaps), 0);
    List<Point> curve = new ArrayList<>();
    Point peak = new Point(0, 0);
    double asked = air.angleOfAttack;
    double reached = Double.NEGATIVE_INFINITY;
    while (range.seconds() < LONGEST_STALL && !range.crashed()) {
      boolean near = asked > air.stallAngle(model) - STALL_APPROACH;
      asked = near ? asked + STALL_ENTRY_RATE * range.dt() : pilot.angleForPath(0);
      double unitForce = air.unitForce;
      pilot.holdAngle(asked);
      double along = range.felt.dot(air.throughAir) / air.airspeed;
      double across = Math.sqrt(Math.max(0, range.felt.lengthSquared() - along * along));
      var point = new Point(air.angleOfAttack, air.mass * across / unitForce);
      peak = point.y() > peak.y() ? point : peak;
      if (point.x() > reached + ANGLE_STEP) {
        curve.add(point);
        reached = point.x();
      }
      if (near && Math.max(point.x(), asked - STALL_DEPTH) > peak.x() + STALL_DEPTH) {
        break;
      }
    }
    double wing = Atmosphere.SEA_LEVEL_DENSITY * model.spec().wingArea();
    return new Reading(Math.sqrt(2 * air.weight() / (wing * peak.y())), peak, curve);
  }

  Reading climb() {
    return best(sweep(low(), 1));
  }

  Reading glide() {
    List<Point> ratios = new ArrayList<>();
    double stall = model.cleanStallSpeed();
    for (double speed = SLOWEST_OVER_STALL * stall;
        speed < FASTEST_GLIDE_OVER_STALL * stall;
        speed *= SPEED_STEP) {
      range.hang(low());
      range.stopEngines();
      Point sinking = measure(speed);
      ratios.add(new Point(sinking.x(), -sinking.x() / sinking.y()));
    }
    return best(ratios);
  }

  /** Finds where cruise power stops gaining energy, and then lets the aircraft settle there. */
  Optional<Reading> cruise() {
    double altitude = Math.max(low(), model.spec().cruiseAltitude());
    List<Point> gains = sweep(altitude, model.cruiseThrottle());
    Point last = gains.getLast();
    Point before = gains.get(Math.max(0, gains.size() - 2));
    if (before.y() <= 0 || last.y() > 0) {
      return Optional.empty();
    }
    range.hang(altitude);
    range.setPower(model.cruiseThrottle());
    range.fly(before.x() + (last.x() - before.x()) * before.y() / (before.y() - last.y()), 0);
    holdLevel(CRUISE_SECONDS);
    List<Point> accelerations =
        gains.stream().map(p -> new Point(p.x(), Atmosphere.GRAVITY * p.y() / p.x())).toList();
    return Optional.of(new Reading(air.airspeed, new Point(air.airspeed, 0), accelerations));
  }

  Reading roll() {
    range.hang(ROOM);
    range.setPower(model.cruiseThrottle());
    range.fly(2 * model.cleanStallSpeed(), 0);
    List<Point> rates = new ArrayList<>();
    while (range.seconds() < ROLL_SECONDS) {
      if (range.seconds() >= rates.size() * TIME_STEP) {
        rates.add(new Point(range.seconds(), -range.body.spin.z));
      }
      pilot.roll();
    }
    return best(rates);
  }

  /** Returns the lowest altitude that is out of ground effect. */
  private double low() {
    return range.altitudeFor(1.1 * model.spec().span() + 5);
  }

  /** Returns the rate of climb against true airspeed, from the stall to past the top speed. */
  private List<Point> sweep(double altitude, double throttle) {
    double thin = Math.sqrt(Atmosphere.SEA_LEVEL_DENSITY / Atmosphere.density(altitude));
    List<Point> climbs = new ArrayList<>();
    double before = Double.NEGATIVE_INFINITY;
    for (double speed = SLOWEST_OVER_STALL * model.cleanStallSpeed() * thin;
        speed < FASTEST;
        speed *= SPEED_STEP) {
      range.hang(altitude);
      range.setPower(throttle);
      Point point = measure(speed);
      climbs.add(point);
      if (point.y() < Math.min(0, before)) {
        break;
      }
      before = point.y();
    }
    return climbs;
  }

  /** Returns the mean airspeed at a test point, and the metres of energy gained in a second. */
  private Point measure(double speed) {
    range.fly(speed, 0);
    holdLevel(SETTLING);
    double energy = energyHeight();
    double first = air.airspeed;
    double since = range.seconds();
    holdLevel(MEASURING);
    return new Point(
        (first + air.airspeed) / 2, (energyHeight() - energy) / (range.seconds() - since));
  }

  private double energyHeight() {
    return range.body.position.y + range.body.velocity.lengthSquared() / (2 * Atmosphere.GRAVITY);
  }

  private void holdLevel(double seconds) {
    for (double until = range.seconds() + seconds; range.seconds() < until; ) {
      pilot.holdPath(0);
    }
  }

  private static Reading best(List<Point> trace) {
    Point top = Collections.max(trace, Comparator.comparingDouble(Point::y));
    return new Reading(top.y(), top, trace);
  }
}
