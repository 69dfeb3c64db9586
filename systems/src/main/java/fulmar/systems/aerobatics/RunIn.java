package fulmar.systems.aerobatics;

import fulmar.assets.mission.Spot;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import org.joml.Vector2d;

/**
 * How a pilot comes to a figure: along the display line, and if that is too late, out to its right,
 * away from the crowd, and round again.
 */
final class RunIn {
  // Metres from the centre: at which it turns back, and to the right by then.
  private static final double TURN_BACK = 1500;
  private static final double WIDE = 900;

  /** Metres before the centre that it needs to line up for a lane. */
  private static final double LINING_UP = 700;

  /** Metres past the centre at which a pass is spent. */
  private static final double SPENT = 450;

  /** The least metres above the centre at which it turns round. */
  private static final double TURNING_HEIGHT = 70;

  // Radians.
  private static final double STEEPEST_BANK = 1.15;
  private static final double STEEPEST_PATH = 0.16;

  private final Spot centre;
  private final double east;
  private final double south;
  private final boolean lane;

  /** 1 or -1: the way along the line of the coming pass. It is twice that while going out. */
  private final Variable way;

  RunIn(Spot centre, boolean lane, Variable way) {
    this.centre = centre;
    this.lane = lane;
    this.way = way;
    east = centre.east();
    south = centre.south();
  }

  private double along(RigidBody body) {
    return (body.position.x - centre.x()) * east + (body.position.z - centre.z()) * south;
  }

  void start(RigidBody body) {
    way.set(body.velocity.x * east + body.velocity.z * south < 0 ? -1 : 1);
    if (way.get() * along(body) > (lane ? -LINING_UP : 0)) {
      way.set(2 * way.get());
    }
  }

  void tick(RigidBody body) {
    double past = Math.signum(way.get()) * along(body);
    if (past > TURN_BACK) {
      way.set(-Math.signum(way.get()));
    } else if (past > SPENT) {
      way.set(2 * Math.signum(way.get()));
    }
  }

  void guide(RigidBody body, Guide guide) {
    double sign = Math.signum(way.get());
    boolean out = Math.abs(way.get()) > 1;
    double right = (body.position.z - centre.z()) * east - (body.position.x - centre.x()) * south;
    double across = right - (out ? WIDE : 0);
    double speed = Vector2d.length(body.velocity.x, body.velocity.z) + 1;
    double seconds = 1.2 + 2 * guide.lag();
    double reach = Math.max(2.5 * seconds * speed, Math.sqrt(Math.abs(across) * WIDE));
    double wanted = centre.heading() + (sign < 0 ? Math.PI : 0) - sign * Trig.atan2(across, reach);
    double turn = Trig.wrap(wanted - Trig.atan2(body.velocity.x, -body.velocity.z));
    if (Math.abs(turn) > 2 && !out) {
      turn = Math.copySign(turn, sign * right);
    }
    double bank = Trig.atan2(speed * turn / seconds, Atmosphere.GRAVITY);
    double raised = !lane ? 0 : out ? 1 : Ramp.between(Math.abs(turn), 0.3, 1.5);
    double low = centre.y() + raised * TURNING_HEIGHT - body.position.y;
    guide.steer(
        Ramp.limit(bank, STEEPEST_BANK), Ramp.limit(low / (2 * seconds * speed), STEEPEST_PATH));
  }
}
