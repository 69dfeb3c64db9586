package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Works back from a handbook's speeds to the lift, drag and cruise power that give them. */
final class Solver {
  /** No estimate of flaps takes the lift coefficient beyond this, nor a clean wing's below that. */
  private static final double MOST_USUAL_LIFT = 3;

  private static final double LEAST_USUAL_LIFT = 1.1;

  /** Flaps that add more lift than this have slats with them, which give this share of it. */
  private static final double PLAIN_FLAP_LIFT = 0.65;

  private static final double SLAT_SHARE = 0.2;

  /** The wing is set so that the fuselage lies level at this share of the peak lift. */
  private static final double LEVEL_LIFT_SHARE = 0.2;

  private static final double AEROBATIC_LEVEL_LIFT_SHARE = 0.06;

  /** Two wings act as one of this many times the aspect ratio. */
  private static final double BIPLANE_ASPECT = 1.3;

  // Drag coefficients.
  private static final double FLAP_DRAG = 0.02;
  private static final double FLAP_DRAG_PER_LIFT = 0.06;
  private static final double GEAR_DRAG = 0.016;
  private static final double SAILPLANE_GEAR_DRAG = 0.002;
  private static final double SPOILER_DRAG = 0.045;
  private static final double SAILPLANE_SPOILER_DRAG = 0.07;
  private static final double WAVE_DRAG = 0.1;
  private static final double FIGHTER_WAVE_DRAG = 0.026;

  /** No airframe is cleaner, so a cruise speed that needs less drag is not met. */
  private static final double LEAST_DRAG = 0.004;

  // Multiples of its class's drag between which a propeller aircraft's is believed. Beyond them,
  // its handbook must be quoting another power than the usual one.
  private static final double CLEANEST = 0.75;
  private static final double DIRTIEST = 1.6;

  private static final double USUAL_CRUISE_OVER_STALL = 2.4;
  private static final double CRUISE_POWER = 0.75;
  private static final double JET_CRUISE_THROTTLE = 0.7;
  private static final double MOST_CRUISE_THROTTLE = 0.95;
  private static final double FASTEST_USUAL_MACH = 0.8;

  /** A jet's wing is swept so that shock waves begin this far below its cruising Mach number. */
  private static final double MACH_MARGIN = 0.07;

  private static final double STRAIGHT_WING_MACH = 0.62;
  private static final double SWEPT_WING_MACH = 0.84;

  // Shares of the file's mass.
  private static final double PISTON_FUEL = 0.11;
  private static final double TURBOPROP_FUEL = 0.14;
  private static final double JET_FUEL = 0.19;
  private static final double PAYLOAD = 0.15;
  private static final double AEROBATIC_PAYLOAD = 0.04;

  private final AircraftSpec spec;
  private final Airframe airframe;
  private final Breed breed;
  private final EngineKind kind;
  private final double weight;
  private final double aspect;
  private final double cruiseDensity;
  private final double cruiseSound;

  Solver(AircraftSpec spec) {
    this.spec = spec;
    airframe = Airframe.of(spec);
    breed = Breed.of(spec);
    kind = spec.engines().kind();
    weight = spec.mass() * Atmosphere.GRAVITY;
    aspect = spec.aspectRatio() * (spec.wing() == WingPosition.BIPLANE ? BIPLANE_ASPECT : 1);
    cruiseDensity = Atmosphere.density(spec.cruiseAltitude());
    cruiseSound = Atmosphere.roughSpeedOfSound(spec.cruiseAltitude());
  }

