package fulmar.systems.novice;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.FloatField;
import fulmar.ecs.World;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.present.Input;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Flies the player's aircraft as a beginner at a keyboard does. It looks twice a second, and a
 * quarter of a second later taps the keys for pitch, roll, throttle and brakes. It touches nothing
 * but {@link Input}, and leaves the other levers to the arcade assists.
 *
 * {@snippet :
 * var novice = new Novice(world, aircraft, List.of(), airport);
 * while (!FlightLog.of(world, aircraft).finished()) {
 *   novice.tick();
 *   input.beginTick();
 *   world.tick();
 * }
 * }
 */
public final class Novice {
  private static final double LOOK_SECONDS = 0.5;

  /** Seconds by which it has learnt to anticipate what the aircraft is already doing. */
  private static final double ANTICIPATION = 0.35;

  // Multiples of the stall speed: for pulling back, and for the circuit.
  private static final double ROTATE = 1.1;
  private static final double CIRCUIT_SPEED = 1.6;

  // Radians: the bank of its turns, and its steepest climb, descent and intercept.
  private static final double BANK = 0.6;
  private static final double STEEPEST_CLIMB = 0.16;
  private static final double STEEPEST_DESCENT = 0.11;
  private static final double STEEPEST_INTERCEPT = 0.8;

  // The errors that it does not notice, in radians, and in the throttle's travel.
  private static final double BANK_TOLERANCE = 0.1;
  private static final double PATH_TOLERANCE = 0.022;
  private static final double HEADING_TOLERANCE = 0.15;
  private static final double THROTTLE_TOLERANCE = 0.12;

  // Seconds in which it means to make good an error, in a trainer.
  private static final double TRACK_SECONDS = 2.5;
  private static final double OFFSET_SECONDS = 7;
  private static final double HEIGHT_SECONDS = 6;

  /** Metres that it climbs straight ahead. */
  private static final double CLIMB_OUT = 60;

  /** Metres above the runway from which it keeps still, and hopes. */
  private static final double HANDS_OFF = 12;

  // It keeps so many metres above the hills that lie within so many seconds.
  private static final double CLEARANCE = 90;
  private static final int LOOKOUT_SECONDS = 30;

  private enum Stage {
    TAKE_OFF,
    ROUTE,
    CIRCUIT,
    FINAL,
    ROLL_OUT
  }

  private final World world;
  private final long aircraft;
  private final List<Vector3dc> route;
  private final Circuit circuit;
  private final Placement field;
  private final FlightModel model;
  private final Skyline skyline;
  private final Fingers fingers;
  private final long ticksALook;
  private final double agility;
  private final double speed;
  private final double radius;
  private final double runwayHeading;
  private final RigidBody body = new RigidBody();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f read = new Vector3f();
  private final Vector3d point = new Vector3d();
  private Stage stage;
  private int next;
  private long ticks;

  /**
   * Sets off from where the aircraft is, lined up for take-off or aloft, through some points of the
   * world to a landing. With none, and from that airport's own runway, this is a circuit.
   */
  public Novice(World world, long aircraft, List<? extends Vector3dc> via, Id airport) {
    this.world = world;
    this.aircraft = aircraft;
    route = via.stream().<Vector3dc>map(Vector3d::new).toList();
    model = world.resource(FlightModels.class).get(world.get(aircraft, Aircraft.TYPE));
    skyline = world.resource(Skyline.class);
    field = world.resource(Airports.class).placement(airport);
    fingers = new Fingers(world.resource(Input.class), world.tickSeconds(), LOOK_SECONDS);
    ticksALook = Math.round(LOOK_SECONDS / world.tickSeconds());
    agility = Hands.agility(model);
    speed = CIRCUIT_SPEED * model.cleanStallSpeed();
    radius = speed * speed / (Atmosphere.GRAVITY * BANK);
    Airport destination = world.resource(Landscape.class).airports().get(airport);
    circuit = Circuit.of(destination, world.resource(Wind.class).velocity(), speed, radius);
    runwayHeading = world.get(aircraft, Instruments.HEADING);
    stage = isDown() ? Stage.TAKE_OFF : Stage.ROUTE;
  }

  /** Works the keys. Call it before each {@link Input#beginTick}. */
  public void tick() {
    if (ticks++ % ticksALook == 0) {
      look();
      stage =
          switch (stage) {
            case TAKE_OFF -> takeOff();
            case ROUTE -> followRoute();
            case CIRCUIT -> followCircuit();
            case FINAL -> approach();
            case ROLL_OUT -> rollOut();
          };
    }
    fingers.tick();
  }

  private void look() {
    world.get(aircraft, Pose.POSITION, body.position);
    body.position.y -= model.parkedHeight();
    body.orientation.set(world.get(aircraft, Pose.ORIENTATION, attitude));
    body.updateAxes();
    body.velocity.set(world.get(aircraft, Motion.VELOCITY, read));
    body.spin.set(world.get(aircraft, Motion.SPIN, read));
  }

  private Stage takeOff() {
    fingers.hold(FlyingActions.THROTTLE, 1);
    if (!isDown()) {
      climb(STEEPEST_CLIMB);
      return get(Instruments.HEIGHT) > CLIMB_OUT ? Stage.ROUTE : Stage.TAKE_OFF;
    }
    double swerve = Trig.wrap(runwayHeading - body.heading());
    if (Math.abs(swerve) > HEADING_TOLERANCE && Math.abs(swerve) < STEEPEST_INTERCEPT) {
      fingers.press(FlyingActions.ROLL, swerve, Math.abs(swerve));
    }
    if (get(Instruments.AIRSPEED) > ROTATE * model.stallSpeed(get(Aircraft.FLAP_POSITION))) {
      fingers.hold(FlyingActions.PITCH, 1);
    }
    return Stage.TAKE_OFF;
  }

