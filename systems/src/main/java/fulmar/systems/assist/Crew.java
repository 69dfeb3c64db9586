package fulmar.systems.assist;

import fulmar.ecs.Access;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.ground.Tailhook;

/**
 * Works the levers that the player's level leaves to the assists. A lever that anyone else moves is
 * theirs, until it is again where the assists want it.
 */
final class Crew {
  private static final float HALF = 0.5f;

  // Multiples of the clean stall speed: under which half and full flap go down, and over which up.
  private static final double HALF_FLAP_SPEED = 2.1;
  private static final double FULL_FLAP_SPEED = 1.65;
  private static final double CLEAN_SPEED = 1.3;

  // Metres of height: clear of the runway, low enough to be landing anywhere, and well up.
  private static final double CLEAR = 10;
  private static final double LOW = 90;
  private static final double HIGH = 200;

  /** The slope from which an aircraft with no power can spare height for drag. */
  private static final double STEEP_GLIDE = 0.1;

  /** Seconds in which a trainer's spoilers take off spare speed. */
  private static final double SPEED_SECONDS = 3;

  private static final double REVERSE_THROTTLE = 0.8;

  /** The share of the stall speed under which it is only taxiing. */
  private static final double TAXIING = 0.4;

  private final Craft craft;
  private final Situation now;
  private final Finals finals;
  private final IntField.Writer gear;
  private final IntField.Writer hook;
  private final IntField.Writer reverse;
  private final FloatField.Writer spoilers;
  private final IntField.Writer gearWish;
  private final IntField.Writer hookWish;
  private final IntField.Writer reverseWish;
  private final FloatField.Writer spoilerWish;
  private final FloatField.Writer flapWish;

  Crew(Access access, Craft craft, Situation now, Finals finals) {
    this.craft = craft;
    this.now = now;
    this.finals = finals;
    gear = access.writes(Controls.GEAR);
    hook = access.writes(Controls.HOOK);
    reverse = access.writes(Controls.REVERSE);
    spoilers = access.writes(Controls.SPOILERS);
    gearWish = access.writes(Assistance.GEAR);
    hookWish = access.writes(Assistance.HOOK);
    reverseWish = access.writes(Assistance.REVERSE);
    spoilerWish = access.writes(Assistance.SPOILERS);
    flapWish = access.writes(Assistance.FLAPS);
  }

  /** Notes where the levers are, so that none counts as taken when the assists get them back. */
  void standBy(int i) {
    gearWish.set(i, gear.get(i));
    hookWish.set(i, hook.get(i));
    reverseWish.set(i, reverse.get(i));
    spoilerWish.set(i, spoilers.get(i));
    flapWish.set(i, (float) craft.flaps);
  }

  void work(int i, FlightModel model, AssistLevel level) {
    boolean arcade = level == AssistLevel.ARCADE;
    boolean airbraking = (craft.brakes > 0.5 || now.plunging) && craft.height > CLEAR;
    float spoiling = airbraking ? 1 : arcade ? spoilers(model, spoilerWish.get(i)) : 0;
    spoilers.set(i, spoilers.get(i) == spoilerWish.get(i) ? spoiling : spoilers.get(i));
    spoilerWish.set(i, spoiling);
    if (level != AssistLevel.REALISTIC) {
      boolean trapping = finals.isDeck() && (now.landing || hookWish.get(i) != 0);
      boolean held = now.tailhook == Tailhook.CAUGHT || now.tailhook == Tailhook.SEEKING;
      boolean flying = !craft.onGround && trapping;
      move(i, hook, hookWish, model.airframe().hook().isPresent() && (flying || held));
    }
    if (!arcade) {
      gearWish.set(i, gear.get(i));
      flapWish.set(i, (float) craft.flaps);
      return;
    }
    if (gearWish.get(i) < 0) {
      gearWish.set(i, gear.get(i));
    }
    move(i, gear, gearWish, wantsGear(model, gearWish.get(i) != 0));
    float flaps = flaps(model, flapWish.get(i));
    craft.flaps = craft.flaps == flapWish.get(i) ? flaps : craft.flaps;
    flapWish.set(i, flaps);
    workEngines(i, model);
  }