  FlightModel solve() {
    Wing wing = wing();
    double cleanStall = speedAt(wing.maxLift());
    Polar polar = usualPolar(wing);
    Powerplant engines =
        Powerplant.of(
            spec.engines(),
            breed,
            spec.cruiseSpeed().orElse(USUAL_CRUISE_OVER_STALL * cleanStall),
            polar.parasite());
    double cruise = speedAt(Math.min(0.6 * wing.maxLift(), bestGlideLift(polar)));
    double throttle = 0;
    if (kind != EngineKind.NONE) {
      Powerplant strong = kind == EngineKind.PISTON ? supercharged(engines, CRUISE_POWER) : engines;
      cruise =
          spec.cruiseSpeed().isPresent()
              ? spec.cruiseSpeed().getAsDouble()
              : usualCruise(strong, polar, cleanStall);
      polar = polar.scaled(believedDrag(engines, strong, polar, cruise));
      double needed = engines.lapse(cruiseDensity) * throttleFor(engines, polar, cruise);
      engines = supercharged(engines, needed);
      if (throttleFor(engines, polar, cruise) > MOST_CRUISE_THROTTLE) {
        double most = MOST_CRUISE_THROTTLE * engines.thrust(cruise, cruiseDensity);
        polar =
            polar.scaled(Math.max(dragFactor(polar, cruise, most), LEAST_DRAG / polar.parasite()));
      }
      double drag = dragAt(polar, cruise);
      double idling = forceAt(cruise) * engines.idleDrag();
      throttle = Airflow.powerFor(drag, engines.thrust(cruise, cruiseDensity), idling);
    }
    double cruiseLift = kind == EngineKind.NONE ? liftAt(cruise) : weight / forceAt(cruise);
    return new FlightModel(
        spec,
        airframe,
        breed,
        new Vector3d(airframe.inertia()),
        airframe.wing().meanChord(),
        wing,
        polar,
        new Balance(spec, airframe, breed, wing, engines).solve(cruiseLift),
        engines,
        cleanStall,
        speedAt(wing.maxLift() + wing.flapLift() + wing.slatLift()),
        cruise,
        throttle,
        spec.mass() * fuelShare(),
        spec.mass() * (breed.aerobatic() ? AEROBATIC_PAYLOAD : PAYLOAD),
        reach(),
        airframe.parkedHeight(),
        airframe.parkedPitch(),
        rotationLimit());
  }

  private Wing wing() {
    double gain = 1 / (breed.flapRatio() * breed.flapRatio());
    double clean;
    double flapped;
    if (spec.stallSpeed().isPresent()) {
      clean = liftAt(spec.stallSpeed().getAsDouble());
      flapped =
          spec.stallSpeedFlaps().isPresent()
              ? liftAt(spec.stallSpeedFlaps().getAsDouble())
              : Math.max(1.05 * clean, Math.min(gain * clean, MOST_USUAL_LIFT));
    } else {
      flapped = liftAt(spec.stallSpeedFlaps().orElseThrow());
      clean = Math.min(flapped / 1.05, Math.max(flapped / gain, LEAST_USUAL_LIFT));
    }
    double added = flapped - clean;
    double slats = added > PLAIN_FLAP_LIFT ? SLAT_SHARE * added : 0;
    // Helmbold's lift slope for a finite wing.
    double slope = Math.TAU * aspect / (2 + Math.sqrt(aspect * aspect + 4));
    double level = breed == Breed.AEROBATIC ? AEROBATIC_LEVEL_LIFT_SHARE : LEVEL_LIFT_SHARE;
    return new Wing(
        slope, level * clean, clean, breed.invertedLift() * clean, added - slats, slats);
  }

  private Polar usualPolar(Wing wing) {
    boolean sailplane = breed == Breed.SAILPLANE;
    double mach = spec.cruiseSpeed().orElse(FASTEST_USUAL_MACH * cruiseSound) / cruiseSound;
    return new Polar(
        breed.parasiteDrag(spec),
        1 / (Math.PI * aspect * breed.spanEfficiency()),
        FLAP_DRAG + FLAP_DRAG_PER_LIFT * wing.flapLift(),
        !spec.retractable() ? 0 : sailplane ? SAILPLANE_GEAR_DRAG : GEAR_DRAG,
        sailplane ? SAILPLANE_SPOILER_DRAG : SPOILER_DRAG,
        breed == Breed.FIGHTER
            ? SWEPT_WING_MACH
            : Math.clamp(mach - MACH_MARGIN, STRAIGHT_WING_MACH, SWEPT_WING_MACH),
        breed == Breed.FIGHTER || mach > 1 ? FIGHTER_WAVE_DRAG : WAVE_DRAG);
  }

  private static double bestGlideLift(Polar polar) {
    return Math.sqrt(polar.parasite() / polar.induced());
  }

