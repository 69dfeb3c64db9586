package fulmar.systems.autopilot;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import java.util.List;

/** Works the controls to keep one aircraft on its route. A work area, loaded for each row. */
final class Guidance {
  // The stages of a flight.
  static final int TAKING_OFF = 0;
  static final int FLYING = 1;
  static final int ROLLING_OUT = 2;

  /** The approach has gone wrong: climb away, and wait for a new route. */
  static final int GOING_AROUND = 3;

  // Seconds in which a trainer makes good an error; larger aircraft take longer.
  private static final double OFFSET_SECONDS = 5;
  private static final double COURSE_SECONDS = 1.7;
  private static final double BANK_SECONDS = 0.5;
  private static final double HEIGHT_SECONDS = 3.5;
  private static final double PATH_SECONDS = 0.8;
  private static final double FLARE_SECONDS = 3;

  /** How far ahead a turn or a descent is begun, to allow for the time it takes to start. */
  private static final double LEAD_SECONDS = 1;

  private static final double STEEPEST_INTERCEPT = 0.9;
  private static final double STEEPEST_BANK = 0.72;
  private static final double LOW_BANK = 0.1;
  private static final double ROLL_RATE = 0.45;
  private static final double STEEPEST_DESCENT = 0.15;
  private static final double STEEPEST_CLIMB = 0.25;
  private static final double PATH_RATE = 0.08;

  /** Metres a second of sink that the flare aims to touch at. */
  private static final double TOUCHDOWN_SINK = 0.35;

  /** The factor on the approach speed for a landing uphill. */
  private static final double HILL_SPEED = 1.1;

  // Seconds from the aiming point, beside the room to slow down, at which the flaps go half and
  // fully down.
  private static final double HALF_FLAPS_SECONDS = 55;
  private static final double FULL_FLAPS_SECONDS = 36;
  private static final double TAKE_OFF_FLAPS = 0.4;

  // Metres of height.
  private static final double CLEAN_UP_HEIGHT = 40;
  private static final double DECRAB_HEIGHT = 5;
  private static final double DECISION_HEIGHT = 12;

  /** Metres off the centreline, at the decision height, that call for going around. */
  private static final double WIDEST_MISS = 14;

  /** Seconds past the aiming point, still aloft, that call for going around. */
  private static final double LONGEST_FLOAT = 16;

  private static final double TAXI_SPEED = 4;
  private static final double TAXI_TURN_RATE = 0.5;
  private static final double ROLLOUT_BRAKES = 0.7;

  int stage;
  int leg;

  private final Craft craft;
  private final Hands hands;

  // Where the aircraft is in relation to the route.
  private double offset;
  private double course;
  private double curvature;
  private double routeHeight;
  private double slope;
  private double toGo;

  Guidance(Craft craft) {
    this.craft = craft;
    this.hands = craft.hands;
  }

  /** Sets the craft's controls, and moves {@link #stage} and {@link #leg} on. */
  void steer(FlightModel model, Route route) {
    double agility = Hands.agility(model);
    locate(route, craft.groundSpeed() * LEAD_SECONDS / agility);
    boolean arriving =
        route.kind() == Route.Kind.LANDING
            && toGo < FULL_FLAPS_SECONDS * Performance.routeSpeed(model);
    if (stage == TAKING_OFF && craft.height > 1) {
      stage = FLYING;
    } else if (stage == FLYING && craft.onGround) {
      stage = arriving ? ROLLING_OUT : TAKING_OFF;
    } else if (stage == FLYING
        && arriving
        && route.gradient() <= Performance.HILL
        && missed(model)) {
      // Only where there is no hill ahead: an uphill landing cannot be given up.
      stage = GOING_AROUND;
    }
    if (craft.onGround || stage == ROLLING_OUT) {
      roll(model, route, agility);
    } else {
      turn(model, agility, arriving);
      climb(model, route, agility, arriving);
    }
  }

