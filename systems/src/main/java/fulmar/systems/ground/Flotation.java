package fulmar.systems.ground;

import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.sea.Sea;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.joml.Vector4d;

/**
 * The water's forces on a {@link Bottom}, and what it does to an aircraft that meets it badly. A
 * work area. Waves are dear to evaluate, so one tilted plane under the aircraft serves all of it.
 */
final class Flotation {
  private static final double DAMPING_RATIO = 0.75;

  /** The share of the draught over which the damper comes in, so that alighting is not a blow. */
  private static final double WETTING = 0.25;

  // The lift of speed, in weights at the resting draught: at the hump, and at the most.
  private static final double HUMP_LIFT = 0.5;
  private static final double MOST_LIFT = 5;

  /** The multiple of the hump's speed from which it is on the step. */
  private static final double ON_STEP = 1.9;

  /** The drag there, as a share of the hump's. */
  private static final double STEP_DRAG = 0.62;

  /** Seconds of travel over which a fast hull cuts through crests instead of following them. */
  private static final double CUTTING = 0.7;

  // Side force for each unit of load and metre a second of drift: at rest, more for each metre a
  // second of speed, and the most. Then the most force for each unit of load.
  private static final double KEEL = 0.3;
  private static final double KEEL_PER_SPEED = 0.04;
  private static final double STIFFEST_KEEL = 1.2;
  private static final double MOST_SIDE_FORCE = 0.4;

  /** The radius, in lengths, of the turn that full water rudder asks for. */
  private static final double TURN_RADIUS = 1.5;

  /** The most that it turns with, in weights times lengths: less than the keels can hold. */
  private static final double STRONGEST_RUDDER = 0.05;

  // The drag at the hump of a hull that has sat back on its afterbody, as it does below this power.
  private static final double SETTLING_DRAG = 0.38;
  private static final double SETTLING_POWER = 0.15;

  /** Metres a second that full power's wash adds to the flow over the rudder. */
  private static final double WASH = 5;

  /** Metres a second squared of cornering that full pedal asks for at speed. */
  private static final double STEERING_PULL = 2.4;

  // Drag for each unit of load, of the drogue that the brakes stream and of lowered wheels.
  private static final double DROGUE = 0.1;
  private static final double WHEEL_DRAG = 0.06;

  // What a seaplane and a landplane survive: metres a second of sink, and stall speeds.
  private static final double HARDEST_ALIGHTING = 4.5;
  private static final double HARDEST_DITCHING = 3.2;
  private static final double FASTEST_ALIGHTING = 2.2;
  private static final double FASTEST_DITCHING = 1.6;

  /** The cosine of the tilt at which it has capsized. */
  private static final double CAPSIZED = 0.7;

  // The sines of the nose-down and of the bank at which it digs in, and of the bank at which a wet
  // wing tip does. Below this share of the stall speed nothing digs in.
  private static final double NOSE_DOWN = 0.17;
  private static final double STEEP_BANK = 0.35;
  private static final double TIP_BANK = 0.15;
  private static final double HARMLESS_SPEED = 0.45;

  /** Whether the water bears on it. */
  boolean wet;

  /** The surface under the centre of mass, as {@link Sea#plane} has it. */
  final Vector4d plane = new Vector4d();

  private final Sea sea;

  /** The metres above the water of a body point are its product with this, and the offset. */
  private final Vector3d tilt = new Vector3d();

  private double offset;
  private double speed;
  private final Vector3d ahead = new Vector3d();
  private final Vector3d motion = new Vector3d();
  private final Vector3d force = new Vector3d();

  Flotation(Sea sea) {
    this.sea = sea;
  }

  /** Finds the water under an aircraft, and returns whether it is near enough to matter. */
  boolean sound(Underside underside, RigidBody body, double seconds, double dt) {
    wet = false;
    Vector3d at = body.position;
    double lowest = at.y - underside.reach + Math.min(0, body.velocity.y * dt);
    if (lowest > sea.highest() || !sea.covers(at.x, at.z)) {
      return false;
    }
    speed = Vector2d.length(body.velocity.x, body.velocity.z);
    // Too fast to come down, it meets every crest just as it is drawn.
    double felt = isTooFast(underside) ? 0 : underside.bottom.length() + CUTTING * speed;
    sea.plane(at.x, at.z, seconds, felt, plane);
    motion.set(-plane.x, 1, -plane.z);
    tilt.set(body.right.dot(motion), body.up.dot(motion), body.back.dot(motion));
    offset = at.y - plane.y;
    return true;
  }

