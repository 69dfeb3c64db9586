package fulmar.systems.pilot;

import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flies to points, and along lines and curves, by chasing a point that lies a little way on. */
final class Airwork {
  /** Radians of bank in a turn that nothing hurries. */
  static final double EASY_BANK = 0.6;

  /** The same along a curve. The assists allow less in most types. */
  private static final double STEEP_BANK = 1.3;

  // Radians: the steepest climb and descent towards a point, and along a line or a curve.
  private static final double EASY_CLIMB = 0.16;
  private static final double EASY_DESCENT = 0.13;
  private static final double STEEP_PATH = 0.45;

  /** The multiple of the stall speed that it keeps unless it is asked for another. */
  private static final double CRUISE = 2.2;

  /** The share of a speed by which it must be too fast to put the spoilers out. */
  private static final double TOO_FAST = 0.15;

  private final Sight sight;
  private final Grip grip;
  private final Guide guide;

  // Seconds to the point that it chases, and in which it makes good an error of height.
  private final double chase;
  private final double settle;

  private final Vector3d point = new Vector3d();
  private double cruiseThrottle = 0.55;

  Airwork(Sight sight, Grip grip, Guide guide) {
    this.sight = sight;
    this.grip = grip;
    this.guide = guide;
    chase = (1.9 + 4 * grip.lag()) / sight.agility;
    settle = (1.5 + 3 * grip.lag()) / sight.agility;
  }

  /** Returns the metres over the ground that are left. */
  double makeFor(double x, double y, double z) {
    double distance = sight.distance(x, z);
    turn(sight.bearing(x, z), Math.min(distance, chase * sight.groundSpeed), EASY_BANK);
    double run = Math.max(distance - settle * sight.groundSpeed, settle * sight.groundSpeed);
    double rise = y - centre();
    // It climbs early, for the way there may be no lower than the point.
    grip.climb(Ramp.clamp(rise / (rise > 0 ? (run + 1) / 2 : run + 1), -EASY_DESCENT, EASY_CLIMB));
    return distance;
  }

  void followLine(Vector3dc through, double heading, double gradient) {
    double east = sight.body.position.x - through.x();
    double south = sight.body.position.z - through.z();
    double along = east * Trig.sin(heading) - south * Trig.cos(heading);
    close(south * Trig.sin(heading) + east * Trig.cos(heading), heading, STEEP_BANK);
    keepHeight(through.y() + gradient * along - centre(), gradient, STEEP_PATH);
  }

  /** Steers on to a line that it is so many metres to the right of. */
  void close(double across, double heading, double steepest) {
    double reach = chase * sight.groundSpeed;
    // From far off, it closes no more steeply than an easy turn can round out.
    double rounding = Math.sqrt(Math.abs(across) * sight.radius());
    turn(heading - Trig.atan2(across, Math.max(reach, rounding)), reach, steepest);
  }

  void follow(Curve curve) {
    curve.keepUp(sight);
    double speed = sight.groundSpeed + 1;
    curve.ahead(sight, chase * speed, point);
    turn(sight.bearing(point.x, point.z), sight.distance(point.x, point.z), STEEP_BANK);
    double here = curve.ahead(sight, 0, point).y;
    double slope = (curve.ahead(sight, settle * speed, point).y - here) / (settle * speed);
    keepHeight(here - centre(), slope, STEEP_PATH);
  }

  /** Climbs along a slope, and makes good the metres by which it is too low. */
  void keepHeight(double low, double slope, double steepest) {
    grip.climb(Ramp.limit(slope + low / (settle * sight.groundSpeed + 1), steepest));
  }

  void levelOff() {
    steer(0, 0);
  }

  void steer(double bank, double climb) {
    grip.bank(bank);
    grip.climb(climb);
  }

  /** Banks for the arc that leads to a point at a bearing and a distance. */
  private void turn(double bearing, double distance, double steepest) {
    double angle = Ramp.limit(Trig.wrap(bearing - sight.track), Math.PI / 2);
    double speed = sight.groundSpeed;
    double pull = 2 * speed * speed * Trig.sin(angle) / Math.max(distance, speed + 1);
    double most = Double.isNaN(guide.bank) ? steepest : guide.bank;
    grip.bank(Ramp.limit(Trig.atan2(pull, Atmosphere.GRAVITY), most));
  }

  /** Keeps what the guide asks for, or else a multiple of the stall speed. */
  void keepSpeed(double multiple) {
    double wanted =
        Double.isNaN(guide.speed) ? multiple * sight.model.cleanStallSpeed() : guide.speed;
    double slow = 1 - sight.airspeed / wanted;
    cruiseThrottle =
        Math.clamp(cruiseThrottle + Ramp.limit(slow, 0.05) * grip.period() * sight.agility, 0.1, 1);
    grip.throttle(Math.clamp(cruiseThrottle + 5 * slow + 3 * sight.path, 0, 1));
    if (slow < -TOO_FAST && !sight.model.glider() && sight.get(Aircraft.RUNNING) > 0) {
      grip.hold(FlyingActions.BRAKES, 1);
    }
  }

  void cruise() {
    keepSpeed(CRUISE);
  }

  /** The height of the aircraft's middle, which is what passes through a point. */
  private double centre() {
    return sight.body.position.y + sight.model.parkedHeight();
  }
}
