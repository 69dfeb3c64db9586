package fulmar.systems.pilot;

import fulmar.assets.mission.Spot;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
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

  // Metres a second: as a rule, and in a sharp turn or at the end.
  private static final double TAXI_SPEED = 8;
  private static final double CREEP = 2.2;

  /** Metres a second squared for which it allows when slowing. Water gives little. */
  private static final double SLOWING = 0.35;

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
    Spot to = line.get(next);
    double distance = sight.distance(to.x(), to.z());
    double turn = Trig.wrap(sight.bearing(to.x(), to.z()) - sight.body.heading());
    boolean last = next == line.size() - 1;
    double span = sight.model.spec().span();
    boolean passed = Math.abs(turn) > Math.PI / 2 && distance < span;
    if (!last && (passed || distance < span / 2 + sight.groundSpeed)) {
      next++;
    } else if (last && (passed || distance < THERE)) {
      stop();
      return;
    }
    double swing = -sight.body.spin.y * (0.4 + grip.lag());
    grip.ease(FlyingActions.ROLL, 2 * (turn - swing));
    double corner =
        last
            ? Math.PI
            : Trig.wrap(
                to.bearing(line.get(Math.min(next + 1, line.size() - 1))) - sight.body.heading());
    double usual = Double.isNaN(asked) ? TAXI_SPEED : asked;
    double there = usual + (CREEP - usual) * Ramp.between(Math.abs(corner), 0.2, 1.6);
    double now = usual + (CREEP - usual) * Ramp.between(Math.abs(turn), 0.15, 0.8);
    keepPace(Math.min(now, Math.sqrt(there * there + 2 * SLOWING * Math.max(0, distance - span))));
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
    sight.world.get(walker, Pose.POSITION, feet);
    sight.world.get(walker, Motion.VELOCITY, stride);
    grip.hold(WalkingActions.WALK, 1);
    if (Vector2f.length(stride.x, stride.z) > 0.2) {
      double bearing = Trig.atan2(to.x() - feet.x, feet.z - to.z());
      double turn = Trig.wrap(bearing - Trig.atan2(stride.x, -stride.z));
      grip.ease(WalkingActions.LOOK, turn / (1 + 2 * grip.lag()));
    }
  }
}
