package fulmar.systems.assist;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;

/**
 * Reads the stick as g and as a rate of roll, up to all that the aircraft has, in any attitude. Let
 * go, it keeps its bank and its path. The wing is never taken past the stall.
 */
final class Sport {
  /** The sine of the sideslip for full pedal. */
  static final double PEDAL_SLIP = 0.22;

  /** The share of a pull that is in proportion to the stick; the rest goes by its square. */
  private static final double LINEAR = 0.4;

  /** The g that a full push gives, over what a full pull does. */
  private static final double PUSH = 0.45;

  /** The g of a loop on arcade, which leaves speed for the top. */
  private static final double LOOP_G = 5;

  // The cosines of the banks between which a level turn gives way to flying straight.
  private static final double TURNING = 0.45;
  private static final double ROLLING = 0.2;

  /**
   * Radians of bank that are taken to mean level, and how quickly that is closed on, per second.
   */
  private static final double NEARLY_LEVEL = 0.09;

  private static final double LEVELLING_GAIN = 0.8;

  private final Craft craft;
  private final Situation now;

  Sport(Craft craft, Situation now) {
    this.craft = craft;
    this.now = now;
  }

  /**
   * Replaces the stick's positions in the craft's controls with deflections.
   *
   * @param manoeuvre whether this is a loop or a roll on arcade, where the pedals only ask for one
   */
  void apply(FlightModel model, boolean manoeuvre) {
    Hands hands = craft.hands;
    double bank = craft.body.bank();
    double margin = craft.air.indicated / now.stall;
    double strongest = manoeuvre ? LOOP_G : model.breed().limitLoad();
    double most = Math.max(2, Math.min(margin * margin, strongest));
    double turning = (1 - Math.abs(craft.roll)) * Ramp.between(craft.body.up.y, ROLLING, TURNING);
    double resting = craft.body.up.y + turning * (hands.loadFor(0, TURNING) - craft.body.up.y);
    double pull = craft.pitch * (LINEAR + (1 - LINEAR) * Math.abs(craft.pitch));
    double load =
        resting + Math.abs(pull) * ((pull > 0 ? most : Math.min(resting, -PUSH * most)) - resting);
    craft.pitch = hands.elevatorForLoad(model, load);
    if (craft.roll == 0 && craft.body.up.y > TURNING) {
      craft.roll =
          hands.aileronFor(model, Math.abs(bank) < NEARLY_LEVEL ? -LEVELLING_GAIN * bank : 0);
    } else {
      craft.roll = hands.aileronForRoll(model, craft.roll * model.stability().rollRate());
    }
    craft.yaw = hands.rudderFor(model, manoeuvre ? 0 : -PEDAL_SLIP * craft.yaw);
  }
}
