package fulmar.systems.pilot;

import fulmar.assets.mission.Spot;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Input;
import fulmar.systems.walker.WalkingActions;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Takes off, taxis, stops and walks. */
final class Groundwork {
  /** The multiple of the stall speed at which it pulls back. */
  private static final double ROTATE = 1.1;

  private static final double CLIMB_OUT = 0.14;

  /** Radians off its first heading that it does not notice on the take-off run. */
  private static final double SWERVE = 0.15;

  // Metres a second: as a rule, in a sharp turn, and at the end.
  private static final double TAXI_SPEED = 8;
  private static final double CORNERING = 4;
  private static final double CREEP = 1.5;

  // Metres a second squared for which it allows when slowing. Water gives little.
  private static final double SLOWING = 1;
  private static final double SLOWING_AFLOAT = 0.4;

  /** Metres from the last point at which it has arrived. */
  private static final double THERE = 4;

  private final Sight sight;
  private final Grip grip;
  private final Vector3d feet = new Vector3d();
  private final Vector3f stride = new Vector3f();
  private List<Spot> line = List.of();
  private int next;
  private double heading = Double.NaN;
  private double power;

  Groundwork(Sight sight, Grip grip) {
    this.sight = sight;
    this.grip = grip;
  }

  void takeOff() {
    grip.throttle(1);
    if (!sight.down) {
      heading = Double.NaN;
      grip.climb(CLIMB_OUT);
      return;
    }
    heading = Double.isNaN(heading) ? sight.body.heading() : heading;
    double swerve = Trig.wrap(heading - sight.body.heading());
    if (Math.abs(swerve) > SWERVE) {
      grip.ease(FlyingActions.ROLL, swerve);
    }
    if (sight.airspeed > ROTATE * sight.model.stallSpeed(sight.get(Aircraft.FLAP_POSITION))) {
      grip.hold(FlyingActions.PITCH, 1);
    }
  }

  void stop() {
    heading = Double.NaN;
    grip.throttle(0);
    grip.hold(FlyingActions.BRAKES, 1);
  }

  @SuppressWarnings("ReferenceEquality") // A step's list is its identity.
  void taxi(List<Spot> points, double asked) {
    if (points != line) {
      line = points;
      next = 0;
    }
    heading = Double.NaN;
    double span = sight.model.spec().span();
    double reach = span / 3 + (1 + 2 * grip.lag()) * sight.groundSpeed;
    while (next < line.size() - 1 && (distanceTo(next) < reach || isPassed(next, 2 * span))) {
      next++;
    }
    if (next == line.size() - 1 && (distanceTo(next) < THERE || isPassed(next, span))) {
      stop();
      return;
    }
    double turn = turnTo(next);
    double swing = -sight.body.spin.y * (0.3 + grip.lag());
    grip.ease(FlyingActions.ROLL, 2 * (turn - swing));
    double usual = Double.isNaN(asked) ? TAXI_SPEED : asked;
    keepPace(Math.min(cornering(usual, turn), paceForWhatComes(usual)));
  }

  private double distanceTo(int point) {
    return sight.distance(line.get(point).x(), line.get(point).z());
  }

  private double turnTo(int point) {
    double bearing = sight.bearing(line.get(point).x(), line.get(point).z());
    return Trig.wrap(bearing - sight.body.heading());
  }

  private boolean isPassed(int point, double within) {
    return distanceTo(point) < within && Math.abs(turnTo(point)) > Math.PI / 2;
  }

  private static double cornering(double usual, double turn) {
    return usual + (Math.min(usual, CORNERING) - usual) * Ramp.between(Math.abs(turn), 0.3, 1.4);
  }

  /** The speed from which it can slow for each corner ahead, and for the end. */
  private double paceForWhatComes(double usual) {
    boolean afloat = sight.world.get(sight.aircraft, Instruments.ON_WATER) != 0;
    double slowing = afloat ? SLOWING_AFLOAT : SLOWING;
    double pace = usual;
    double way = Math.max(0, distanceTo(next) - THERE);
    for (int i = next; i < line.size() && 2 * slowing * way < usual * usual; i++) {
      Spot point = line.get(i);
      Spot after = line.get(Math.min(i + 1, line.size() - 1));
      double corner = Trig.wrap(point.bearing(after) - sight.body.heading());
      double there = i == line.size() - 1 ? CREEP : cornering(usual, corner);
      pace = Math.min(pace, Math.sqrt(there * there + 2 * slowing * way));
      way += point.distance(after.x(), after.z());
    }
    return pace;
  }

  private void keepPace(double wanted) {
    double slow = wanted - sight.groundSpeed;
    power = Math.clamp(power + 0.04 * Ramp.limit(slow, 2) * grip.period(), 0, 0.6);
    grip.throttle(Math.clamp(power + 0.1 * slow, 0, 0.8));
    if (slow < -1) {
      grip.hold(FlyingActions.BRAKES, 1);
    }
  }

  /** Walks on, and turns until the way it goes is the way to the point. */
  void walk(long walker, Vector3dc to) {
    if (!sight.world.resource(Input.class).isActive(WalkingActions.ON_FOOT)) {
      // A key that is down before then does nothing until it has been let go.
      return;
    }
    sight.world.get(walker, Pose.POSITION, feet);
    sight.world.get(walker, Motion.VELOCITY, stride);
    grip.hold(WalkingActions.WALK, 1);
    grip.hold(WalkingActions.RUN, 1);
    if (Vector2f.length(stride.x, stride.z) > 0.2) {
      double bearing = Trig.atan2(to.x() - feet.x, feet.z - to.z());
      double turn = Trig.wrap(bearing - Trig.atan2(stride.x, -stride.z));
      grip.ease(WalkingActions.LOOK, turn / (1 + 2 * grip.lag()));
    }
  }
}
