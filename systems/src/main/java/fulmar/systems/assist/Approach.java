package fulmar.systems.assist;

import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import org.joml.Vector3dc;

/**
 * Arcade's help with landing. It draws an aircraft that is lined up towards the touchdown zone,
 * keeps its speed from running out, and rounds out every descent that is not pushed into the
 * ground.
 */
final class Approach {
  // Seconds in which a trainer makes good an error; larger aircraft take longer.
  private static final double OFFSET_SECONDS = 4;
  private static final double DRIFT_SECONDS = 1.4;
  private static final double BANK_SECONDS = 0.45;
  private static final double HEIGHT_SECONDS = 2.2;
  private static final double SLOPE_SECONDS = 0.7;
  private static final double SINK_SECONDS = 0.6;
  private static final double LIFT_SECONDS = 0.25;

  // The most that it asks for: radians of intercept, bank, descent and climb, and g.
  private static final double STEEPEST_INTERCEPT = 0.3;
  private static final double STEEPEST_BANK = 0.33;
  private static final double STEEPEST_DESCENT = 0.15;
  private static final double STEEPEST_CLIMB = 0.04;
  private static final double MOST_G = 0.18;

  /** Radians a second of roll, so that a tap of the key is not undone at once. */
  private static final double FASTEST_ROLL = 0.25;

  // Metres a second at the touch: as a rule, on a short runway, when pushed, and on a deck.
  private static final double SOFT = 0.55;
  private static final double FIRM = 0.9;
  private static final double PUSHED = 2;
  private static final double DECK = 5;

  // Metres a second squared by which a flare slows the sink, and what each unit of gradient adds.
  private static final double FLARE = 0.55;
  private static final double UPHILL_FLARE = 7;

  /** Seconds from the ground within which no dive is left to come, however high. */
  private static final double DIVE_SECONDS = 3;

  /** Metres at which it is held off the water, while it is too fast to come down on that. */
  private static final double HOLD_OFF = 1.8;

  /** Radians of angle of attack under which a seaplane is so. */
  private static final double TOO_FLAT = 0.02;

  // The multiples of the stall speed between which a landplane becomes so.
  private static final double DITCHING = 1.3;
  private static final double SMASHING = 1.45;

  /** The multiple of the stall speed to which it may slow in the flare. */
  private static final double TOUCHDOWN = 1.15;

  /** Metres under which a trainer is in the flare, and its nose is turned along the runway. */
  private static final double FLARE_HEIGHT = 4;

  private static final double MOST_SLIP = 0.13;

  private final Craft craft;
  private final Situation now;
  private final Finals finals;

  Approach(Craft craft, Situation now, Finals finals) {
    this.craft = craft;
    this.now = now;
    this.finals = finals;
  }

  /** Returns the rate of roll that takes it to the centreline. */
  double bankRate(FlightModel model) {
    double agility = Hands.agility(model);
    double drift =
        Ramp.limit(
            -finals.astray() * agility / OFFSET_SECONDS, STEEPEST_INTERCEPT * finals.closing);
    double pull =
        (drift - finals.drift) * agility / DRIFT_SECONDS - craft.air.sideForce / craft.air.mass;
    double bank = Ramp.limit(pull / Atmosphere.GRAVITY, STEEPEST_BANK);
    return Ramp.limit((bank - craft.body.bank()) * agility / BANK_SECONDS, FASTEST_ROLL);
  }

  /** Returns the rate at which the path must bend, to end in the touchdown zone. */
  double pathRate(FlightModel model) {
    double agility = Hands.agility(model);
    double slope =
        Ramp.clamp(finals.goodSlope(HEIGHT_SECONDS / agility), -STEEPEST_CLIMB, STEEPEST_DESCENT);
    double rate = (finals.slope() - slope) * agility / SLOPE_SECONDS;
    return Ramp.limit(rate, MOST_G * Atmosphere.GRAVITY / (craft.air.airspeed + 1));
  }

  /** Returns the sideslip that turns the nose along the runway, as the wheels come near it. */
  double slip(FlightModel model) {
    Vector3dc through = craft.air.throughAir;
    double crab = Trig.wrap(Trig.atan2(through.x(), -through.z()) - finals.heading);
    return Ramp.limit(crab, MOST_SLIP * Hands.agility(model)) * flaring(model, finals);
  }

  /** Returns the throttle that keeps it from being slow. */
  double throttle(FlightModel model) {
    double bleeding = finals.isDeck() ? 0 : flaring(model, finals);
    double speed = Assistance.APPROACH - bleeding * (Assistance.APPROACH - TOUCHDOWN);
    return craft.hands.throttleFor(model, speed * now.stall, craft.hands.pathAngle());
  }

  /** Returns from 0 above the flare to 1 well into it. */
  static double flaring(FlightModel model, Finals finals) {
    double height = FLARE_HEIGHT / Hands.agility(model);
    return Ramp.between(finals.above, 2 * height, height / 2);
  }

  /** Returns the least rate at which the path must bend upwards, to meet the ground gently. */
  double flare(FlightModel model) {
    if (!now.landing) {
      return craft.pitch < 0
          ? Double.NEGATIVE_INFINITY
          : roundOut(model, craft.height, 0, SOFT, FLARE);
    }
    if (finals.isDeck()) {
      return roundOut(model, finals.above, 0, DECK, FLARE);
    }
    double gradient = finals.runway().gradient();
    double touch = craft.pitch < 0 ? PUSHED : finals.isShort() ? FIRM : SOFT;
    double slowing = (finals.isShort() ? 2 * FLARE : FLARE) + UPHILL_FLARE * Math.max(0, gradient);
    return Math.max(
        roundOut(model, finals.above, gradient * finals.closing, touch, slowing),
        roundOut(model, craft.height, Math.min(0, gradient * finals.closing), touch, slowing));
  }

  /**
   * Follows a curve of sink over height, which slows evenly to the sink at the touch.
   *
   * @param rising metres a second at which the ground comes up
   */
  private double roundOut(
      FlightModel model, double height, double rising, double touch, double slowing) {
    double agility = Hands.agility(model);
    double sink = rising - craft.body.velocity.y;
    double fast = now.overWater && !finals.isDeck() ? tooFastForWater(model) : 0;
    double spare = height - fast * HOLD_OFF - sink * LIFT_SECONDS / agility;
    double left = Math.max(0, spare);
    double diving = agility * agility / (DIVE_SECONDS * DIVE_SECONDS);
    double last = touch * (1 - fast);
    double allowed = Math.sqrt(last * last + left * (2 * slowing + left * diving));
    double easing = left > 0 ? (slowing + left * diving) * Ramp.clamp(sink / allowed, 0, 1.5) : 0;
    double regaining = fast * Ramp.clamp(-spare, 0, HOLD_OFF) / HEIGHT_SECONDS;
    return (easing + (sink - allowed + regaining) * agility / SINK_SECONDS)
        / (craft.air.airspeed + 1);
  }

  /** Returns from 0, where it may touch, to 1. */
  private double tooFastForWater(FlightModel model) {
    return Situation.isSeaplane(model)
        ? Ramp.between(craft.air.angleOfAttack, TOO_FLAT, 0)
        : Ramp.between(craft.air.indicated / now.stall, DITCHING, SMASHING);
  }
}
