package fulmar.systems.assist;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Breed;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;

/**
 * Reads the stick as a wish, to bend the path or to bank, and finds the controls that grant as much
 * of it as is safe. Let go, the aircraft holds its path and levels its wings, or follows the {@link
 * Approach}.
 */
final class Arcade {
  // Extra g for a full pull and a full push, and the most radians a second that either bends by.
  private static final double PULL_G = 1.25;
  private static final double PUSH_G = 0.7;
  private static final double FASTEST_PATH_RATE = 0.24;

  /** How much more g an aerobatic type gives, and how much more again if the pull is kept up. */
  private static final double AEROBATIC_PULL = 1.9;

  private static final double MOST_G = 5.5;

  /** Radians of climb or dive. */
  private static final double STEEPEST_PATH = 0.85;

  // The multiples of the stall speed at which the nose is eased down: aloft, and near the ground.
  private static final double PROTECTED_SPEED = 1.25;
  private static final double LOW_PROTECTED_SPEED = 1.1;

  /** What full power adds to that, so that holding the stick back gives the best climb. */
  private static final double CLIMB_MARGIN = 0.17;

  /** Metres of height from which it is no longer near the ground. */
  private static final double LOW = 36;

  /** How quickly, per second, a limit is closed on. */
  private static final double LIMIT_GAIN = 1.6;

  /** A path within this many radians of level is taken to mean level, and drawn there. */
  private static final double NEARLY_LEVEL = 0.022;

  private static final double LEVEL_GAIN = 0.35;
  private static final double STEEP_TURN_HOLD = 3;

  // Let go, a glider seeks this multiple of the stall speed: so quickly, per second, and climbing
  // by no more than so many radians.
  private static final double SOARING_SPEED = 1.47;
  private static final double SOARING_GAIN = 0.7;
  private static final double ZOOM = 0.05;

  // For so many seconds after leaving the ground at full power, it climbs at so many radians.
  private static final double CLIMB_OUT_SECONDS = 4;
  private static final double CLIMB_OUT = 0.07;

  /** The share of a pull that is granted as it leaves the ground. */
  private static final double LIFT_OFF_PULL = 0.45;

  /** Radians a second of roll that a key can meter. Of a faster type's rate, only some is used. */
  private static final double EASY_ROLL_RATE = 1.2;

  private static final double BANK_GAIN = 3.5;

  // The steepest bank: of the largest aircraft, of a trainer and of an aerobatic type.
  private static final double HEAVY_BANK = Math.toRadians(40);
  private static final double LIGHT_BANK = Math.toRadians(60);
  private static final double AEROBATIC_BANK = Math.toRadians(77);

  // The same when slow, and at the ground.
  private static final double SLOW_BANK = Math.toRadians(28);
  private static final double LOW_BANK = Math.toRadians(7);

  /** Radians a second of turn that a player can still follow. */
  private static final double FASTEST_TURN = 0.42;

  /** The multiple of the stall speed that is kept in hand in a turn. */
  private static final double TURN_MARGIN = 1.2;

  private static final double LEVELLING_GAIN = 0.5;
  private static final double LEVELLING_RATE = 0.14;

  /** Radians beyond its limits at which an attitude is an upset. */
  private static final double UPSET = 0.3;

  // A loop: the multiple of the stall speed that it takes, at so many radians of climb.
  private static final double LOOP_SPEED = 1.9;
  private static final double LOOP_PATH = 0.45;

  /** Metres of height under which there are no aerobatics. */
  private static final double AEROBATIC_FLOOR = 40;

  private final Craft craft;
  private final Situation now;
  private final Approach approach;

  Arcade(Craft craft, Situation now, Finals finals) {
    this.craft = craft;
    this.now = now;
    approach = new Approach(craft, now, finals);
  }

  /** Tells whether the player asks for a roll or a loop that the aircraft is able to fly. */
  boolean insists(FlightModel model, double effort) {
    boolean roll = Math.abs(craft.roll) > 0.7 && craft.roll * craft.yaw > 0.4;
    boolean loop =
        effort == 1
            && craft.hands.pathAngle() > LOOP_PATH
            && Math.abs(craft.body.bank()) < SLOW_BANK
            && craft.air.indicated > LOOP_SPEED * now.stall;
    return (roll || loop) && model.breed().aerobatic() && craft.height > AEROBATIC_FLOOR;
  }

  boolean isUpset(FlightModel model) {
    return Math.abs(craft.body.bank()) > steepestBank(model) + UPSET
        || Math.abs(craft.hands.pathAngle()) > STEEPEST_PATH + UPSET
        || (craft.air.separation > 0.5 && craft.height > LOW);
  }

