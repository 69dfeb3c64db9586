package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.Airframe;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Works back from a handbook's speeds to the lift and drag that give them. */
final class Solver {
  /** The stall speed with flaps over the one without, where a file gives only one. */
  private static final double USUAL_FLAP_RATIO = 0.87;

  private static final double SPAN_EFFICIENCY = 0.75;
  private static final double USUAL_CRUISE_OVER_STALL = 2.4;

  /** No airframe is cleaner, so a cruise speed that needs less drag is not met. */
  private static final double LEAST_DRAG = 0.005;

  private static final double GLIDER_DRAG = 0.011;
  private static final double RETRACTABLE_DRAG = 0.022;
  private static final double FIXED_GEAR_DRAG = 0.031;

  /** The wing is set so that the fuselage lies level at this share of the peak lift. */
  private static final double LEVEL_LIFT_SHARE = 0.2;

  /** Radians beyond the stall that full elevator reaches. */
  private static final double ELEVATOR_EXCESS = 0.1;

  private static final double USUAL_PITCH_STIFFNESS = 1.1;

  /** Full elevator lifts the nose wheel at this share of the stall speed, or sooner. */
  private static final double ROTATION_SPEED_SHARE = 0.85;

  private final AircraftSpec spec;
  private final Airframe airframe;
  private final double weight;
  private final double cleanStall;
  private final double flapStall;
  private final double induced;
  private final double cruiseDensity;
  private final Powerplant powerplant;

  Solver(AircraftSpec spec) {
    this.spec = spec;
    airframe = Airframe.of(spec);
    weight = spec.mass() * Atmosphere.GRAVITY;
    cleanStall =
        spec.stallSpeed().orElseGet(() -> spec.stallSpeedFlaps().orElseThrow() / USUAL_FLAP_RATIO);
    flapStall = spec.stallSpeedFlaps().orElse(cleanStall * USUAL_FLAP_RATIO);
    induced = 1 / (Math.PI * spec.aspectRatio() * SPAN_EFFICIENCY);
    cruiseDensity = Atmosphere.density(spec.cruiseAltitude());
    powerplant =
        Powerplant.of(
            spec.engines(), spec.cruiseSpeed().orElse(USUAL_CRUISE_OVER_STALL * cleanStall));
  }

  FlightModel solve() {
    Wing wing = wing();
    boolean glider = spec.engines().kind() == EngineKind.NONE;
    double usualDrag =
        glider ? GLIDER_DRAG : spec.retractable() ? RETRACTABLE_DRAG : FIXED_GEAR_DRAG;
    double cruise = spec.cruiseSpeed().orElseGet(() -> cruiseSpeedWith(usualDrag));
    double parasite = glider ? usualDrag : Math.max(LEAST_DRAG, parasiteDragAt(cruise));
    double trimAngle = wing.angleFor(levelLift(cruise, cruiseDensity), 0);
    double elevatorAngle = wing.stallAngle() + ELEVATOR_EXCESS - trimAngle;
    double chord = airframe.wing().meanChord();
    double mainWheelArm = airframe.wheels().get(1).contact().z();
    double toRotate =
        wing.maxLift() * mainWheelArm / (chord * ROTATION_SPEED_SHARE * ROTATION_SPEED_SHARE);
    return new FlightModel(
        spec,
        airframe,
        new Vector3d(airframe.inertia()),
        chord,
        wing,
        powerplant,
        parasite,
        induced,
        trimAngle,
        elevatorAngle,
        Math.max(USUAL_PITCH_STIFFNESS, toRotate / elevatorAngle),
        cleanStall,
        flapStall,
        cruise,
        powerplant.cruiseThrottle(cruiseDensity),
        reach(),
        airframe.parkedHeight(),
        airframe.parkedPitch(),
        rotationLimit());
  }

  private Wing wing() {
    double aspect = spec.aspectRatio();
    // Helmbold's lift slope for a finite wing.
    double slope = Math.TAU * aspect / (2 + Math.sqrt(aspect * aspect + 4));
    double maxLift = levelLift(cleanStall, Atmosphere.SEA_LEVEL_DENSITY);
    double withFlaps = levelLift(flapStall, Atmosphere.SEA_LEVEL_DENSITY);
    return new Wing(slope, LEVEL_LIFT_SHARE * maxLift, maxLift, withFlaps - maxLift);
  }

  private double levelLift(double airspeed, double density) {
    return weight / (0.5 * density * airspeed * airspeed * spec.wingArea());
  }

  /** Returns the parasite drag at which cruise power just holds a speed. */
  private double parasiteDragAt(double airspeed) {
    double thrust =
        powerplant.cruiseThrottle(cruiseDensity) * powerplant.thrust(airspeed, cruiseDensity);
    double lift = levelLift(airspeed, cruiseDensity);
    return lift * thrust / weight - induced * lift * lift;
  }

  /** Comes down from above, so that it finds the faster of the two speeds that balance. */
  private double cruiseSpeedWith(double parasite) {
    double slowest = 1.4 * cleanStall * Math.sqrt(Atmosphere.SEA_LEVEL_DENSITY / cruiseDensity);
    double speed = Math.max(slowest, 0.85 * Atmosphere.speedOfSound(spec.cruiseAltitude()));
    while (speed > slowest && parasiteDragAt(speed) < parasite) {
      speed *= 0.998;
    }
    return speed;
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
