package fulmar.systems.pilot;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Tailhook;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One landing: round to the final if need be, down it, and to a stop. At an airport it lines up,
 * closes the throttle and lets the arcade assists finish, as the game teaches.
 */
final class Arrival {
  private static final double GLIDE = 0.0524;
  private static final double STEEPEST_DESCENT = 0.15;

  // A circuit's final: metres, or seconds at the circuit's speed if that is longer.
  private static final double FINAL = 1100;
  private static final double FINAL_SECONDS = 28;

  /** The turning radii between the runway and the downwind leg. */
  private static final double WIDTH = 2.4;

  /** The least metres above the runway of the downwind leg. */
  private static final double CIRCUIT_HEIGHT = 95;

  /** Metres that it keeps above the hills until it is lined up. */
  private static final double CLEARANCE = 70;

  // Multiples of the stall speed: in the circuit, and down to open water.
  private static final double CIRCUIT_SPEED = 1.6;
  private static final double ALIGHTING_SPEED = 1.35;

  // How far out the assists take over: metres, or seconds at the stall speed if that is further.
  private static final double FUNNEL = 2000;
  private static final double FUNNEL_SECONDS = 60;

  /** Metres above the runway from which it keeps still, however things look. */
  private static final double HANDS_OFF = 8;

  /** The same for open water, where nothing else keeps it on the slope. */
  private static final double ROUND_OUT = 3;

  /** Metres along a carrier's landing area at which the wires are. */
  private static final double WIRES = 60;

  private enum Stage {
    JOIN,
    DOWNWIND,
    FINAL,
    ROLL_OUT
  }

  private final Sight sight;
  private final Grip grip;
  private final Airwork airwork;
  private final DeadStick deadStick;
  private final Vector3d point = new Vector3d();
  private Stage stage = Stage.JOIN;
  private double side;
  private boolean established;

  // In the runway's axes: metres to the aiming point, to the right and above, and radians askew.
  private double toGo;
  private double across;
  private double height;
  private double askew;

  Arrival(Sight sight, Grip grip, Airwork airwork) {
    this.sight = sight;
    this.grip = grip;
    this.airwork = airwork;
    deadStick = new DeadStick(sight, grip, airwork);
  }

  /** Whether it has touched, and means to stay down. */
  boolean rolling() {
    return stage == Stage.ROLL_OUT || (stage == Stage.FINAL && sight.down);
  }

  void forget() {
    stage = Stage.JOIN;
  }

  /**
   * @param field where the runway's chart now lies; null for a strip that is no airport's
   * @param circuit the side to go round by, unless it is well to the other already
   */
  void fly(Runway runway, @Nullable Placement field, int circuit) {
    double aim =
        field == null ? 0 : runway.surface() == Surface.DECK ? WIRES : runway.aimingPoint();
    measure(runway, field, aim);
    if (deadStick.isNeeded() && !rolling()) {
      stage = Stage.FINAL;
      deadStick.fly(toGo, across, height, askew);
      return;
    }
    double speed = CIRCUIT_SPEED * sight.model.cleanStallSpeed();
    double radius = speed * speed / (Atmosphere.GRAVITY * Airwork.EASY_BANK);
    double out = Math.max(FINAL, FINAL_SECONDS * speed);
    if (stage == Stage.JOIN) {
      boolean lined = Math.abs(askew) < 0.3 && Math.abs(across) < runway.width() + toGo / 6;
      double joining =
          Math.max(
              radius * Math.min(Math.abs(askew), 1), 1.5 * Math.sqrt(Math.abs(across) * radius));
      boolean room = toGo > out * 0.45 + joining;
      boolean low = height < 20 + STEEPEST_DESCENT * toGo;
      stage = (room || (lined && toGo > 0)) && low ? Stage.FINAL : Stage.DOWNWIND;
      side = Math.abs(across) > radius ? Math.signum(across) : circuit;
      established = false;
    }
    if (stage == Stage.DOWNWIND) {
      double far = Math.max(out + radius, height / STEEPEST_DESCENT * 1.2);
      place(runway, field, aim - far - radius, side * WIDTH * radius);
      double y = runway.elevationAt(aim) + Math.max(CIRCUIT_HEIGHT, GLIDE * (out + 2 * radius));
      double hills = sight.hills(sight.distance(point.x, point.z));
      airwork.makeFor(point.x, Math.max(y, hills + CLEARANCE), point.z);
      airwork.keepSpeed(CIRCUIT_SPEED);
      boolean near = Math.abs(across) < 1.4 * WIDTH * radius;
      stage = near && toGo > far - radius / 2 ? Stage.FINAL : stage;
    } else if (stage == Stage.FINAL) {
      descend(runway, field);
    } else {
      rollOut();
    }
  }

