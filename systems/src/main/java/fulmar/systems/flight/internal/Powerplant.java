package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Engines;

/**
 * All of an aircraft's engines together.
 *
 * @param rating watts for propellers, newtons for jets, at sea level
 * @param slipSpeed the speed below which a propeller's thrust levels off instead of growing
 */
public record Powerplant(EngineKind kind, double rating, double slipSpeed) {
  // Fitted to the Cessna R172K's handbook climb and take-off roll.
  private static final double PEAK_EFFICIENCY = 0.92;
  private static final double SLIP_SPEED_AT_REST = 29;
  private static final double SLIP_SPEED_PER_CRUISE = 0.3;

  /** Gagg and Ferrar: a piston engine gives nothing at this share of sea-level density. */
  private static final double PISTON_CEILING = 0.117;

  private static final double RAM_LOSS = 0.25;
  private static final double RAM_SPEED = 250;
  private static final double CRUISE_POWER = 0.75;
  private static final double JET_CRUISE_THROTTLE = 0.85;

  static Powerplant of(Engines engines, double designSpeed) {
    double each = engines.kind().hasPropeller() ? engines.power() : engines.thrust();
    return new Powerplant(
        engines.kind(),
        each * engines.count(),
        SLIP_SPEED_AT_REST + SLIP_SPEED_PER_CRUISE * designSpeed);
  }

  /** Returns the newtons at full power. */
  public double thrust(double airspeed, double density) {
    double available = rating * lapse(density);
    return kind == EngineKind.JET
        ? available * (1 - RAM_LOSS * Ramp.between(airspeed, 0, RAM_SPEED))
        : available * PEAK_EFFICIENCY / Math.sqrt(airspeed * airspeed + slipSpeed * slipSpeed);
  }

  /** Returns the power, from 0 to 1, a step later, as it follows the throttle. */
  public double spool(double power, double throttle, double dt) {
    double seconds =
        switch (kind) {
          case PISTON, NONE -> 0.35;
          case TURBOPROP -> 0.9;
          case JET -> 1.8;
        };
    return power + (throttle - power) * dt / (seconds + dt);
  }

  /** Returns the throttle for cruise: three quarters of rated power, or all there is up there. */
  double cruiseThrottle(double density) {
    return kind == EngineKind.JET
        ? JET_CRUISE_THROTTLE
        : Math.min(1, CRUISE_POWER / lapse(density));
  }

  private double lapse(double density) {
    double ratio = density * (1 / Atmosphere.SEA_LEVEL_DENSITY);
    // A turbine follows the density to the power of three quarters.
    return kind == EngineKind.PISTON
        ? Ramp.clamp((ratio - PISTON_CEILING) * (1 / (1 - PISTON_CEILING)), 0, 2)
        : Math.sqrt(ratio * Math.sqrt(ratio));
  }
}
