package fulmar.systems.trials;

import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.trials.Reading.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The take-off and the landing, flown as a handbook measures them. */
final class GroundCards {
  private static final double TAKE_OFF_FLAPS = 0.35;

  // Multiples of the stall speed.
  private static final double ROTATE = 1.1;
  private static final double LIFT_OFF = 1.17;
  private static final double TOUCHDOWN = 1.18;

  /** Radians kept between the tail and the runway. */
  private static final double TAIL_MARGIN = 0.025;

  /** Radians of pitch with the tail up, and the most on the water. */
  private static final double TAIL_UP = 0.04;

  private static final double WATER_PITCH = 0.15;

  /** Metres of height that show that it is flying, and from which it lands. */
  private static final double CLEAR = 2;

  /** Metres a second. */
  private static final double TOUCHDOWN_SINK = 0.7;

  private static final double STOPPED = 0.3;

  /** Seconds from touchdown until the brakes go on. */
  private static final double BRAKING_DELAY = 1.5;

  private static final double LONGEST_RUN = 240;
  private static final double TIME_STEP = 0.2;

  private final Range range;
  private final TestPilot pilot;
  private final FlightModel model;
  private final Airflow air;
  private final boolean taildragger;
  private final List<Point> run = new ArrayList<>();
  private double runSeconds;
  private double runDistance;

  GroundCards(Range range) {
    this.range = range;
    pilot = new TestPilot(range);
    model = range.model;
    air = range.air;
    taildragger = !range.water && model.airframe().wheels().get(1).contact().z() < 0;
  }

  /** From full power against the brakes to the last touch. */
  Optional<Reading> takeOff() {
    range.park();
    range.setFlaps(TAKE_OFF_FLAPS);
    range.setPower(1);
    range.set(Controls.BRAKES, 0);
    beginRun();
    Point left = here();
    double level = range.body.position.y;
    while (range.touching() || range.body.position.y < level + CLEAR) {
      if (failed()) {
        return Optional.empty();
      }
      if (air.indicated > air.stallSpeed(model) * ROTATE) {
        // The attitude at which the wing will carry the weight at the lift-off speed.
        double share = air.indicated / (LIFT_OFF * air.stallSpeed(model));
        double angle = air.angleFor(model, air.weight() * share * share);
        pilot.holdAttitude(Math.min(angle, highestPitch()));
      } else if (taildragger) {
        pilot.holdAttitude(TAIL_UP);
      } else {
        pilot.holdStick(0);
      }
      if (range.touching()) {
        left = record();
      }
    }
    run.add(left);
    return Optional.of(new Reading(left.x(), left, run));
  }

  /** From the first touch, with full flaps, to rest: by the brakes, and a heavy type's spoilers. */
  Optional<Reading> landing() {
    double speed = TOUCHDOWN * model.flapStallSpeed();
    do {
      range.hang(range.altitudeFor(CLEAR));
      range.setFlaps(1);
      if (!range.water) {
        range.lowerGear();
      }
      range.fly(speed, -TOUCHDOWN_SINK / speed);
      speed *= 1.02;
    } while (range.body.pitch() > highestPitch() && speed < 2 * model.cleanStallSpeed());
    double held = air.airspeed;
    while (!range.touching()) {
      if (failed()) {
        return Optional.empty();
      }
      range.set(Controls.THROTTLE, air.throttleFor(air.drag + air.mass * (held - air.airspeed)));
      pilot.holdPath(-TOUCHDOWN_SINK / air.airspeed);
    }
    return rollOut();
  }

  private Optional<Reading> rollOut() {
    beginRun();
    range.set(Controls.THROTTLE, 0);
    range.set(
        Controls.SPOILERS,
        switch (model.breed()) {
          case LIGHT, AEROBATIC, WARBIRD -> 0;
          case SAILPLANE, TRANSPORT, AIRLINER, FIGHTER -> 1;
        });
    while (Math.abs(range.body.velocity.z) > STOPPED) {
      if (failed()) {
        return Optional.empty();
      }
      record();
      range.set(Controls.BRAKES, range.seconds() > runSeconds + BRAKING_DELAY ? 1 : 0);
      boolean flying = air.indicated > 0.8 * model.flapStallSpeed();
      if (flying) {
        pilot.holdAttitude(range.water ? WATER_PITCH / 2 : taildragger ? TAIL_UP : 0);
      } else {
        pilot.holdStick(taildragger || range.water ? 1 : 0);
      }
    }
    var end = new Point(here().x(), 0);
    run.add(end);
    return Optional.of(new Reading(end.x(), end, run));
  }

  private double highestPitch() {
    double room = range.water ? WATER_PITCH : model.rotationLimit() - TAIL_MARGIN;
    return Math.min(room, 0.8 * air.stallAngle(model));
  }

  private boolean failed() {
    return range.crashed() || range.seconds() > LONGEST_RUN;
  }

  private void beginRun() {
    run.clear();
    runSeconds = range.seconds();
    runDistance = range.distance();
  }

  private Point record() {
    if (range.seconds() >= runSeconds + run.size() * TIME_STEP) {
      run.add(here());
    }
    return here();
  }

  private Point here() {
    return new Point(range.distance() - runDistance, -range.body.velocity.z);
  }
}
