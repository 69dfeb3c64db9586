package fulmar.systems.autopilot;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.airports.Runway;
import fulmar.systems.assist.internal.Craft;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Breed;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.ground.Tailhook;
import org.joml.Vector3fc;

/** Takes an aircraft down an {@link Approach} to a stop. Each method returns the next phase. */
final class Landing {
  /** Seconds, for a trainer, in which it makes good an error of height. */
  private static final double HEIGHT_SECONDS = 2.2;

  /** Seconds, for a trainer, by which its lift lags the elevator. */
  private static final double LIFT_LAG = 0.28;

  /**
   * Whatever it is told, it sinks no faster than it can round out from with this much more pull.
   */
  private static final double FLARE_RESERVE = 1.5;

  /** Metres a second by which it may then touch harder than was planned. */
  private static final double SINK_RESERVE = 0.3;

  /** Seconds before the touch, for a trainer, between which it yaws into line with the runway. */
  private static final double DECRAB_FROM = 7;

  private static final double DECRAB_BY = 2;

  /** The sine of the most sideslip that the rudder is asked to hold. */
  private static final double MOST_SLIP = 0.3;

  /**
   * Radians of bank that hold the drift of each radian of sideslip, at about the approach speed.
   */
  private static final double BANK_PER_SLIP = 0.45;

  /** The share of the gusts that is added to the approach speed. */
  private static final double GUST_SHARE = 0.5;

  /**
   * Multiples of the stall speed: kept before the flare at any cost in height, and with no engine.
   */
  private static final double SLOWEST = 1.14;

  private static final double GLIDING = 1.42;

  // Multiples of the clean stall speed between which the flaps go down.
  private static final double FIRST_FLAP_SPEED = 1.9;
  private static final double FULL_FLAP_SPEED = 1.4;

  /** Seconds before the touch from which a poor approach is given up. */
  private static final double DECISION_SECONDS = 4;

  /** Metres above the approach that are then too many, beside a quarter of the span. */
  private static final double TOO_HIGH = 10;

  /** Metres below the approach from which more flap is held back. */
  private static final double TOO_LOW = 20;

  /** Metres of height from which leaving the ground again is flown as another flare. */
  private static final double BOUNCE = 0.5;

  /** Metres above the runway, beside two spans, to which it climbs when going around. */
  private static final double MISSED_HEIGHT = 50;

  // The brakes: the least that are used, and the g that they give at full on a dry runway.
  private static final double USUAL_BRAKES = 0.55;
  private static final double FULL_BRAKING = 0.3;

  private static final double REVERSE_THROTTLE = 0.6;

  /** The share of the stall speed below which the engines come out of reverse. */
  private static final double STOWING_SPEED = 0.45;

  /** Metres a second at which it has stopped, on wheels and afloat. */
  private static final double STOPPED = 0.2;

  private static final double ADRIFT = 0.8;

  private final Craft craft;
  private final Levers levers;
  private final Airwork airwork;
  private final Groundwork groundwork;
  private final Bearings bearings;
  private final TakeOff takeOff;
  private final AirMass weather;

  Landing(
      Craft craft,
      Levers levers,
      Airwork airwork,
      Groundwork groundwork,
      Bearings bearings,
      TakeOff takeOff,
      AirMass weather) {
    this.craft = craft;
    this.levers = levers;
    this.airwork = airwork;
    this.groundwork = groundwork;
    this.bearings = bearings;
    this.takeOff = takeOff;
    this.weather = weather;
  }

  /**
   * Puts flaps, gear and hook down, as fast as the speed allows.
   *
   * @param low the metres by which it is under its path
   * @return the speed to fly
   */
  double configure(Approach approach, double low) {
    double fast = craft.air.indicated / airwork.cleanStall;
    double allowed =
        Ramp.between(fast, FIRST_FLAP_SPEED, FULL_FLAP_SPEED)
            * Ramp.between(low, 2 * TOO_LOW, TOO_LOW);
    craft.flaps = Math.max(craft.flaps, allowed);
    levers.gear = !approach.strip().isWater();
    levers.hook = approach.strip().isDeck();
    // With no engine, speed is all that there is to meet a sinking wind with.
    double margin = GUST_SHARE * (weather.gusts + (hasPower() ? 0 : craft.state.wind.length()));
    return (hasPower() ? Performance.APPROACH : GLIDING) * airwork.stall + margin;
  }

