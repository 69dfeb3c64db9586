package fulmar.systems.autopilot;

import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Polar;

/**
 * How much runway an aircraft takes. A tailwind counts against it and a headwind is not relied on,
 * and brakes are taken to be as poor as rain or snow can make them.
 */
final class FieldLengths {
  static final double TAKE_OFF_FLAPS = 0.45;

  // Decelerations under full brakes, or on the water with the throttle closed, in g.
  private static final double SEALED_BRAKING = 0.28;
  private static final double UNSEALED_BRAKING = 0.24;
  private static final double TAILDRAGGER_BRAKING = 0.17;
  private static final double WATER_BRAKING = 0.2;

  /** Seconds, for a trainer, from the first touch until the brakes bite. */
  private static final double SETTLING_SECONDS = 1.3;

  private static final double LANDING_MARGIN = 1.12;
  private static final double TAKE_OFF_MARGIN = 1.2;

  /** The multiple of the stall speed at which it leaves the ground. */
  private static final double LIFT_OFF = 1.15;

  /** Seconds at that speed that raising the nose takes. */
  private static final double ROTATION_SECONDS = 1.2;

  /** The water's drag: in weights, and the most of the thrust that a hull is built to need. */
  private static final double WATER_DRAG = 0.11;

  private static final double WATER_THRUST_SHARE = 0.4;

  /** The share of the weight that the wing carries by the end of the run, before the nose is up. */
  private static final double LIFT_ON_THE_RUN = 0.4;

  private static final int STEPS = 12;

  private FieldLengths() {}

  static boolean isTaildragger(FlightModel model) {
    return model.airframe().wheels().get(1).contact().z() < 0;
  }

  /** Returns the metres from the first touch to a stop. */
  static double landingRoll(
      FlightModel model, Performance performance, Runway runway, double tailwind) {
    double indicated = performance.approach() * Performance.TOUCHDOWN / Performance.APPROACH;
    double speed = Performance.trueSpeed(indicated, runway.elevation()) + Math.max(0, tailwind);
    double slowing =
        Atmosphere.GRAVITY * Math.max(0.01, braking(model, runway.surface()) + runway.gradient());
    return LANDING_MARGIN
        * (speed * SETTLING_SECONDS / performance.agility() + speed * speed / (2 * slowing));
  }

  /** Returns the metres from rest to leaving the ground; infinity if it never would. */
  static double takeOffRun(
      FlightModel model, Performance performance, Runway runway, double tailwind) {
    double density = Atmosphere.density(runway.elevation());
    double indicated = LIFT_OFF * performance.stallFactor() * model.stallSpeed(TAKE_OFF_FLAPS);
    double liftOff = Performance.trueSpeed(indicated, runway.elevation());
    double behind = Math.max(0, tailwind);
    double step = (liftOff + behind) / STEPS;
    Polar polar = model.polar();
    double drag = polar.parasite() + polar.gear() + polar.flaps() * TAKE_OFF_FLAPS * TAKE_OFF_FLAPS;
    double run = 0;
    for (int i = 0; i < STEPS; i++) {
      double speed = (i + 0.5) * step;
      double airspeed = Math.max(0, speed - behind);
      double thrust =
          performance.push() * model.powerplant().thrust(airspeed, density) / model.weight();
      double air =
          0.5 * density * airspeed * airspeed * model.spec().wingArea() * drag / model.weight();
      double borne = 1 - LIFT_ON_THE_RUN * airspeed * airspeed / (liftOff * liftOff);
      double most = runway.surface() == Surface.WATER ? WATER_THRUST_SHARE * thrust : 1;
      double push =
          thrust - air - borne * Math.min(most, resistance(runway.surface())) - runway.gradient();
      if (push <= 0) {
        return Double.POSITIVE_INFINITY;
      }
      run += speed * step / (Atmosphere.GRAVITY * push);
    }
    return TAKE_OFF_MARGIN * (run + (liftOff + behind) * ROTATION_SECONDS);
  }

  private static double braking(FlightModel model, Surface surface) {
    if (surface == Surface.WATER) {
      return WATER_BRAKING;
    }
    return isTaildragger(model)
        ? TAILDRAGGER_BRAKING
        : surface.sealed() ? SEALED_BRAKING : UNSEALED_BRAKING;
  }

  /** Returns the weights with which a surface holds back what runs on it. */
  static double resistance(Surface surface) {
    return switch (surface) {
      case ASPHALT, CONCRETE, DECK -> 0.03;
      case DIRT, ROCK -> 0.045;
      case GRASS -> 0.06;
      case SAND, SNOW -> 0.11;
      case WATER -> WATER_DRAG;
    };
  }
}