  private Stage followRoute() {
    if (next >= route.size()) {
      next = 0;
      return Stage.CIRCUIT;
    }
    double distance = makeFor(point.set(route.get(next)));
    point.sub(body.position);
    boolean behind = point.x * body.velocity.x + point.z * body.velocity.z < 0;
    next += behind && distance < 2 * radius ? 1 : 0;
    return Stage.ROUTE;
  }

  private Stage followCircuit() {
    field.toWorld(point.set(circuit.corners().get(next)));
    boolean base = next == circuit.corners().size() - 1;
    double distance = Vector2d.length(point.x - body.position.x, point.z - body.position.z);
    for (int seconds = 0; seconds <= LOOKOUT_SECONDS && seconds * speed < distance; seconds++) {
      double hill =
          skyline.ceiling(
              body.position.x + seconds * body.velocity.x,
              body.position.z + seconds * body.velocity.z);
      point.y = Math.max(point.y, hill + CLEARANCE);
    }
    if (makeFor(point) < 1.3 * radius) {
      next = base ? 0 : next + 1;
      return base ? Stage.FINAL : Stage.CIRCUIT;
    }
    return Stage.CIRCUIT;
  }

  /** Returns the metres over the ground that are left. */
  private double makeFor(Vector3dc place) {
    double east = place.x() - body.position.x;
    double south = place.z() - body.position.z;
    double distance = Vector2d.length(east, south);
    turn(Trig.atan2(east, -south) - Trig.atan2(body.velocity.x, -body.velocity.z));
    double path =
        (place.y() - body.position.y)
            / Ramp.clamp(distance, speed, speed * HEIGHT_SECONDS / agility);
    climb(path);
    keepSpeed(path);
    return distance;
  }

  private Stage approach() {
    if (isDown()) {
      return Stage.ROLL_OUT;
    }
    Runway runway = circuit.runway();
    field.toChart(point.set(body.position));
    double toGo = circuit.aim() - runway.along(point.x, point.z);
    double across = runway.across(point.x, point.z);
    double height = body.position.y - runway.elevationAt(circuit.aim());
    field.turnToChart(
        field.velocityAt(body.position.x, body.position.z, point).negate().add(body.velocity));
    double askew = Trig.wrap(Trig.atan2(point.x, -point.z) - runway.heading());
    if (-toGo > runway.length() / 2 && get(Instruments.HEIGHT) > HANDS_OFF / 4) {
      return goAround();
    }
    double path =
        (Circuit.GLIDE * toGo - height) * agility / (speed * HEIGHT_SECONDS) - Circuit.GLIDE;
    if (height > HANDS_OFF) {
      turn(-Ramp.limit(across * agility / (speed * OFFSET_SECONDS), STEEPEST_INTERCEPT) - askew);
      climb(Math.min(0, path));
    }
    if (Math.abs(askew) < 2 * HEADING_TOLERANCE
        && Math.abs(across) < runway.width() + Math.abs(toGo) / 8) {
      fingers.hold(FlyingActions.THROTTLE, -1);
    } else {
      keepSpeed(path);
    }
    return Stage.FINAL;
  }

  private Stage rollOut() {
    if (world.get(aircraft, Tailhook.STATE) == Tailhook.BOLTING
        || get(Instruments.HEIGHT) > HANDS_OFF) {
      return goAround();
    }
    if (world.get(aircraft, Tailhook.STATE) != Tailhook.SEEKING) {
      fingers.hold(FlyingActions.THROTTLE, -1);
      fingers.hold(FlyingActions.BRAKES, 1);
    }
    return Stage.ROLL_OUT;
  }

  private Stage goAround() {
    next = route.size();
    return Stage.TAKE_OFF;
  }

  /** Banks for a turn through so many radians to the right. */
  private void turn(double angle) {
    double rate = Trig.wrap(angle) * agility / TRACK_SECONDS;
    double bank = Ramp.limit(rate * get(Instruments.AIRSPEED) / Atmosphere.GRAVITY, BANK);
    double error = bank - body.bank() + Ramp.limit(ANTICIPATION * body.spin.z, BANK_TOLERANCE);
    if (Math.abs(error) > BANK_TOLERANCE) {
      // A key eases in, so a tap's effect goes by the square of its length.
      double rolling = Math.min(model.stability().rollRate(), 2);
      fingers.press(FlyingActions.ROLL, error, Math.sqrt(Math.abs(error) / (2 * rolling)));
    }
  }

  private void climb(double path) {
    double error =
        Ramp.clamp(path, -STEEPEST_DESCENT, STEEPEST_CLIMB)
            - body.velocity.y / (get(Instruments.AIRSPEED) + 1);
    if (Math.abs(error) > PATH_TOLERANCE) {
      fingers.press(FlyingActions.PITCH, error, 3 * Math.abs(error) / (agility * agility));
    }
  }

  private void keepSpeed(double path) {
    double slow = 1 - get(Instruments.AIRSPEED) / speed;
    double error =
        Ramp.clamp(0.45 + 4 * slow + 3 * Ramp.limit(path, STEEPEST_CLIMB), 0, 1)
            - get(Controls.THROTTLE);
    if (Math.abs(error) > THROTTLE_TOLERANCE) {
      fingers.press(FlyingActions.THROTTLE, error, Math.abs(error) * 0.7);
    }
  }

  private boolean isDown() {
    return world.get(aircraft, Instruments.ON_GROUND) != 0;
  }

  private float get(FloatField reading) {
    return world.get(aircraft, reading);
  }
}
