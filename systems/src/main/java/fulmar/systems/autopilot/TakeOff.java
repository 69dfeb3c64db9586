package fulmar.systems.autopilot;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Tailhook;

/** Takes an aircraft from beside a runway into the air. Each method returns the next phase. */
final class TakeOff {
  /** Radians off the centreline's direction within which the run may start. */
  private static final double LINED_UP = 0.12;

  /** Metres of height at which it has left the ground. */
  private static final double AIRBORNE = 2.5;

  // Metres from a catapult's start within which it stops, and from which it turns on to it.
  private static final double ON_CATAPULT = 4;
  private static final double CATAPULT_LEAD = 30;

  /** Metres a second along a runway. */
  private static final double BACKTRACK_SPEED = 11;

  /** Metres a second above which it does not turn off its line. */
  private static final double FASTEST_TURN = 13;

  /** Metres a second squared. */
  private static final double GENTLE_BRAKING = 0.8;

  private final Craft craft;
  private final Levers levers;
  private final Airwork airwork;
  private final Groundwork groundwork;
  private final Bearings bearings;

  TakeOff(Craft craft, Levers levers, Airwork airwork, Groundwork groundwork, Bearings bearings) {
    this.craft = craft;
    this.levers = levers;
    this.airwork = airwork;
    this.groundwork = groundwork;
    this.bearings = bearings;
  }

  /** Taxis back along one side of the runway, so that there is room to turn at the end. */
  FlightPhase backtrack(FlightModel model, Departure departure) {
    Strip strip = configure(departure);
    double radius = groundwork.turningRadius(model);
    double aside = strip.isDeck() ? 0 : Math.min(2 * radius, strip.room(model.spec().span()));
    double error =
        groundwork.errorFrom(
            model, bearings.course + Math.PI, aside - bearings.across, bearings.speed);
    double toGo = bearings.along - departure.from() + (strip.isDeck() ? CATAPULT_LEAD : 0);
    double fastest = strip.isDeck() || groundwork.afloat ? Groundwork.TAXI_SPEED : BACKTRACK_SPEED;
    taxi(
        model,
        error,
        Math.min(
            fastest, Groundwork.TURNING_SPEED + Math.sqrt(GENTLE_BRAKING * Math.max(0, toGo))));
    return toGo < 0 ? FlightPhase.LINING_UP : FlightPhase.BACKTRACKING;
  }

  FlightPhase lineUp(FlightModel model, Departure departure) {
    Strip strip = configure(departure);
    double error = groundwork.errorFrom(model, bearings.course, bearings.across, bearings.speed);
    boolean ready = Math.abs(craft.state.flaps - craft.flaps) < 0.05 && craft.state.running == 1;
    double askew = Math.abs(Trig.wrap(bearings.course - craft.body.heading()));
    boolean linedUp =
        strip.isDeck()
            ? bearings.along > -ON_CATAPULT
                && askew < 3 * LINED_UP
                && Math.abs(bearings.across) < ON_CATAPULT
            : askew + Math.abs(error) < 2 * LINED_UP
                && Math.abs(bearings.across) < strip.runway().width() / 4;
    if (!linedUp) {
      taxi(model, error, strip.isDeck() ? 2 * Groundwork.TURNING_SPEED : Groundwork.TAXI_SPEED);
      return strip.isDeck() && bearings.along > 3 * ON_CATAPULT
          ? FlightPhase.BACKTRACKING
          : FlightPhase.LINING_UP;
    }
    // On the water it would swing to the wind while it waited, and the flaps are down soon enough.
    if ((ready || groundwork.afloat || bearings.speed > FASTEST_TURN)
        && (!strip.isDeck() || bearings.speed < 1)) {
      return FlightPhase.TAKING_OFF;
    }
    groundwork.park();
    return FlightPhase.LINING_UP;
  }

  FlightPhase run(FlightModel model, Departure departure, int tailhook) {
    Strip strip = configure(departure);
    boolean held = tailhook == Tailhook.HELD || tailhook == Tailhook.LAUNCHING;
    accelerate(model, strip, held);
    return !craft.onGround && craft.height > AIRBORNE
        ? FlightPhase.EN_ROUTE
        : FlightPhase.TAKING_OFF;
  }

  /** Runs along the line that the bearings were last taken from, and lifts off. */
  void accelerate(FlightModel model, Strip strip, boolean held) {
    craft.throttle = 1;
    craft.brakes = 0;
    double gradient = strip.runway().gradient();
    if (craft.onGround) {
      groundwork.steer(
          model,
          groundwork.errorFrom(model, bearings.course, bearings.across, bearings.speed),
          bearings.speed);
    } else {
      airwork.turn(
          model,
          airwork.pullTo(bearings.course, bearings.across, 0),
          0,
          airwork.mostBank(model, 0));
    }
    if (!held
        && (craft.air.indicated > Performance.ROTATE * airwork.stall
            || craft.height > AIRBORNE / 2)) {
      groundwork.rotate(model, gradient, strip.isWater());
    } else {
      groundwork.stayDown(model, gradient);
    }
  }

  private Strip configure(Departure departure) {
    Strip strip = departure.strip();
    bearings.take(strip);
    craft.flaps = strip.isDeck() ? 1 : FieldLengths.TAKE_OFF_FLAPS;
    levers.gear = !strip.isWater();
    levers.spoilers = 0;
    return strip;
  }

  private void taxi(FlightModel model, double error, double fastest) {
    double speed =
        Groundwork.TURNING_SPEED
            + (fastest - Groundwork.TURNING_SPEED) * Ramp.between(Math.abs(error), 0.6, 0.1);
    // Still fast from a landing, it runs straight until it has slowed.
    groundwork.steer(model, bearings.speed > FASTEST_TURN ? 0 : error, bearings.speed);
    groundwork.drive(model, speed, bearings.speed);
  }
}