  /**
   * Adds the water's forces to the body.
   *
   * @param wheels how far an amphibian's are down, from 0 to 1
   */
  void press(
      Underside underside,
      RigidBody body,
      double pedals,
      double brakes,
      double power,
      double wheels) {
    Bottom bottom = underside.bottom;
    ahead.set(-body.back.x, 0, -body.back.z).div(Vector2d.length(body.back.x, body.back.z) + 1e-9);
    double way = body.velocity.dot(ahead);
    double froude = Math.abs(way) / bottom.humpSpeed();
    double onStep = Ramp.between(froude, 1, ON_STEP);
    double climbing = Ramp.between(froude, 0.35, 1) - onStep;
    double lift = Math.min(HUMP_LIFT * froude * froude, MOST_LIFT) / bottom.draught();
    double damping =
        2 * DAMPING_RATIO / Math.sqrt(Atmosphere.GRAVITY * (1 / bottom.draught() + lift));
    double rising = Math.min(froude, 1);
    double settling = Ramp.between(power, SETTLING_POWER, 0);
    double hump = bottom.humpDrag() + settling * Math.max(0, SETTLING_DRAG - bottom.humpDrag());
    double resistance =
        hump * (rising * (1.5 - 0.5 * rising * rising) - (1 - STEP_DRAG) * onStep)
            + (DROGUE * brakes + WHEEL_DRAG * wheels) * Math.min(Math.abs(way), 1) * (1 - onStep);
    resistance *=
        underside.seaplane ? 1 + SETTLING_DRAG * Ramp.between(power, SETTLING_POWER, 0) : 1;
    double keel = Math.min(KEEL + KEEL_PER_SPEED * speed, STIFFEST_KEEL);
    double weight = underside.model.weight();
    double borne = 0;
    for (int i = 0; i < bottom.stations().size(); i++) {
      Bottom.Station station = bottom.stations().get(i);
      double clearance = offset + tilt.dot(station.x(), station.y(), station.z());
      double depth =
          station.hang() - clearance + climbing * station.wave() + onStep * station.spray();
      if (depth <= 0) {
        continue;
      }
      wet = true;
      body.velocityAt(station.x(), station.y(), station.z(), motion);
      double wetted = Math.min(depth / (WETTING * bottom.draught()), 1);
      double squeeze = Math.min(depth, station.deepest()) + damping * wetted * closing(motion);
      double load = Math.max(0, (station.buoyancy() + lift * station.planing()) * squeeze) * weight;
      double drift = motion.z * ahead.x - motion.x * ahead.z;
      double side = -Ramp.limit(keel * station.grip() * drift, MOST_SIDE_FORCE);
      double back = Math.copySign(resistance * (1 + onStep * (station.drag() - 1)), way);
      force.set(-back * ahead.x - side * ahead.z, 1, side * ahead.x - back * ahead.z).mul(load);
      body.push(force, station.x(), station.y(), station.z());
      borne += load;
    }
    if (underside.seaplane) {
      double flow = way + WASH * power;
      double rate = Ramp.limit(flow / (TURN_RADIUS * bottom.length()), STEERING_PULL / (speed + 1));
      // It is strong enough to turn the keels at that rate, and fades as the stern lifts clear.
      double grip = keel * bottom.yawArm() * (1 - 0.7 * onStep);
      double moment = Ramp.limit(rate * grip, STRONGEST_RUDDER * bottom.length());
      body.torque.y -= pedals * moment * Math.min(borne, weight);
    }
  }

  private boolean isTooFast(Underside underside) {
    double fastest = underside.seaplane ? FASTEST_ALIGHTING : FASTEST_DITCHING;
    return speed > fastest * underside.model.cleanStallSpeed();
  }

  /** Returns the metres a second at which a point that moves so goes into the water. */
  private double closing(Vector3dc velocity) {
    return plane.w + plane.x * velocity.x() + plane.z * velocity.z() - velocity.y();
  }

  /** Returns what the water does to it within the step. Call it after {@link #press}. */
  Crash judge(Underside underside, RigidBody body, double wheels, double dt) {
    FlightModel model = underside.model;
    double sinking = Math.max(0, closing(body.velocity)) * dt;
    double tips = 0.8 * model.airframe().wing().reach();
    boolean touches = wet;
    boolean tipTouches = false;
    for (Vector3fc point : underside.skin) {
      if (offset + tilt.dot(point.x(), point.y(), point.z()) < sinking) {
        touches = true;
        tipTouches |= Math.abs(point.x()) > tips;
      }
    }
    if (!touches) {
      return Crash.NONE;
    }
    double hardest = underside.seaplane ? HARDEST_ALIGHTING : HARDEST_DITCHING;
    if (-body.velocity.y > hardest || isTooFast(underside)) {
      return Crash.SEA;
    }
    if (body.up.y < CAPSIZED) {
      return Crash.DUG_IN;
    }
    if (speed < HARMLESS_SPEED * model.flapStallSpeed()) {
      return Crash.NONE;
    }
    if (wheels > 0.5) {
      return Crash.WHEELS_IN_WATER;
    }
    double bank = Math.abs(body.right.y);
    boolean digs = body.back.y > NOSE_DOWN || bank > (tipTouches ? TIP_BANK : STEEP_BANK);
    return digs ? Crash.DUG_IN : Crash.NONE;
  }
}