  private void locate(Route route, double lead) {
    List<Leg> legs = route.legs();
    Leg here = legs.get(leg);
    double east = craft.body.position.x - here.x();
    double south = craft.body.position.z - here.z();
    double sin = Trig.sin(here.heading());
    double cos = Trig.cos(here.heading());
    double along = east * sin - south * cos;
    double into = Ramp.clamp(along, 0, here.length());
    Leg next = legs.get(route.after(leg));
    offset = east * cos + south * sin - here.curvature() * into * into / 2;
    course = here.heading() + here.curvature() * into;
    routeHeight = here.y() + (next.y() - here.y()) * into / here.length();
    toGo = here.toGo() - along;

    int ahead = leg;
    double left = into + lead;
    while (left > legs.get(ahead).length() && route.after(ahead) != ahead) {
      left -= legs.get(ahead).length();
      ahead = route.after(ahead);
    }
    Leg coming = legs.get(ahead);
    curvature = coming.curvature();
    slope = (legs.get(route.after(ahead)).y() - coming.y()) / coming.length();
    if (along >= here.length()) {
      leg = route.after(leg);
    }
  }

  private boolean missed(FlightModel model) {
    boolean wide = craft.height < DECISION_HEIGHT && Math.abs(offset) > WIDEST_MISS;
    return wide || -toGo > LONGEST_FLOAT * Performance.approachSpeed(model, 1);
  }

  /** Returns the turn that closes on the line, from a present direction. */
  private double courseError(double direction, double speed, double agility) {
    double intercept = Ramp.limit(offset * agility / (OFFSET_SECONDS * speed), STEEPEST_INTERCEPT);
    return Trig.wrap(course - intercept - direction);
  }

  private void roll(FlightModel model, Route route, double agility) {
    double speed = craft.groundSpeed();
    double error = courseError(craft.body.heading(), speed / 2 + 1, agility);
    double turnRate =
        Ramp.limit(2 * error * agility / COURSE_SECONDS + curvature * speed, TAXI_TURN_RATE);
    craft.yaw = hands.pedalsFor(model, turnRate);
    craft.roll = hands.aileronFor(model, -craft.body.bank() / BANK_SECONDS);
    boolean lining =
        speed < 2 * TAXI_SPEED
            && Math.abs(Trig.wrap(course - craft.body.heading())) + Math.abs(error) > LOW_BANK * 3;
    boolean rotating = false;
    if (stage == ROLLING_OUT) {
      craft.throttle = 0;
      craft.flaps = 0;
      craft.brakes = speed < 1 ? 1 : ROLLOUT_BRAKES;
    } else if (lining || route.kind() == Route.Kind.TAXI) {
      craft.throttle = Ramp.clamp((TAXI_SPEED - speed) / TAXI_SPEED, 0, 1);
      craft.brakes = Ramp.between(speed, TAXI_SPEED, 2 * TAXI_SPEED);
    } else {
      craft.throttle = 1;
      craft.flaps = TAKE_OFF_FLAPS;
      craft.brakes = 0;
      rotating = craft.air.indicated > Performance.rotateSpeed(model, craft.flapPosition);
    }
    craft.pitch = hands.elevatorOnWheels(model, rotating ? 1 : 0);
  }

  private void turn(FlightModel model, double agility, boolean arriving) {
    var body = craft.body;
    double speed = craft.groundSpeed() + 1;
    double error = courseError(Trig.atan2(body.velocity.x, -body.velocity.z), speed, agility);
    double pull = speed * (error * agility / COURSE_SECONDS + curvature * speed);
    double sideslip = 0;
    if (arriving && craft.height < DECRAB_HEIGHT) {
      // Rudder lines the wheels up with the runway, and a lowered wing holds off the drift.
      double crab = Trig.wrap(Trig.atan2(craft.air.throughAir.x, -craft.air.throughAir.z) - course);
      sideslip = crab * Ramp.between(craft.height, DECRAB_HEIGHT, 1);
      pull -= craft.air.sideForce / model.mass();
    }
    double most =
        LOW_BANK
            + (STEEPEST_BANK - LOW_BANK) * Ramp.between(craft.height, 0, 3 * model.spec().span());
    double bank = Ramp.limit(Trig.atan2(pull, Atmosphere.GRAVITY), most);
    craft.roll =
        hands.aileronFor(
            model, agility * Ramp.limit((bank - body.bank()) / BANK_SECONDS, ROLL_RATE));
    craft.yaw = hands.rudderFor(model, sideslip);
  }

