package fulmar.systems.autopilot;

import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** The laws by which the autopilot handles an aircraft on its wheels or on the water. */
final class Groundwork {
  /** Metres a second. */
  static final double TAXI_SPEED = 7;

  /** Metres a second: so slow that a seaplane only bumps a buoy. */
  static final double TURNING_SPEED = 2;

  // Seconds in which a trainer makes good an error; larger aircraft take longer.
  private static final double OFFSET_SECONDS = 2;
  private static final double HEADING_SECONDS = 0.6;
  private static final double BANK_SECONDS = 0.4;
  private static final double ATTITUDE_SECONDS = 0.45;
  private static final double PITCH_RATE_SECONDS = 0.09;
  private static final double SPEED_SECONDS = 1.5;

  // Radians a second, for a trainer.
  private static final double FASTEST_TURN = 0.6;
  private static final double ROTATION_RATE = 0.14;
  private static final double LOWERING_RATE = 0.09;

  private static final double STEEPEST_INTERCEPT = 1.2;

  /** Metres a second squared of cornering. */
  private static final double HARDEST_TURN = 2.5;

  /** Radians kept between the tail and the ground. */
  private static final double TAIL_MARGIN = 0.03;

  /** The share of the stall's angle of attack that a rotation goes to. */
  private static final double ROTATION_SHARE = 0.8;

  /** The shares of the weight that the wing is given to lift it off, and to keep it down. */
  private static final double LIFTING = 1.15;

  private static final double STAYING = 0.45;

  /** The weights with which a taildragger's full brakes pull at its wheels. */
  private static final double TAILDRAGGER_BRAKING = 0.25;

  // Radians of nose-up on the water: running on the step, and the most for leaving it.
  private static final double PLANING_PITCH = 0.07;
  private static final double UNSTICK_PITCH = 0.16;

  /** The weights of thrust that taxiing takes afloat. */
  private static final double FLOATING = 0.06;

  /** Whether the aircraft is on the water. */
  boolean afloat;

  private final Craft craft;
  private final Airwork airwork;
  private final Airflow air;
  private final Floors floors;

  Groundwork(Craft craft, Airwork airwork, Floors floors) {
    this.floors = floors;
    this.craft = craft;
    this.airwork = airwork;
    air = craft.air;
  }

  /** Returns the turn to the right that closes on a line, from so far to its right. */
  double errorFrom(FlightModel model, double course, double offset, double speed) {
    double reach = speed * OFFSET_SECONDS / airwork.agility + turningRadius(model);
    return Trig.wrap(
        course - Ramp.limit(Trig.atan2(offset, reach), STEEPEST_INTERCEPT) - craft.body.heading());
  }

  /** Returns about the radius of its tightest turn. */
  double turningRadius(FlightModel model) {
    List<Wheel> wheels = model.airframe().wheels();
    return afloat
        ? model.spec().span()
        : Math.abs(wheels.get(1).contact().z() - wheels.get(0).contact().z());
  }

  /** Steers through an angle, and keeps the wings level. */
  void steer(FlightModel model, double error, double speed) {
    turn(model, error * airwork.agility / HEADING_SECONDS, speed);
  }

  /** Steers at a rate, and keeps the wings level. */
  void turn(FlightModel model, double rate, double speed) {
    double most = Math.min(FASTEST_TURN, HARDEST_TURN / (speed + 1));
    craft.yaw = craft.hands.pedalsFor(model, Ramp.limit(rate, most));
    craft.roll = craft.hands.aileronFor(model, -craft.body.bank() / BANK_SECONDS);
  }

  /** Works throttle and brakes for a speed over the ground. */
  void drive(FlightModel model, double wanted, double speed) {
    double gaining = (wanted - speed) / (SPEED_SECONDS * Atmosphere.GRAVITY);
    double push = gaining + (afloat ? FLOATING : resistance(model));
    craft.throttle = wanted == 0 ? 0 : air.throttleFor(push * air.weight());
    craft.brakes = wanted == 0 ? 1 : Ramp.between(push, 0, -0.3);
    craft.pitch = !afloat && FieldLengths.isTaildragger(model) ? 1 : 0;
  }

  /** Returns the weights of thrust that the surface and the slope under the wheels take. */
  private double resistance(FlightModel model) {
    Vector3d at = craft.body.position;
    return FieldLengths.resistance(floors.surface(at.x, at.y, at.z))
        + craft.body.pitch()
        - model.parkedPitch();
  }

  /** Stands still. */
  void park() {
    craft.throttle = 0;
    craft.brakes = 1;
    craft.pitch = 0;
    craft.roll = 0;
    craft.yaw = 0;
  }

  /** Raises the nose until the wing lifts it off, as far as the tail and the stall allow. */
  void rotate(FlightModel model, double gradient, boolean water) {
    double angle =
        Math.min(
            air.angleFor(model, LIFTING * air.weight()), ROTATION_SHARE * air.stallAngle(model));
    double highest =
        water
            ? UNSTICK_PITCH
            : FieldLengths.isTaildragger(model)
                ? model.parkedPitch()
                : model.rotationLimit() - TAIL_MARGIN;
    pitchTo(model, Math.min(angle + craft.hands.pathAngle(), gradient + highest), ROTATION_RATE);
  }

  /**
   * Keeps the weight on the wheels: a nose wheel is lowered, and a tail wheel is put down as far as
   * the speed allows without flying again.
   */
  void stayDown(FlightModel model, double gradient) {
    double parked = gradient + model.parkedPitch();
    if (afloat) {
      pitchTo(model, PLANING_PITCH, LOWERING_RATE);
    } else if (FieldLengths.isTaildragger(model)) {
      double pitch = gradient + Math.max(0, air.angleFor(model, STAYING * air.weight()));
      // Asking for more than the ground allows presses the tail wheel down, so that it steers.
      pitchTo(model, Math.min(pitch, parked + 3 * TAIL_MARGIN), 2 * ROTATION_RATE);
    } else if (craft.body.pitch() > parked + TAIL_MARGIN / 2) {
      pitchTo(model, parked - TAIL_MARGIN, LOWERING_RATE);
    } else {
      craft.pitch = 0;
    }
  }

  private void pitchTo(FlightModel model, double pitch, double fastest) {
    RigidBody body = craft.body;
    double rate = airwork.agility * Ramp.limit((pitch - body.pitch()) / ATTITUDE_SECONDS, fastest);
    double moment = air.inertia.x * airwork.agility * (rate - body.spin.x) / PITCH_RATE_SECONDS;
    if (craft.onGround && !afloat) {
      // It turns about its main wheels, which carry what the wing does not.
      Vector3fc main = model.airframe().wheels().get(1).contact();
      double behind = main.z() * body.up.y - main.y() * body.back.y;
      // Brakes pull under the centre of mass, and would tip a taildragger on its nose.
      double tipping = main.z() < 0 ? -main.y() * TAILDRAGGER_BRAKING * craft.brakes : 0;
      moment += Math.max(0, air.weight() - air.lift) * (behind + tipping);
    }
    craft.pitch = air.elevatorFor(moment);
  }
}