  private void measure(Runway runway, @Nullable Placement field, double aim) {
    Vector3dc at = sight.body.position;
    point.set(at);
    if (field != null) {
      field.toChart(point);
    }
    toGo = aim - runway.along(point.x, point.z);
    across = runway.across(point.x, point.z);
    height = at.y() - runway.elevationAt(aim);
    point.set(sight.body.velocity);
    if (field != null) {
      field.turnToChart(field.velocityAt(at.x(), at.z(), point).negate().add(sight.body.velocity));
    }
    askew = Trig.wrap(Trig.atan2(point.x, -point.z) - runway.heading());
  }

  private void place(Runway runway, @Nullable Placement field, double along, double right) {
    point.set(runway.xAt(along, right), 0, runway.zAt(along, right));
    if (field != null) {
      field.toWorld(point);
    }
  }

  private void descend(Runway runway, @Nullable Placement field) {
    double clear = sight.get(Instruments.HEIGHT);
    if (sight.down) {
      stage = Stage.ROLL_OUT;
      return;
    }
    if (-toGo > runway.length() / 2 && clear > HANDS_OFF / 2) {
      stage = Stage.JOIN;
      return;
    }
    double funnel = Math.max(FUNNEL, FUNNEL_SECONDS * sight.model.stallSpeed(1));
    boolean lined = Math.abs(askew) < 0.3 && Math.abs(across) < runway.width() + toGo / 8;
    boolean assisted = field != null && toGo < funnel && lined;
    boolean steady =
        Math.abs(askew) < 0.03 + grip.lag() / 10
            && Math.abs(across) < 1 + (0.002 + grip.lag() / 40) * toGo
            && Math.abs(height - GLIDE * toGo) < 3 + 0.01 * toGo;
    established = assisted && (established || steady || height < HANDS_OFF);
    boolean flaring = field == null && clear < ROUND_OUT;
    if (!established && !flaring) {
      // The track that would keep it parallel, which on a ship under way is not the deck's.
      airwork.close(across, sight.track - askew, Airwork.EASY_BANK);
      double glide = GLIDE * toGo - height;
      double floor = lined ? -Double.MAX_VALUE : sight.hills(toGo / 2) + CLEARANCE / 2;
      double low = Math.max(Math.min(glide, 0), floor - sight.body.position.y);
      boolean onSlope = glide < sight.groundSpeed * GLIDE && low <= 0;
      airwork.keepHeight(
          onSlope ? Math.max(glide, low) : low, onSlope ? -GLIDE : 0, STEEPEST_DESCENT);
    }
    if (assisted || flaring) {
      grip.throttle(0);
    } else if (toGo > 2 * funnel && Math.abs(askew) < Math.PI / 4) {
      airwork.cruise();
    } else {
      airwork.keepSpeed(field == null ? ALIGHTING_SPEED : CIRCUIT_SPEED);
    }
  }

  private void rollOut() {
    int hook = sight.world.get(sight.aircraft, Tailhook.STATE);
    if (hook == Tailhook.BOLTING || sight.get(Instruments.HEIGHT) > HANDS_OFF) {
      stage = Stage.JOIN;
    } else if (hook != Tailhook.SEEKING) {
      grip.throttle(0);
      grip.hold(FlyingActions.BRAKES, 1);
    }
  }
}