  /** Replaces the stick's positions in the craft's controls with deflections. */
  void apply(FlightModel model, double effort) {
    Hands hands = craft.hands;
    double load = hands.loadFor(pathRate(model, effort), Trig.cos(AEROBATIC_BANK));
    double slip =
        now.landing && craft.yaw == 0 ? approach.slip(model) : -Sport.PEDAL_SLIP * craft.yaw;
    craft.roll = hands.aileronFor(model, bankRate(model));
    craft.pitch = hands.elevatorForLoad(model, Ramp.clamp(load, -1, MOST_G));
    craft.yaw = hands.rudderFor(model, slip);
    if (now.landing) {
      craft.throttle = Math.max(now.lever, approach.throttle(model));
    }
  }

  private static double steepestBank(FlightModel model) {
    return model.breed().aerobatic()
        ? AEROBATIC_BANK
        : HEAVY_BANK + (LIGHT_BANK - HEAVY_BANK) * Ramp.between(Hands.agility(model), 0.4, 1);
  }

  private double bankRate(FlightModel model) {
    double agility = Hands.agility(model);
    double margin = craft.air.indicated / (TURN_MARGIN * now.stall);
    double tangent =
        Math.min(
            Math.sqrt(Math.max(0, margin * margin * margin * margin - 1)),
            FASTEST_TURN * craft.air.airspeed / Atmosphere.GRAVITY);
    double most = Ramp.clamp(Trig.atan2(tangent, 1), SLOW_BANK, steepestBank(model));
    double clear = Ramp.between(craft.height, 0, model.spec().span());
    most = agility * LOW_BANK + clear * (most - agility * LOW_BANK);
    double bank = craft.body.bank();
    // The wings level quickly from a steep bank, and close to the ground.
    double eagerness =
        1 + 2 * (1 - clear) + 2 * Ramp.between(Math.abs(bank), SLOW_BANK, AEROBATIC_BANK);
    double resting =
        now.landing
            ? approach.bankRate(model)
            : agility * eagerness * Ramp.limit(-LEVELLING_GAIN * bank, LEVELLING_RATE);
    double full = model.stability().rollRate();
    double wish =
        craft.roll * Math.min(full, Math.sqrt(full * EASY_ROLL_RATE))
            + (1 - Math.abs(craft.roll)) * resting;
    double gain = BANK_GAIN * agility;
    return Ramp.clamp(wish, gain * (-most - bank), gain * (most - bank));
  }

  private double pathRate(FlightModel model, double effort) {
    double agility = Hands.agility(model);
    double path = craft.hands.pathAngle();
    double extraG = craft.pitch > 0 ? PULL_G : PUSH_G;
    double fastest = FASTEST_PATH_RATE;
    if (now.aloft < CLIMB_OUT_SECONDS) {
      // The pull that raised the nose is mostly still held, and must not stand it on its tail.
      fastest *= Math.max(LIFT_OFF_PULL, now.aloft / CLIMB_OUT_SECONDS);
    } else if (model.breed().aerobatic() && !now.landing) {
      double more = 1 + effort * (AEROBATIC_PULL - 1);
      extraG *= AEROBATIC_PULL * more;
      fastest *= more;
    }
    double wish =
        craft.pitch == 0
            ? restingRate(model, path)
            : craft.pitch
                * agility
                * Math.min(fastest, extraG * Atmosphere.GRAVITY / (craft.air.airspeed + 1));
    // With no power to call on, it keeps its speed for the flare.
    boolean gliding = craft.air.fullThrust == 0;
    double high =
        now.landing && !gliding ? 0 : Ramp.between(craft.height, 0, gliding ? LOW / 8 : LOW);
    double slowest =
        LOW_PROTECTED_SPEED
            + high * (PROTECTED_SPEED - LOW_PROTECTED_SPEED + CLIMB_MARGIN * craft.power);
    double highest =
        Ramp.limit(
            craft.hands.steepestPath(model, craft.power, slowest * now.stall), STEEPEST_PATH);
    double gain = LIMIT_GAIN * agility;
    double rate = Math.min(Math.max(wish, gain * (-STEEPEST_PATH - path)), gain * (highest - path));
    // Near the ground the last of the speed is better spent on a soft arrival than kept.
    return Math.max(rate, approach.flare(model));
  }

  private double restingRate(FlightModel model, double path) {
    double agility = Hands.agility(model);
    if (now.landing) {
      return approach.pathRate(model);
    }
    if (now.aloft < CLIMB_OUT_SECONDS && craft.throttle > Situation.OPEN) {
      return agility * Math.max(0, CLIMB_OUT - path);
    }
    if (model.breed() == Breed.SAILPLANE && craft.air.fullThrust == 0) {
      // With nothing to make good its drag, a held path would run away in speed or lose it all.
      double gliding = craft.hands.steepestPath(model, 0, SOARING_SPEED * now.stall);
      return SOARING_GAIN * agility * (Math.min(gliding, ZOOM) - path);
    }
    // A steep turn is taken to be a level one more readily, for rolling into it disturbs the path.
    double steepness =
        1 + STEEP_TURN_HOLD * Ramp.between(Math.abs(craft.body.bank()), SLOW_BANK, LIGHT_BANK);
    return Math.abs(path) < steepness * NEARLY_LEVEL ? -steepness * LEVEL_GAIN * agility * path : 0;
  }
}
