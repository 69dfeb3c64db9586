package fulmar.systems.autopilot;

import fulmar.assets.aircraft.Pontoon;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Breed;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import java.util.List;

/**
 * The laws by which the autopilot flies: a bank for a course, the elevator for a rate of climb, and
 * throttle and spoilers for a speed. Gains are times, and the flight model gives the deflections.
 */
final class Airwork {
  // Seconds in which a trainer makes good an error; larger aircraft take longer.
  private static final double OFFSET_SECONDS = 4.5;
  private static final double COURSE_SECONDS = 1.5;
  private static final double BANK_SECONDS = 0.45;
  static final double HEIGHT_SECONDS = 3.5;
  private static final double RISE_SECONDS = 0.75;
  private static final double SPEED_SECONDS = 2.5;

  // Radians, and radians a second.
  private static final double STEEPEST_INTERCEPT = 0.8;
  private static final double STEEPEST_BANK = 0.7;
  private static final double ROLL_RATE = 0.5;

  /** The share that is used of the bank at which a wing tip would touch. */
  private static final double TIP_MARGIN = 0.55;

  // Metres for each metre flown.
  static final double STEEPEST_CLIMB = 0.2;
  static final double STEEPEST_DESCENT = 0.22;

  /** Metres a second squared, up or down, that passengers are asked to bear. */
  private static final double HARDEST_PULL = 3;

  // It pulls so much more when it is this many metres a second, and more, short of its climb.
  private static final double RECOVERY_PULL = 14;
  private static final double DIVE = 15;

  /** Weights of spare energy below which a powered aircraft leaves its spoilers in. */
  private static final double SPOILER_DEADBAND = 0.008;

  /** Multiples of the stall speed between which the spoilers are put away. */
  private static final double SPOILERS_IN = 1.12;

  private static final double SPOILERS_FREE = 1.24;

  /** 1 for a trainer, and less for what is larger. */
  double agility;

  /** Indicated, as the aircraft now is. */
  double stall;

  /** The same with the flaps up. */
  double cleanStall;

  double groundSpeed;

  private final Craft craft;
  private final Hands hands;
  private final Airflow air;

  Airwork(Craft craft) {
    this.craft = craft;
    hands = craft.hands;
    air = craft.air;
  }

  /** Call it once the craft is loaded. */
  void load(FlightModel model) {
    agility = Hands.agility(model);
    stall = air.stallSpeed(model);
    cleanStall = stall * model.cleanStallSpeed() / model.stallSpeed(craft.state.flaps);
    groundSpeed = craft.groundSpeed();
  }

  /** Returns the direction of travel over the ground. */
  double track() {
    return Trig.atan2(craft.body.velocity.x, -craft.body.velocity.z);
  }

  /** Returns the acceleration to the right that closes on a line, from so far to its right. */
  double pullTo(double course, double offset, double curvature) {
    double speed = groundSpeed + 1;
    double intercept = Ramp.limit(offset * agility / (OFFSET_SECONDS * speed), STEEPEST_INTERCEPT);
    return speed
        * (Trig.wrap(course - intercept - track()) * agility / COURSE_SECONDS + curvature * speed);
  }

  /** Returns the steepest bank for the wheels' height above the ground. */
  double mostBank(FlightModel model, double height) {
    double span = model.spec().span();
    if (height > 2 * span) {
      return STEEPEST_BANK;
    }
    var wing = model.airframe().wing();
    List<Pontoon> floats = model.airframe().floats();
    // A flying boat's wing floats hang far below its tips.
    double tip =
        floats.size() > 2
            ? floats.getLast().step().y() - floats.getFirst().step().y()
            : model.parkedHeight()
                + wing.rootY()
                + Math.min(0, wing.reach() * Trig.sin(wing.dihedral()));
    return Math.min(
        STEEPEST_BANK, TIP_MARGIN * (Math.min(tip, span / 7) + Math.max(0, height)) / wing.reach());
  }

  /** Banks for an acceleration to the right, and holds a sideslip. */
  void turn(FlightModel model, double pull, double sideslip, double mostBank) {
    double slipping = sideslip == 0 ? 0 : air.sideForce / air.mass;
    double bank = Ramp.limit(Trig.atan2(pull - slipping, Atmosphere.GRAVITY), mostBank);
    craft.roll =
        hands.aileronFor(
            model, agility * Ramp.limit((bank - craft.body.bank()) / BANK_SECONDS, ROLL_RATE));
    craft.yaw = hands.rudderFor(model, sideslip);
  }

  /** Returns the metres a second that close on a height which is so far above. */
  double riseTo(double above) {
    return above * agility / HEIGHT_SECONDS;
  }

  /** Limits a rate of climb to the usual angles. */
  double usual(double rise) {
    return Ramp.clamp(rise, -STEEPEST_DESCENT * air.airspeed, STEEPEST_CLIMB * air.airspeed);
  }

  /** Returns the rate of climb at which the speed settles no lower than a given one. */
  double affordable(double slowest) {
    double spare = (air.indicated - slowest) * agility / (Atmosphere.GRAVITY * 2 * SPEED_SECONDS);
    double path = (air.thrust - air.drag) / air.weight() + spare;
    return Math.max(path, -STEEPEST_DESCENT) * air.airspeed + craft.state.wind.y;
  }

  /** Pitches for a rate of climb, which is itself changing by so many metres a second squared. */
  void climb(FlightModel model, double rise, double change) {
    double lacking = rise - craft.body.velocity.y;
    double hardest = HARDEST_PULL + RECOVERY_PULL * Ramp.between(lacking, DIVE, 2 * DIVE);
    double pull = Ramp.clamp(change + lacking * agility / RISE_SECONDS, -HARDEST_PULL, hardest);
    // The engines carry some of the weight when the nose is up.
    pull -= air.thrust * Ramp.limit(air.angleOfAttack, 0.3) / air.mass;
    craft.pitch = hands.elevatorForPath(model, pull / (air.airspeed + 1));
  }

  /**
   * Sets the throttle for a speed at a rate of climb.
   *
   * @return where the spoilers should be, to shed what a closed throttle cannot
   */
  double power(FlightModel model, double speed, double rise) {
    double fullSpoilers = air.unitForce * model.polar().spoilers();
    double needed =
        air.drag
            - fullSpoilers * craft.state.spoilers
            + air.weight() * (rise - craft.state.wind.y) / (air.airspeed + 1)
            + air.mass * (speed - air.indicated) * agility / SPEED_SECONDS;
    craft.throttle = air.throttleFor(needed);
    if (fullSpoilers == 0 || craft.throttle > 0) {
      return 0;
    }
    double deadband = model.breed() == Breed.SAILPLANE ? 0 : SPOILER_DEADBAND * air.weight();
    double spare = Math.min(0, air.thrust) - needed - deadband;
    return Ramp.clamp(
        spare / fullSpoilers, 0, Ramp.between(air.indicated / stall, SPOILERS_IN, SPOILERS_FREE));
  }
}