  FlightPhase approach(FlightModel model, Approach approach) {
    if (craft.onGround) {
      return FlightPhase.ROLLING_OUT;
    }
    bearings.foresee(approach);
    double toGo = approach.touch() - bearings.along;
    double wheels = lowestPoint(model, approach.strip());
    double low = approach.heightAt(toGo) - wheels;
    double speed = configure(approach, low);
    boolean level = approach.strip().runway().gradient() <= 0 && !approach.strip().isDeck();
    if (level) {
      // The speed bleeds off in the flare, so that the main wheels touch first.
      speed -=
          (Performance.APPROACH - Performance.TOUCHDOWN)
              * airwork.stall
              * Ramp.between(toGo, approach.flare(), 0);
    }
    double rise = descend(model, approach, toGo, wheels);
    double spoilers = airwork.power(model, speed, rise);
    boolean flaring = toGo < approach.flare();
    if (model.breed() == Breed.SAILPLANE) {
      // Moving them in the flare would drop it or balloon it.
      levers.spoilers = flaring ? levers.spoilers : spoilers;
    } else {
      levers.spoilers = toGo < approach.stable() / 2 ? 0 : spoilers;
    }
    craft.brakes = 0;
    return missed(model, approach, toGo, -low) ? FlightPhase.GOING_AROUND : FlightPhase.APPROACH;
  }

  /** Works the stick and the rudder, and returns the rate of climb that it wants. */
  private double descend(FlightModel model, Approach approach, double toGo, double wheels) {
    double agility = airwork.agility;
    double speed = airwork.groundSpeed + 1;
    double gradient = approach.strip().runway().gradient();
    double above = wheels - approach.elevation() + gradient * toGo;
    double soon = toGo - speed * LIFT_LAG / agility;
    double pull = speed * speed * approach.bend();
    double change = soon > 0 && soon < approach.flare() ? pull : 0;
    double rise =
        (approach.heightAt(toGo) - wheels) * agility / HEIGHT_SECONDS
            - speed * approach.slopeAt(toGo);
    double touch = speed * approach.touchSlope() + SINK_RESERVE;
    double safe =
        gradient * speed - Math.sqrt(touch * touch + 2 * FLARE_RESERVE * pull * Math.max(0, above));
    if (safe > rise) {
      rise = safe;
      change =
          above > 0
              ? FLARE_RESERVE * pull * Ramp.between(craft.body.velocity.y, safe + 1, safe)
              : 0;
    }
    rise = Math.max(rise, -Airwork.STEEPEST_DESCENT * craft.air.airspeed);
    double slowest =
        (hasPower() || toGo < approach.stable() / 2 ? SLOWEST : Performance.APPROACH)
            * airwork.stall;
    airwork.climb(
        model,
        toGo > approach.flare()
            ? Math.min(rise, Math.max(safe, airwork.affordable(slowest)))
            : rise,
        change);

    double bank = airwork.mostBank(model, Math.min(above, craft.height));
    double crab =
        Trig.wrap(Trig.atan2(craft.air.throughAir.x, -craft.air.throughAir.z) - bearings.heading);
    double most = Math.min(MOST_SLIP, airwork.mostBank(model, 0) / (2 * BANK_PER_SLIP));
    // Rudder lines the wheels up with the runway, and a lowered wing holds off the drift.
    double slip =
        Ramp.limit(crab, most) * Ramp.between(toGo * agility / speed, DECRAB_FROM, DECRAB_BY);
    airwork.turn(model, airwork.pullTo(bearings.course, bearings.across, 0), slip, bank);
    return rise;
  }

  private boolean missed(FlightModel model, Approach approach, double toGo, double high) {
    if (!hasPower()) {
      return false;
    }
    double speed = airwork.groundSpeed;
    // Where a hill lies ahead, it can be given up only early.
    boolean early = toGo > approach.stable();
    double width = approach.strip().runway().width();
    boolean astray = Math.abs(bearings.across) > width / 2 + toGo / 2 || high > TOO_HIGH + toGo / 5;
    if (early || !approach.allowsGoingAround()) {
      return early && astray;
    }
    boolean wide = Math.abs(bearings.across) > width / 3 + Math.max(0, toGo) / 20;
    boolean deciding = toGo < DECISION_SECONDS * speed / airwork.agility;
    return bearings.along > approach.latest()
        || (deciding && (wide || high > TOO_HIGH + model.spec().span() / 4 + Math.max(0, -toGo)));
  }