  /**
   * Returns the multiple of its class's drag that an aircraft has. A jet's handbook quotes no fixed
   * power, so its drag is the usual one if its engines allow. A supercharger is assumed only as far
   * as the usual drag needs one.
   */
  private double believedDrag(Powerplant natural, Powerplant strong, Polar polar, double cruise) {
    if (kind == EngineKind.JET) {
      double most = MOST_CRUISE_THROTTLE * natural.thrust(cruise, cruiseDensity);
      return Math.clamp(dragFactor(polar, cruise, most), CLEANEST, 1);
    }
    double without = dragFactor(polar, cruise, usualThrust(natural, cruise));
    double with = dragFactor(polar, cruise, usualThrust(strong, cruise));
    return Math.clamp(Math.max(without, Math.min(1, with)), CLEANEST, DIRTIEST);
  }

  private double usualThrust(Powerplant engines, double airspeed) {
    return usualThrottle(engines) * engines.thrust(airspeed, cruiseDensity);
  }

  /** Returns engines that give a share of their rating at cruise altitude, or all of it. */
  private Powerplant supercharged(Powerplant engines, double share) {
    double lack = share / (MOST_CRUISE_THROTTLE * Math.max(engines.lapse(cruiseDensity), 1e-3));
    return lack > 1 ? engines.boosted(engines.boost() * lack) : engines;
  }

  private double usualThrottle(Powerplant engines) {
    return kind == EngineKind.JET
        ? JET_CRUISE_THROTTLE
        : Math.min(MOST_CRUISE_THROTTLE, CRUISE_POWER / engines.lapse(cruiseDensity));
  }

  /** Comes down from above, so that it finds the faster of the two speeds that balance. */
  private double usualCruise(Powerplant engines, Polar polar, double cleanStall) {
    double slowest = 1.3 * cleanStall * Math.sqrt(Atmosphere.SEA_LEVEL_DENSITY / cruiseDensity);
    double speed = Math.max(slowest, FASTEST_USUAL_MACH * cruiseSound);
    while (speed > slowest && throttleFor(engines, polar, speed) > usualThrottle(engines)) {
      speed *= 0.998;
    }
    return speed;
  }

  private double throttleFor(Powerplant engines, Polar polar, double airspeed) {
    return dragAt(polar, airspeed) / (engines.thrust(airspeed, cruiseDensity) + 1e-6);
  }

  /** Returns the factor on the drag that is not due to lift with which a thrust holds a speed. */
  private double dragFactor(Polar polar, double airspeed, double thrust) {
    double induced = polar.induced() * weight * weight / forceAt(airspeed);
    return (thrust - induced) / (dragAt(polar, airspeed) - induced);
  }

  private double dragAt(Polar polar, double airspeed) {
    return forceAt(airspeed) * polar.clean(weight / forceAt(airspeed), airspeed / cruiseSound);
  }

  /** Returns the newtons for a coefficient of one, at cruise altitude. */
  private double forceAt(double airspeed) {
    return 0.5 * cruiseDensity * airspeed * airspeed * spec.wingArea();
  }

  /** Returns the lift coefficient of level flight at an indicated airspeed. */
  private double liftAt(double speed) {
    return 2 * weight / (Atmosphere.SEA_LEVEL_DENSITY * speed * speed * spec.wingArea());
  }

  private double speedAt(double lift) {
    return Math.sqrt(liftAt(1) / lift);
  }

  private double fuelShare() {
    return switch (kind) {
      case NONE -> 0;
      case PISTON -> PISTON_FUEL;
      case TURBOPROP -> TURBOPROP_FUEL;
      case JET -> JET_FUEL;
    };
  }

  private double reach() {
    double probes = airframe.probes().stream().mapToDouble(Vector3fc::length).max().orElse(0);
    double wheels =
        airframe.wheels().stream().mapToDouble(w -> w.contact().length()).max().orElse(0);
    return Math.max(probes, wheels);
  }

  private double rotationLimit() {
    if (airframe.wheels().getFirst().contact().z() > 0) {
      return airframe.parkedPitch();
    }
    Vector3fc main = airframe.wheels().get(1).contact();
    return airframe.probes().stream()
        .filter(probe -> probe.z() > main.z())
        .mapToDouble(probe -> StrictMath.atan2(probe.y() - main.y(), probe.z() - main.z()))
        .min()
        .orElse(Math.PI / 4);
  }
}
