package fulmar.systems.assist.internal;

import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;

/**
 * Turns a pilot's intentions (curve the path upwards, roll this fast, keep the ball in the middle)
 * into deflections, by running the flight model backwards. It only reads the aircraft.
 */
public final class Hands {
  // How quickly each loop closes, per second, for an aircraft of the reference span.
  private static final double RATE_GAIN = 11;
  private static final double ATTACK_GAIN = 4;
  private static final double ATTITUDE_GAIN = 2.2;
  private static final double SIDESLIP_GAIN = 2.5;
  private static final double REFERENCE_SPAN = 11;

  /** The share of the stall's angle of attack that is never asked for. */
  private static final double STALL_MARGIN = 0.14;

  /** The cosine of the bank beyond which pulling harder is no longer tried. */
  private static final double STEEPEST = 0.35;

  private static final double MOST_G = 4;
  private static final double LEAST_G = -1;
  private static final double SLOWEST = 5;
  private static final double STEERING_GAIN = 7;

  /** The time in which an error of airspeed is made good. */
  private static final double SPEED_SECONDS = 3;

  private final RigidBody body;
  private final Airflow air;

  /** Flies the aircraft that is loaded into these two work areas. */
  public Hands(RigidBody body, Airflow air) {
    this.body = body;
    this.air = air;
  }

  /** Returns how briskly an aircraft can be flown: 1 for a trainer, and less the larger it is. */
  public static double agility(FlightModel model) {
    return Ramp.clamp(Math.sqrt(REFERENCE_SPAN / model.spec().span()), 0.3, 1);
  }

  /** Returns the angle of the path through the air above the horizon. */
  public double pathAngle() {
    return Trig.asin(air.throughAir.y / air.airspeed);
  }

  /** Returns the elevator that bends the path upwards at a rate, as far as it can unstalled. */
  public double elevatorForPath(FlightModel model, double pathRate) {
    return elevatorForLoad(model, Ramp.clamp(loadFor(pathRate, STEEPEST), LEAST_G, MOST_G));
  }

  /**
   * Returns the g that bends the path upwards at a rate, at the present bank.
   *
   * @param steepest the cosine of the bank beyond which pulling harder is no longer tried
   */
  public double loadFor(double pathRate, double steepest) {
    double cosBank = cosBank();
    double sideLift = air.sideForce * body.right.y / air.weight();
    double upwards =
        cosPath() + Math.max(air.airspeed, SLOWEST) * pathRate / Atmosphere.GRAVITY - sideLift;
    return upwards * cosBank / Math.max(cosBank * cosBank, steepest * steepest);
  }

  /** Returns the elevator that pulls so many g, or as many as the wing gives unstalled. */
  public double elevatorForLoad(FlightModel model, double load) {
    double angle =
        Ramp.clamp(
            air.angleFor(model, load * air.weight()),
            (1 - STALL_MARGIN) * model.wing().invertedStallAngle(),
            (1 - STALL_MARGIN) * air.stallAngle(model));
    double curving =
        (air.lift / air.mass - Atmosphere.GRAVITY * cosPath() * cosBank())
            / Math.max(air.airspeed, SLOWEST);
    double rate = curving + ATTACK_GAIN * agility(model) * (angle - air.angleOfAttack);
    return air.elevatorFor(pitchMoment(model, rate));
  }

  private double cosPath() {
    double sinPath = air.throughAir.y / air.airspeed;
    return Math.sqrt(Math.max(0, 1 - sinPath * sinPath));
  }

  private double cosBank() {
    return body.up.y / (Math.sqrt(body.up.y * body.up.y + body.right.y * body.right.y) + 1e-9);
  }

  /**
   * Returns the elevator that takes the nose to an angle above the horizon.
   *
   * @param fastest the radians a second at which a trainer's would move
   * @param onWheels whether it turns about its main wheels, which carry what the wing does not
   * @param braking the force that holds those back, for each unit of their load
   */
  public double elevatorForAttitude(
      FlightModel model, double pitch, double fastest, boolean onWheels, double braking) {
    double rate = agility(model) * Ramp.limit(ATTITUDE_GAIN * (pitch - body.pitch()), fastest);
    var main = model.airframe().wheels().get(1).contact();
    double arm = onWheels ? main.z() * body.up.y - main.y() * (body.back.y + braking) : 0;
    return air.elevatorFor(pitchMoment(model, rate) + Math.max(0, air.weight() - air.lift) * arm);
  }

  /**
   * Returns the steepest path on which the indicated airspeed settles no lower than a given one.
   */
  public double steepestPath(FlightModel model, double power, double slowest) {
    double thrust = power * air.fullThrust;
    double spare =
        (air.indicated - slowest) * agility(model) / (Atmosphere.GRAVITY * SPEED_SECONDS);
    return (thrust - air.drag) / air.weight() + spare;
  }

  /** Returns the throttle that holds an indicated airspeed on a path at an angle to the horizon. */
  public double throttleFor(FlightModel model, double speed, double path) {
    double gaining = (speed - air.indicated) * agility(model) / SPEED_SECONDS;
    double thrust = air.drag + air.weight() * path + air.mass * gaining;
    return air.throttleFor(thrust);
  }

  private double pitchMoment(FlightModel model, double rate) {
    return air.inertia.x * RATE_GAIN * agility(model) * (rate - body.spin.x);
  }

  /** Returns the aileron that changes the angle of bank at a rate. */
  public double aileronFor(FlightModel model, double bankRate) {
    // Turning with the nose above the horizon banks the aircraft, though it does not roll.
    double level = Math.max(1 - body.back.y * body.back.y, STEEPEST);
    double byTurning = (body.spin.x * body.right.y + body.spin.y * body.up.y) * body.back.y / level;
    double error = bankRate - byTurning + body.spin.z;
    return air.aileronFor(air.inertia.z * RATE_GAIN * agility(model) * error);
  }

  /** Returns the aileron that rolls it about its own nose at a rate, whichever way that points. */
  public double aileronForRoll(FlightModel model, double rollRate) {
    return air.aileronFor(air.inertia.z * RATE_GAIN * agility(model) * (rollRate + body.spin.z));
  }

  /** Returns the rudder that holds a sideslip; zero is a coordinated turn. */
  public double rudderFor(FlightModel model, double sideslip) {
    double agility = agility(model);
    double sideways = air.sideForce / air.mass - Atmosphere.GRAVITY * body.right.y;
    double turning =
        sideways / Math.max(air.airspeed, SLOWEST)
            - body.spin.z * Ramp.limit(air.angleOfAttack, 0.5);
    double rate = turning + SIDESLIP_GAIN * agility * (air.sideslip - sideslip);
    return air.rudderFor(air.inertia.y * RATE_GAIN * agility * (rate + body.spin.y));
  }

  /** Returns the pedals that turn a rolling aircraft at a rate, against the wind's pull. */
  public double pedalsFor(FlightModel model, double turnRate) {
    double blown = Ramp.between(air.indicated, 0, model.cleanStallSpeed());
    return Ramp.limit(blown * air.rudderFor(0) + STEERING_GAIN * (turnRate + body.spin.y), 1);
  }
}
