package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;

/** The speeds at which the autopilot flies a type, and what it can plan on at those speeds. */
final class Performance {
  // Multiples of the stall speed.
  private static final double ROTATE = 1.08;
  private static final double CLIMB = 1.42;
  private static final double ROUTE = 1.8;
  private static final double APPROACH = 1.32;

  /** The tangent of the bank that turns are planned with, which leaves some for corrections. */
  private static final double PLANNED_BANK = 0.52;

  /** The share of the still-air climb that a plan relies on. */
  private static final double CLIMB_RELIED_ON = 0.7;

  private static final double PLANNING_ALTITUDE = 400;
  private static final double ROLLING_RESISTANCE = 0.06;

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

  static double takeOffRun(FlightModel model) {
    double speed = climbSpeed(model, 0);
    double thrust = model.powerplant().thrust(0.7 * speed, Atmosphere.SEA_LEVEL_DENSITY);
    double push = Math.max(0.02, thrust / model.weight() - ROLLING_RESISTANCE);
    return speed * speed / (2 * Atmosphere.GRAVITY * push);
  }
}
