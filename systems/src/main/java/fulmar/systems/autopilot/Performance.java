package fulmar.systems.autopilot;

import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Polar;

/**
 * The speeds at which the autopilot flies one aircraft, and what a plan may rely on at those
 * speeds. All of it comes from the flight model. Speeds are indicated.
 *
 * @param stallFactor the stall speeds over the handbook's, for the present mass and ice
 * @param push the thrust for each newton of weight, over the handbook's; 0 with no engine running
 * @param manoeuvre the speed of turns
 * @param cruise the speed of long straights
 * @param climb metres a second by the sea; negative in a glide
 * @param climbLapse what that loses for each metre of altitude
 * @param turnLoss what it loses in a turn
 * @param drag of the clean airframe in weights, with the throttle closed and any spoilers out
 * @param landingDrag the same with flaps and gear down
 * @param landingGlide the same again with the spoilers in
 */
record Performance(
    double stallFactor,
    double push,
    double manoeuvre,
    double cruise,
    double approach,
    double climb,
    double climbLapse,
    double turnLoss,
    double drag,
    double landingDrag,
    double landingGlide,
    double span,
    double agility) {

  // Multiples of the stall speed.
  static final double ROTATE = 1.1;
  static final double TOUCHDOWN = 1.2;
  static final double APPROACH = 1.3;
  static final double CLIMB = 1.35;
  static final double MANOEUVRE = 1.5;
  private static final double CRUISE = 2.4;

  /** Metres a second: 250 kt. */
  private static final double SPEED_LIMIT = 128;

  /** The tangent of the bank that turns are planned with, which leaves some for corrections. */
  private static final double PLANNED_BANK = 0.55;

  // The shares of its climb, its glide and its drag that a plan relies on.
  private static final double CLIMB_RELIED_ON = 0.75;
  private static final double GLIDE_RELIED_ON = 0.8;
  private static final double DRAG_RELIED_ON = 0.7;

  // Metres for each metre flown.
  private static final double STEEPEST_CLIMB = 0.13;
  private static final double STEEPEST_DESCENT = 0.1;

  /** Metres: the second altitude at which the climb is worked out. */
  private static final double HIGH = 1500;

  // The share of the peak lift that full ice takes, and the drag coefficient that it adds.
  private static final double ICE_LIFT_LOSS = 0.3;
  private static final double ICE_DRAG = 0.022;

  /** Returns that of an aircraft as its file describes it. */
  static Performance of(FlightModel model) {
    return of(model, model.mass(), 0, 1);
  }

  /** Returns that of an aircraft as it now is, with a share of its engines running. */
  static Performance of(FlightModel model, double mass, double ice, double running) {
    double factor = stallFactor(model, mass, ice);
    double stall = factor * model.cleanStallSpeed();
    double push = model.glider() ? 0 : running * model.mass() / mass;
    double manoeuvre = MANOEUVRE * stall;
    double approach = APPROACH * factor * model.flapStallSpeed();
    double thinned =
        Atmosphere.density(model.spec().cruiseAltitude()) / Atmosphere.SEA_LEVEL_DENSITY;
    double cruise =
        Math.min(model.cruiseSpeed() * Math.sqrt(thinned), Math.min(CRUISE * stall, SPEED_LIMIT));

    Polar polar = model.polar();
    double dead = ICE_DRAG * ice + (1 - running) * model.powerplant().stoppedDrag();
    double idle = dead + running * model.powerplant().idleDrag();
    double down = idle + polar.flaps() + polar.gear();
    double level = drag(model, mass, manoeuvre, 1, dead);
    double turning = drag(model, mass, manoeuvre, Math.sqrt(1 + PLANNED_BANK * PLANNED_BANK), dead);
    double climbing = drag(model, mass, CLIMB * stall, 1, dead);
    double low =
        push == 0
            ? -level * manoeuvre / GLIDE_RELIED_ON
            : rise(model, push, CLIMB * stall, climbing, 0);
    double high = push == 0 ? low : rise(model, push, CLIMB * stall, climbing, HIGH);
    return new Performance(
        factor,
        push,
        manoeuvre,
        push == 0 ? manoeuvre : Math.max(manoeuvre, cruise),
        approach,
        low,
        (low - high) / HIGH,
        (turning - level) * manoeuvre,
        drag(model, mass, manoeuvre, 1, idle + polar.spoilers()),
        drag(model, mass, approach, 1, down + polar.spoilers()),
        drag(model, mass, approach, 1, down),
        model.spec().span(),
        Hands.agility(model));
  }

  static double stallFactor(FlightModel model, double mass, double ice) {
    return Math.sqrt(mass / model.mass() / (1 - ICE_LIFT_LOSS * ice));
  }

  private static double drag(
      FlightModel model, double mass, double speed, double load, double extra) {
    double force = 0.5 * Atmosphere.SEA_LEVEL_DENSITY * speed * speed * model.spec().wingArea();
    double weight = mass * Atmosphere.GRAVITY;
    return force * (model.polar().clean(load * weight / force, 0) + extra) / weight;
  }

  private static double rise(
      FlightModel model, double push, double indicated, double drag, double altitude) {
    double speed = trueSpeed(indicated, altitude);
    double thrust = push * model.powerplant().thrust(speed, Atmosphere.density(altitude));
    return speed * Math.min(STEEPEST_CLIMB, CLIMB_RELIED_ON * (thrust / model.weight() - drag));
  }

  static double trueSpeed(double indicated, double altitude) {
    return indicated * Math.sqrt(Atmosphere.SEA_LEVEL_DENSITY / Atmosphere.density(altitude));
  }

  boolean powered() {
    return push > 0;
  }

  /** Returns the radius of a turn that can be held even with the wind behind. */
  double turnRadius(double altitude, double windSpeed) {
    double speed = trueSpeed(manoeuvre, altitude) + windSpeed;
    return speed * speed / (Atmosphere.GRAVITY * PLANNED_BANK);
  }

  /** Returns the metres that it can lose in each metre over the ground, with the wind behind. */
  double descent(double windSpeed) {
    double usual = Math.min(STEEPEST_DESCENT, DRAG_RELIED_ON * drag);
    double gliding = powered() ? 0 : -climb / manoeuvre;
    return Math.max(gliding, usual * manoeuvre / (manoeuvre + windSpeed));
  }

  /** Returns the metres a second squared by which it can slow down in such a descent. */
  double slowing() {
    return Atmosphere.GRAVITY * (drag - Math.min(STEEPEST_DESCENT, DRAG_RELIED_ON * drag));
  }
}