  FlightPhase rollOut(FlightModel model, Approach approach, int tailhook) {
    Strip strip = approach.strip();
    Runway runway = strip.runway();
    bearings.take(strip);
    double wheels = lowestPoint(model, strip);
    if (craft.onGround || wheels - runway.elevationAt(bearings.along) < BOUNCE) {
      groundwork.steer(
          model,
          groundwork.errorFrom(model, bearings.course, bearings.across, bearings.speed),
          bearings.speed);
      groundwork.stayDown(model, runway.gradient());
    } else {
      descend(model, approach, Math.min(0, approach.touch() - bearings.along), wheels);
    }
    if (strip.isDeck()
        && tailhook != Tailhook.CAUGHT
        && bearings.speed > STOWING_SPEED * airwork.stall) {
      // Full power until a wire has it, so that it can fly off again if none does.
      craft.throttle = 1;
      levers.hook = true;
      boolean bolter = tailhook == Tailhook.BOLTING || bearings.along > runway.length() / 2;
      return bolter ? FlightPhase.GOING_AROUND : FlightPhase.ROLLING_OUT;
    }
    levers.hook = tailhook == Tailhook.CAUGHT;
    slow(model, runway);
    boolean stopped = craft.onGround && bearings.speed < (groundwork.afloat ? ADRIFT : STOPPED);
    return stopped ? FlightPhase.STOPPED : FlightPhase.ROLLING_OUT;
  }

  private void slow(FlightModel model, Runway runway) {
    double speed = bearings.speed;
    double room = Math.max(1, 0.9 * runway.length() - bearings.along);
    double needed = speed * speed / (2 * Atmosphere.GRAVITY * room * FULL_BRAKING);
    boolean firm = FieldLengths.isTaildragger(model) || groundwork.afloat || speed < 1;
    craft.brakes = firm ? 1 : Ramp.clamp(2 * needed, USUAL_BRAKES, 1);
    levers.spoilers = 1;
    // Raising the flaps puts more weight on a light aircraft's wheels.
    craft.flaps = model.powerplant().reverse() > 0 || groundwork.afloat ? craft.flaps : 0;
    boolean reversible =
        model.powerplant().reverse() > 0 && craft.state.failed == 0 && !levers.hook;
    boolean fast = speed > STOWING_SPEED * airwork.stall;
    levers.reverse = reversible && (fast || craft.state.power > 0.05);
    boolean pulling = levers.reverse && fast && craft.state.reverser > 0.7;
    craft.throttle = pulling ? Ramp.clamp(2 * needed, REVERSE_THROTTLE, 1) : 0;
  }

  /** Climbs straight ahead, and returns {@link FlightPhase#PLANNING} when it is high enough. */
  FlightPhase goAround(FlightModel model, Approach approach) {
    Strip strip = approach.strip();
    bearings.take(strip);
    levers.spoilers = 0;
    double above = lowestPoint(model, strip) - approach.elevation();
    if (craft.onGround) {
      takeOff.accelerate(model, strip, false);
      return FlightPhase.GOING_AROUND;
    }
    craft.throttle = 1;
    if (craft.air.indicated > Performance.TOUCHDOWN * airwork.stall && craft.body.velocity.y > 0) {
      craft.flaps =
          Math.min(craft.flaps, Math.max(FieldLengths.TAKE_OFF_FLAPS, craft.state.flaps - 0.05));
    }
    airwork.turn(
        model, airwork.pullTo(bearings.heading, 0, 0), 0, airwork.mostBank(model, craft.height));
    airwork.climb(
        model,
        airwork.usual(Math.max(0.5, airwork.affordable(Performance.APPROACH * airwork.stall))),
        0);
    return above > MISSED_HEIGHT + 2 * model.spec().span()
        ? FlightPhase.PLANNING
        : FlightPhase.GOING_AROUND;
  }

  private boolean hasPower() {
    return craft.air.fullThrust > 0;
  }

  /** Returns the height above the sea of the wheel or the keel that would touch first. */
  private double lowestPoint(FlightModel model, Strip strip) {
    Airframe airframe = model.airframe();
    if (strip.isWater()) {
      return heightOf(airframe.floats().getFirst().step());
    }
    Vector3fc steered = airframe.wheels().get(0).contact();
    double ahead = -steered.z() * strip.runway().gradient();
    return Math.min(heightOf(airframe.wheels().get(1).contact()), heightOf(steered) - ahead);
  }

  private double heightOf(Vector3fc point) {
    RigidBody body = craft.body;
    return body.position.y
        - Math.abs(body.right.y * point.x())
        + body.up.y * point.y()
        + body.back.y * point.z();
  }
}