  private static void move(int i, IntField.Writer lever, IntField.Writer wish, boolean wanted) {
    if (lever.get(i) == wish.get(i)) {
      lever.set(i, wanted ? 1 : 0);
    }
    wish.set(i, wanted ? 1 : 0);
  }

  private void workEngines(int i, FlightModel model) {
    boolean able = model.powerplant().reverse() > 0 && craft.state.failed == 0 && !now.overDeck;
    boolean stopping = isRollingOut() && craft.brakes > 0.5;
    // The reversers stay out until the engines have run down, or it would surge ahead.
    boolean runningDown =
        reverseWish.get(i) != 0 && craft.power > 0.05 && now.lever < Situation.CLOSED;
    move(i, reverse, reverseWish, able && craft.onGround && (stopping || runningDown));
    if (able && stopping && reverse.get(i) != 0 && craft.state.reverser > 0.7) {
      craft.throttle = REVERSE_THROTTLE;
    }
    if (now.tailhook == Tailhook.BOLTING && craft.brakes < 0.5) {
      now.lever = 1;
      craft.throttle = 1;
    }
  }

  private boolean isRollingOut() {
    boolean down = craft.onGround || (now.aloft < 1 && craft.height < Situation.BOUNCE);
    return down && now.lever < Situation.CLOSED && now.groundSpeed() > TAXIING * now.stall;
  }

  private boolean wantsGear(FlightModel model, boolean did) {
    if (!model.spec().retractable() || craft.onGround) {
      return did;
    }
    if (now.landing) {
      return !finals.isWater();
    }
    double climb = craft.body.velocity.y;
    boolean slow = craft.air.indicated < HALF_FLAP_SPEED * now.stall;
    if (craft.height < LOW && climb < -0.3 && slow && now.lever < HALF) {
      // Over the sea it is either an amphibian, or ditching, or on its way to a runway.
      return !now.overWater || (did && !Situation.isSeaplane(model) && craft.air.fullThrust > 0);
    }
    boolean climbingAway = craft.height > CLEAR && climb > -0.3 && now.lever > Situation.OPEN;
    boolean skimming = now.overWater && Situation.isSeaplane(model) && !finals.found();
    return did && !climbingAway && !skimming && (craft.height < HIGH || finals.found());
  }

  private float flaps(FlightModel model, float last) {
    if (craft.onGround) {
      if (now.lever > HALF) {
        return now.overDeck ? 1 : HALF;
      }
      return now.groundSpeed() > TAXIING * now.stall ? last : 0;
    }
    double clean = now.stall * model.cleanStallSpeed() / model.stallSpeed(craft.state.flaps);
    double speed = craft.air.indicated / clean;
    if (now.landing) {
      float allowed = speed < FULL_FLAP_SPEED ? 1 : speed < HALF_FLAP_SPEED ? HALF : 0;
      return Math.max(last, hasEnergyToSpare() ? allowed : 0);
    }
    if (craft.height < 2 * CLEAR && speed < FULL_FLAP_SPEED) {
      return last;
    }
    boolean safe = craft.air.indicated > Assistance.APPROACH * now.stall;
    return speed > CLEAN_SPEED ? 0 : safe ? Math.min(last, HALF) : last;
  }

  private boolean hasEnergyToSpare() {
    return craft.air.fullThrust > 0 || finals.along > 0 || finals.goodSlope(1) > STEEP_GLIDE;
  }

  private float spoilers(FlightModel model, float last) {
    if (isRollingOut()) {
      return 1;
    }
    if (craft.onGround || !now.landing || now.lever > HALF) {
      return 0;
    }
    if (Approach.flaring(model, finals) > 0) {
      // Moving them now would drop it or balloon it.
      return last;
    }
    Airflow air = craft.air;
    double full = air.unitForce * model.polar().spoilers();
    double spare = air.indicated - (Assistance.APPROACH + 0.05) * now.stall;
    double surplus =
        Math.min(air.thrust, now.lever * air.fullThrust)
            - air.drag
            - air.weight() * craft.hands.pathAngle()
            + air.mass * spare * Hands.agility(model) / SPEED_SECONDS;
    return (float) Ramp.clamp(craft.state.spoilers + surplus / (full + 1), 0, 1);
  }
}
