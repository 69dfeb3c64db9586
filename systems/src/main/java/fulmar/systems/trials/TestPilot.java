package fulmar.systems.trials;

import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector3fc;

/** Works the stick and the pedals for one tick at a time, and always keeps straight and upright. */
final class TestPilot {
  // How quickly each loop closes, per second.
  private static final double RATE_GAIN = 12;
  private static final double ANGLE_GAIN = 3.5;
  private static final double PATH_GAIN = 0.9;
  private static final double STEERING_GAIN = 6;

  /** Radians a second at which the nose is raised or lowered on the ground. */
  private static final double ROTATION_RATE = 0.11;

  private final Range range;
  private final RigidBody body;
  private final Airflow air;

  TestPilot(Range range) {
    this.range = range;
    body = range.body;
    air = range.air;
  }

  /** Returns the angle of attack that closes on a path at an angle to the horizon. */
  double angleForPath(double path) {
    double bending = PATH_GAIN * (path * air.airspeed - body.velocity.y);
    double lift = air.weight() + air.mass * bending + air.thrust * body.back.y;
    return air.angleFor(range.model, lift);
  }

  void holdPath(double path) {
    holdAngle(angleForPath(path));
  }

  void holdAngle(double angleOfAttack) {
    double lift = air.lift - air.thrust * body.back.y;
    double curving = (lift / air.mass - Atmosphere.GRAVITY) / air.airspeed;
    holdRate(curving + ANGLE_GAIN * (angleOfAttack - air.angleOfAttack), 0);
  }

  /** Holds the nose at an angle on the main wheels, or on the water. */
  void holdAttitude(double pitch) {
    Vector3fc main = range.model.airframe().wheels().get(1).contact();
    double arm = range.water ? 0 : main.z() * body.up.y - main.y() * body.back.y;
    double standing = range.touching() ? Math.max(0, air.weight() - air.lift) : 0;
    holdRate(Ramp.limit(ANGLE_GAIN * (pitch - body.pitch()), ROTATION_RATE), standing * arm);
  }

  private void holdRate(double rate, double against) {
    holdStick(air.elevatorFor(against + air.inertia.x * RATE_GAIN * (rate - body.spin.x)));
  }

  /** Flies a tick with the elevator at a place. */
  void holdStick(double pitch) {
    double rolling = -ANGLE_GAIN * body.bank() + body.spin.z;
    range.set(Controls.ROLL, air.aileronFor(air.inertia.z * RATE_GAIN * rolling));
    double yawing = body.spin.y - body.heading();
    double pedals =
        range.touching()
            ? STEERING_GAIN * yawing
            : air.rudderFor(air.inertia.y * RATE_GAIN * (body.spin.y + ANGLE_GAIN * air.sideslip));
    range.set(Controls.YAW, pedals);
    range.set(Controls.PITCH, pitch);
    range.tick();
  }

  /** Flies a tick with full aileron, the wing unloaded and the ball in the middle. */
  void roll() {
    double pitching = ANGLE_GAIN * (air.angleFor(range.model, 0) - air.angleOfAttack) - body.spin.x;
    range.set(Controls.PITCH, air.elevatorFor(air.inertia.x * RATE_GAIN * pitching));
    double yawing = body.spin.y + ANGLE_GAIN * air.sideslip;
    range.set(Controls.YAW, air.rudderFor(air.inertia.y * RATE_GAIN * yawing));
    range.set(Controls.ROLL, 1);
    range.tick();
  }
}
