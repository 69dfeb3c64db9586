package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;

/** The class that an aircraft's figures put it in, which supplies what a handbook leaves out. */
public enum Breed {
  /** A glider, with or without a motor. */
  SAILPLANE,
  /** A trainer, a tourer or a working aircraft. */
  LIGHT,
  /** Small, with a great deal of power. */
  AEROBATIC,
  /** A fighter with a propeller. */
  WARBIRD,
  /** A carrier of passengers or freight, with propellers. */
  TRANSPORT,
  /** The same with jets, from a business jet to a wide-body. */
  AIRLINER,
  /** A jet with a short wing. */
  FIGHTER;

  /** Tells an aircraft's class from its size, proportions and power. */
  public static Breed of(AircraftSpec spec) {
    AircraftSpec.Engines engines = spec.engines();
    double mass = spec.mass();
    double aspect = spec.aspectRatio();
    if (engines.kind() == EngineKind.NONE || (aspect > 14.5 && mass < 1500)) {
      return SAILPLANE;
    }
    if (engines.kind() == EngineKind.JET) {
      double push = engines.count() * engines.thrust() / (mass * Atmosphere.GRAVITY);
      return mass < 45_000 && (aspect < 5.3 || (push > 0.6 && aspect < 6.5)) ? FIGHTER : AIRLINER;
    }
    boolean wheeled = spec.gear() == Gear.TRICYCLE || spec.gear() == Gear.TAILDRAGGER;
    if (wheeled && mass < 1400 && spec.span() < 9.5 && wattsPerKilogram(spec) > 165) {
      return AEROBATIC;
    }
    boolean sleek = spec.wing() == WingPosition.LOW || spec.wing() == WingPosition.MID;
    if (sleek && mass < 10_000 && aspect < 7.5 && wattsPerKilogram(spec) > 215) {
      return WARBIRD;
    }
    return mass > (engines.count() > 1 ? 3500 : 5700) ? TRANSPORT : LIGHT;
  }

  private static double wattsPerKilogram(AircraftSpec spec) {
    return spec.engines().count() * spec.engines().power() / spec.mass();
  }

  /** Whether it is built for loops and rolls. */
  public boolean aerobatic() {
    return this == AEROBATIC || this == WARBIRD || this == FIGHTER;
  }

  /** The stall speed with flaps over the one without. */
  double flapRatio() {
    return switch (this) {
      case SAILPLANE, AEROBATIC -> 0.95;
      case LIGHT, WARBIRD -> 0.88;
      case FIGHTER -> 0.85;
      case TRANSPORT, AIRLINER -> 0.8;
    };
  }

  /** The drag coefficient with no lift, and with the gear up if it goes up. */
  double parasiteDrag(AircraftSpec spec) {
    double clean =
        switch (this) {
          // A short wing with no engine is a primary glider's, all struts and wires.
          case SAILPLANE -> 0.0085 + 0.015 * Ramp.between(spec.aspectRatio(), 14, 7);
          case LIGHT, AEROBATIC -> 0.023;
          case WARBIRD -> 0.017;
          case TRANSPORT -> 0.027;
          case AIRLINER -> 0.021 - 0.005 * Ramp.between(spec.span(), 15, 65);
          case FIGHTER -> 0.021;
        };
    double gear =
        switch (spec.gear()) {
          case TRICYCLE, TAILDRAGGER -> spec.retractable() ? 0 : this == SAILPLANE ? 0.0012 : 0.009;
          case FLOATS -> 0.02;
          case HULL -> 0.01;
        };
    return clean + gear + (spec.wing() == WingPosition.BIPLANE ? 0.012 : 0);
  }

  /** Oswald's factor: the induced drag of an elliptical wing over this one's. */
  double spanEfficiency() {
    return switch (this) {
      case SAILPLANE -> 0.85;
      case LIGHT, AEROBATIC, WARBIRD, FIGHTER -> 0.76;
      case TRANSPORT, AIRLINER -> 0.79;
    };
  }

  /** The share of the peak lift that the wing gives upside down. */
  double invertedLift() {
    return switch (this) {
      case AEROBATIC -> 1;
      case WARBIRD, FIGHTER -> 0.8;
      case SAILPLANE, LIGHT, TRANSPORT, AIRLINER -> 0.65;
    };
  }

  /** The g that a full pull gives at speed. */
  public double limitLoad() {
    return switch (this) {
      case AEROBATIC -> 9;
      case FIGHTER -> 8;
      case WARBIRD -> 6.5;
      case SAILPLANE -> 4.5;
      case LIGHT -> 4;
      case TRANSPORT -> 3;
      case AIRLINER -> 2.6;
    };
  }

  /** Degrees a second with full aileron, from {@link #fullRollOverStall} upwards. */
  double rollDegrees(AircraftSpec spec) {
    double span = spec.span();
    return switch (this) {
      case SAILPLANE -> Math.min(50, 30 * 17 / span);
      case LIGHT -> Math.min(90, 52 * 10.6 / span);
      case AEROBATIC -> 150 + 200 * Ramp.between(wattsPerKilogram(spec), 165, 240);
      case WARBIRD -> 102 * 11.3 / span;
      case TRANSPORT, AIRLINER -> Math.min(50, 22.5 * Math.sqrt(34 / span));
      case FIGHTER -> Math.min(260, 210 * Math.sqrt(12 / span));
    };
  }

  /** The multiple of the stall speed up to which the rate of roll grows. */
  double fullRollOverStall() {
    return switch (this) {
      case TRANSPORT, AIRLINER -> 1.25;
      case SAILPLANE -> 1.5;
      case LIGHT -> 1.8;
      case AEROBATIC, WARBIRD, FIGHTER -> 2;
    };
  }

  /** The rolling moment coefficient per radian of sideslip, which raises the leading wing. */
  double dihedralEffect() {
    return switch (this) {
      case AEROBATIC -> 0.015;
      case WARBIRD, FIGHTER -> 0.045;
      case SAILPLANE, LIGHT, TRANSPORT, AIRLINER -> 0.065;
    };
  }

  /** The rolling moment coefficient when one wing stalls before the other. */
  double wingDrop() {
    return switch (this) {
      case AEROBATIC -> 0.07;
      case WARBIRD -> 0.045;
      case SAILPLANE, FIGHTER -> 0.025;
      case LIGHT -> 0.018;
      case TRANSPORT, AIRLINER -> 0.012;
    };
  }
}