  private void climb(FlightModel model, Route route, double agility, boolean arriving) {
    double airspeed = craft.air.airspeed + 1;
    double wheels = craft.body.position.y - model.parkedHeight();
    double rise = slope * craft.groundSpeed() + (routeHeight - wheels) * agility / HEIGHT_SECONDS;
    double seconds =
        (toGo - Performance.slowingDistance(model)) / Performance.approachSpeed(model, 0);
    boolean landing = stage == FLYING && seconds < HALF_FLAPS_SECONDS;
    double speed = Performance.routeSpeed(model);
    double slowest = Performance.climbSpeed(model, craft.flapPosition);
    if (landing) {
      craft.flaps = seconds < FULL_FLAPS_SECONDS ? 1 : 0.5;
      speed = Performance.approachSpeed(model, craft.flapPosition);
      slowest = Performance.rotateSpeed(model, craft.flapPosition);
      // The speed bleeds off in the flare, so that the main wheels touch first.
      double kept = Ramp.between(craft.height, DECRAB_HEIGHT, DECISION_HEIGHT);
      // Not on a hill: there it is needed to climb with the runway.
      speed =
          route.gradient() > Performance.HILL
              ? HILL_SPEED * speed
              : slowest + (speed - slowest) * kept;
    } else {
      craft.flaps = craft.height < CLEAN_UP_HEIGHT ? Math.min(craft.flaps, TAKE_OFF_FLAPS) : 0;
    }
    // The round-out is on to the runway's plane, which a cliff or a ship's stern does not reach.
    double above = wheels - route.elevation() + route.gradient() * toGo;
    above =
        !arriving ? craft.height : route.gradient() == 0 ? Math.min(above, craft.height) : above;
    double hill = arriving ? route.gradient() : 0;
    double closing = FLARE_SECONDS - Ramp.clamp(hill / Performance.HILL, 0, 0.6);
    double flare = hill * craft.groundSpeed() - TOUCHDOWN_SINK - above * agility / closing;
    if (stage == GOING_AROUND) {
      rise = airspeed * STEEPEST_CLIMB;
    } else if (arriving) {
      double onSlope =
          toGo > 0 && wheels - routeHeight < craft.height ? rise : -airspeed * STEEPEST_DESCENT;
      boolean over = toGo < 2 * FLARE_SECONDS * airspeed;
      rise = Math.max(over && craft.height < DECISION_HEIGHT / 2 ? -airspeed : onSlope, flare);
    }
    double wanted = Ramp.clamp(rise / airspeed, -STEEPEST_DESCENT, STEEPEST_CLIMB);
    // Speed comes before height, except close to the ground, where there is none to trade.
    double floor =
        craft.height > CLEAN_UP_HEIGHT
            ? -STEEPEST_DESCENT
            : landing ? flare / airspeed : 1 / airspeed;
    double path =
        Math.min(wanted, Math.max(floor, hands.steepestPath(model, craft.power, slowest)));
    double pathRate = Ramp.limit((path - hands.pathAngle()) * agility / PATH_SECONDS, PATH_RATE);
    craft.pitch = hands.elevatorForPath(model, pathRate);
    craft.throttle = hands.throttleFor(model, speed, wanted);
    craft.brakes = 0;
  }
}
