package fulmar.systems.autopilot;

import static fulmar.assets.terrain.Yard.Kind.CONCRETE;

import fulmar.assets.airports.Runway;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;

/** The speeds at which the autopilot flies a type, and what it can plan on at those speeds. */
final class Performance {
  // Multiples of the stall speed.
  private static final double ROTATE = 1.08;
  private static final double LIFT_OFF = 1.2;
  private static final double CLIMB = 1.42;
  private static final double ROUTE = 1.8;
  private static final double APPROACH = 1.32;

  /** The tangent of the bank that turns are planned with, which leaves some for corrections. */
  private static final double PLANNED_BANK = 0.52;

  /** The share of the still-air climb that a plan relies on. */
  private static final double CLIMB_RELIED_ON = 0.7;

  /** The deceleration that flaps and a closed throttle give, in g. */
  private static final double SLOWING = 0.16;

  private static final double PLANNING_ALTITUDE = 400;
  private static final double ROLLING_RESISTANCE = 0.06;

  /** On a runway of under so many metres, the aiming point is no more than this share along it. */
  private static final double SHORT_RUNWAY = 1200;

  private static final double AIM_SHARE = 0.14;

  /** Seconds for which a trainer floats on past the aiming point. */
  private static final double FLARE_SECONDS = 3;

  // Mean decelerations of a trainer's landing roll, in g. A larger aircraft's is less.
  private static final double BRAKING = 0.225;
  private static final double TAILDRAGGER_BRAKING = 0.16;

  /** The gradient above which a landing is flown uphill under power, and so is faster. */
  static final double HILL = 0.04;

  private static final double HILL_TOUCHDOWN = 1.18;

  private Performance() {}

  static double rotateSpeed(FlightModel model, double flaps) {
    return ROTATE * model.stallSpeed(flaps);
  }

  static double climbSpeed(FlightModel model, double flaps) {
    return CLIMB * model.stallSpeed(flaps);
  }

  static double routeSpeed(FlightModel model) {
    return ROUTE * model.cleanStallSpeed();
  }

  static double approachSpeed(FlightModel model, double flaps) {
    return APPROACH * model.stallSpeed(flaps);
  }

  /** Returns the metres that it takes to slow from the speed of a route to that of an approach. */
  static double slowingDistance(FlightModel model) {
    double fast = routeSpeed(model);
    double slow = approachSpeed(model, 1);
    return (fast * fast - slow * slow) / (2 * Atmosphere.GRAVITY * SLOWING);
  }

  /** Returns the radius of a turn that can be held even with the wind behind. */
  static double turnRadius(FlightModel model, double windSpeed) {
    double speed = routeSpeed(model) + windSpeed;
    return speed * speed / (Atmosphere.GRAVITY * PLANNED_BANK);
  }

  /** Returns the metres gained for each metre flown. */
  static double climbGradient(FlightModel model) {
    double speed = climbSpeed(model, 0);
    double density = Atmosphere.density(PLANNING_ALTITUDE);
    double spare = model.powerplant().thrust(speed, density) - model.levelDrag(speed, density);
    return Math.max(0.005, CLIMB_RELIED_ON * spare / model.weight());
  }

  /**
   * Returns the metres from the threshold to the aiming point. It is the PAPI's, if there is one.
   */
  static double aim(Runway runway) {
    boolean roomy = runway.surface().sealed() && runway.length() >= SHORT_RUNWAY;
    return roomy
        ? runway.aimingPoint()
        : Math.min(runway.aimingPoint(), AIM_SHARE * runway.length());
  }

  /** Returns the metres of a runway that a landing takes, in still air. */
  static double landingDistance(FlightModel model, Runway runway) {
    double thin = Math.sqrt(Atmosphere.SEA_LEVEL_DENSITY / Atmosphere.density(runway.elevation()));
    double speed = thin * rotateSpeed(model, 1) * (runway.gradient() > HILL ? HILL_TOUCHDOWN : 1);
    boolean taildragger = model.airframe().wheels().get(1).contact().z() < 0;
    double braking =
        (taildragger ? TAILDRAGGER_BRAKING : BRAKING) * Math.sqrt(Hands.agility(model))
            + runway.gradient();
    double flare = speed * FLARE_SECONDS / Hands.agility(model);
    return aim(runway) + flare + speed * speed / (2 * Atmosphere.GRAVITY * Math.max(braking, 0.01));
  }

  /** Returns the metres of a runway that it takes to leave the ground, in still air. */
  static double takeOffDistance(FlightModel model, Runway runway) {
    double density = Atmosphere.density(runway.elevation());
    double speed =
        LIFT_OFF * model.stallSpeed(0.4) * Math.sqrt(Atmosphere.SEA_LEVEL_DENSITY / density);
    double resistance =
        switch (runway.surface()) {
          case ASPHALT, CONCRETE, DECK -> ROLLING_RESISTANCE;
          case DIRT, ROCK, GRASS -> 1.5 * ROLLING_RESISTANCE;
          case SAND, SNOW, WATER -> 2.5 * ROLLING_RESISTANCE;
        };
    double thrust = model.powerplant().thrust(0.7 * speed, density) / model.weight();
    double push = Math.max(0.001, thrust - resistance - runway.gradient());
    return speed * speed / (2 * Atmosphere.GRAVITY * push);
  }

  /** Returns the metres to the speed of a climb, from a level runway by the sea. */
  static double takeOffRun(FlightModel model) {
    double speed = climbSpeed(model, 0);
    double thrust = model.powerplant().thrust(0.7 * speed, Atmosphere.SEA_LEVEL_DENSITY);
    double push = Math.max(0.02, thrust / model.weight() - ROLLING_RESISTANCE);
    return speed * speed / (2 * Atmosphere.GRAVITY * push);
  }
}
