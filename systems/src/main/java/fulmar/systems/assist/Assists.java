package fulmar.systems.assist;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;

/**
 * Reads the stick as a wish (bend the path, bank, turn on the ground) and finds the controls that
 * grant as much of it as is safe. Let go, the aircraft holds its path and slowly levels its wings.
 */
final class Assists {
  // Extra g for a full pull and a full push, and the most radians a second that either bends by.
  private static final double PULL_G = 1.25;
  private static final double PUSH_G = 0.7;
  private static final double FASTEST_PATH_RATE = 0.24;

  /** Radians of climb or dive. */
  private static final double STEEPEST_PATH = 0.85;

  /** The multiple of the stall speed at which the nose is eased down. */
  private static final double PROTECTED_SPEED = 1.25;

  /** What full power adds to that, so that holding the stick back gives the best climb. */
  private static final double CLIMB_MARGIN = 0.17;

  /** How quickly, per second, a limit is closed on. */
  private static final double LIMIT_GAIN = 1.6;

  /** A path within this many radians of level is taken to mean level, and drawn there. */
  private static final double NEARLY_LEVEL = 0.022;

  private static final double LEVEL_GAIN = 0.35;
  private static final double STEEP_TURN_HOLD = 3;

  // The flare: metres of height, the sink at the ground, and seconds for the rest to die away.
  private static final double FLARE_HEIGHT = 18;
  private static final double FLARE_SINK = 0.7;
  private static final double FLARE_SECONDS = 2.6;

  private static final double ROLL_RATE = 1.15;
  private static final double BANK_GAIN = 3;
  private static final double STEEPEST_BANK = Math.toRadians(60);
  private static final double SLOW_BANK = Math.toRadians(30);
  private static final double LOW_BANK = Math.toRadians(7);
  private static final double LEVELLING_GAIN = 0.5;
  private static final double LEVELLING_RATE = 0.14;

  /** The sine of the sideslip for full pedal. */
  private static final double PEDAL_SLIP = 0.22;

  private static final double TAXI_TURN_RATE = 0.6;

  /** Metres a second squared of cornering for a full turn on the ground. */
  private static final double TAXI_PULL = 2.8;

  /** Below this many metres a second, a closed throttle sets the brakes. */
  private static final double PARKING_SPEED = 1.5;

  private Assists() {}

  /** Replaces the stick's positions in the craft's controls with deflections. */
  static void apply(FlightModel model, Craft craft) {
    if (craft.onGround) {
      roll(model, craft);
    } else {
      craft.roll = craft.hands.aileronFor(model, bankRate(model, craft));
      craft.pitch = craft.hands.elevatorForPath(model, pathRate(model, craft));
      craft.yaw = craft.hands.rudderFor(model, -PEDAL_SLIP * craft.yaw);
    }
  }

  private static void roll(FlightModel model, Craft craft) {
    Hands hands = craft.hands;
    double speed = craft.groundSpeed();
    double steer = Ramp.limit(craft.yaw + craft.roll, 1);
    double blown =
        Ramp.between(
            craft.air.indicated, 0.3 * model.flapStallSpeed(), 0.8 * model.flapStallSpeed());
    double pedals =
        hands.pedalsFor(model, steer * Math.min(TAXI_TURN_RATE, TAXI_PULL / (speed + 1)));
    craft.yaw = steer + Ramp.between(speed, 0, PARKING_SPEED) * (pedals - steer);
    // At a standstill the surfaces follow the stick, so that the player sees what each key does.
    craft.roll += blown * (hands.aileronFor(model, -BANK_GAIN * craft.body.bank()) - craft.roll);
    craft.pitch += blown * (hands.elevatorOnWheels(model, craft.pitch) - craft.pitch);
    if (craft.throttle == 0 && speed < PARKING_SPEED) {
      craft.brakes = 1;
    }
  }

  private static double bankRate(FlightModel model, Craft craft) {
    double agility = Hands.agility(model);
    double margin = craft.air.indicated / model.stallSpeed(craft.flapPosition);
    double most = SLOW_BANK + (STEEPEST_BANK - SLOW_BANK) * Ramp.between(margin, 1.15, 1.7);
    double clear = Ramp.between(craft.height, 0, model.spec().span());
    most = LOW_BANK + clear * (most - LOW_BANK);
    double bank = craft.body.bank();
    // Close to the ground the wings level quickly, ready to land.
    double eagerness = 1 + 2 * (1 - clear);
    double levelling = eagerness * Ramp.limit(-LEVELLING_GAIN * bank, LEVELLING_RATE);
    double wish =
        craft.roll * ROLL_RATE * model.spec().handling().roll()
            + (1 - Math.abs(craft.roll)) * levelling;
    return agility * Ramp.clamp(wish, BANK_GAIN * (-most - bank), BANK_GAIN * (most - bank));
  }

  private static double pathRate(FlightModel model, Craft craft) {
    double agility = Hands.agility(model);
    double speed = craft.air.airspeed + 1;
    double path = craft.hands.pathAngle();
    double extraG = craft.pitch > 0 ? PULL_G : PUSH_G;
    double wish =
        craft.pitch * agility * Math.min(FASTEST_PATH_RATE, extraG * Atmosphere.GRAVITY / speed);
    // A steep turn is taken to be a level one more readily, for rolling into it disturbs the path.
    double steepness =
        1 + STEEP_TURN_HOLD * Ramp.between(Math.abs(craft.body.bank()), SLOW_BANK, STEEPEST_BANK);
    if (craft.pitch == 0 && Math.abs(path) < steepness * NEARLY_LEVEL) {
      wish = -steepness * LEVEL_GAIN * agility * path;
    }
    double margin = CLIMB_MARGIN * craft.power * Ramp.between(craft.height, 0, 2 * FLARE_HEIGHT);
    double slowest = (PROTECTED_SPEED + margin) * model.stallSpeed(craft.flapPosition);
    double highest =
        Ramp.limit(craft.hands.steepestPath(model, craft.power, slowest), STEEPEST_PATH);
    double flare = -(FLARE_SINK + craft.height * agility / FLARE_SECONDS) / speed;
    // Only a push holds a dive into the ground.
    double lowest = craft.pitch < 0 ? -STEEPEST_PATH : Math.max(-STEEPEST_PATH, flare);
    if (craft.height < FLARE_HEIGHT / agility) {
      // Here the last of the speed is better spent on a soft arrival than kept.
      highest = Math.max(highest, flare + Math.max(0, craft.pitch) * FLARE_SINK / speed);
    }
    return Math.min(
        Math.max(wish, LIMIT_GAIN * agility * (lowest - path)),
        LIMIT_GAIN * agility * (highest - path));
  }
}
