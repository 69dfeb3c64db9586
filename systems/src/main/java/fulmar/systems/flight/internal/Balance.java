package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import org.joml.Vector3fc;

/** Sizes the tail and the controls for what an aircraft of its class must be able to do. */
final class Balance {
  /** Radians beyond the stall that full elevator reaches. */
  private static final double ELEVATOR_EXCESS = 0.1;

  private static final double USUAL_PITCH_STIFFNESS = 1.1;

  private static final double LEAST_PITCH_DAMPING = 18;

  // Of the nose's bobbing: most aircraft settle crisply, and a transport takes its time.
  private static final double DAMPING_RATIO = 0.8;
  private static final double STATELY_DAMPING_RATIO = 1.5;

  /** Full elevator lifts the nose wheel at this share of the stall speed with flaps, or sooner. */
  private static final double ROTATION_SPEED_SHARE = 0.9;

  /** Under full power it lifts a tail wheel at this share of the clean stall speed, or sooner. */
  private static final double TAIL_UP_SPEED_SHARE = 0.55;

  // The propellers' wash at the tail, over the dynamic pressure at the stall.
  private static final double TAILDRAGGER_WASH = 0.5;
  private static final double NOSE_ENGINE_WASH = 0.25;
  private static final double WING_ENGINE_WASH = 0.1;

  /** The elevator has its full travel up to at least this multiple of the stall's pressure. */
  private static final double LEAST_HEAVY_OVER_STALL = 1.4;

  /** The most g that the aircraft pulls by itself when it is faster than its trim. */
  private static final double HANDS_OFF_LOAD = 1.3;

  private static final double USUAL_WEATHERVANE = 0.08;

  /** The sine of the sideslip that full rudder holds. */
  private static final double RUDDER_SLIP = 0.38;

  /** At this multiple of the stall speed with flaps, the rudder holds the worst engine failure. */
  private static final double CONTROL_SPEED_SHARE = 1.1;

  /** The share of a powerful propeller's radius by which its thrust moves aside, per radian. */
  private static final double SWING = 0.45;

  private final AircraftSpec spec;
  private final Airframe airframe;
  private final Breed breed;
  private final Wing wing;
  private final Powerplant engines;
  private final double weight;
  private final double chord;

  /** Dynamic pressure times wing area at the clean stall, and at the stall with flaps. */
  private final double stallForce;

  private final double flapStallForce;

  Balance(AircraftSpec spec, Airframe airframe, Breed breed, Wing wing, Powerplant engines) {
    this.spec = spec;
    this.airframe = airframe;
    this.breed = breed;
    this.wing = wing;
    this.engines = engines;
    weight = spec.mass() * Atmosphere.GRAVITY;
    chord = airframe.wing().meanChord();
    stallForce = weight / wing.maxLift();
    flapStallForce = weight / (wing.maxLift() + wing.flapLift() + wing.slatLift());
  }

  /** Trims the aircraft for a lift coefficient. */
  Stability solve(double cruiseLift) {
    AircraftSpec.Handling handling = spec.handling();
    double trimAngle = wing.angleFor(cruiseLift, 0);
    double farthest = wing.stallAngle() + wing.slatLift() / wing.slope() + ELEVATOR_EXCESS;
    // Trimmed near the stall, it still needs the travel to push.
    double travel = Math.max(farthest - trimAngle, 0.7 * farthest);
    double elevatorAngle = travel * Math.sqrt(Math.max(1, handling.pitch()));
    double stiffness = Math.max(USUAL_PITCH_STIFFNESS, groundPitching() / travel);
    double damping = Math.max(LEAST_PITCH_DAMPING, pitchDamping(stiffness));
    double weathervane = Math.max(USUAL_WEATHERVANE, engineOutYawing() / RUDDER_SLIP);
    boolean swings = breed.aerobatic() && engines.kind().hasPropeller() && engines.count() == 1;
    return new Stability(
        trimAngle,
        elevatorAngle,
        stiffness,
        damping,
        heavyForce(elevatorAngle, stiffness, damping),
        HANDS_OFF_LOAD * weight / cruiseLift,
        wash() * stallForce,
        weathervane,
        weathervane * RUDDER_SLIP * handling.yaw(),
        breed.dihedralEffect(),
        breed.wingDrop(),
        Math.toRadians(breed.rollDegrees(spec)) * handling.roll(),
        breed.fullRollOverStall() * speedAt(stallForce),
        swings ? SWING * airframe.engines().getFirst().radius() : 0);
  }

  private boolean taildragger() {
    return airframe.wheels().get(1).contact().z() < 0;
  }

  private double wash() {
    if (!engines.kind().hasPropeller()) {
      return 0;
    }
    return taildragger()
        ? TAILDRAGGER_WASH
        : engines.count() % 2 == 1 ? NOSE_ENGINE_WASH : WING_ENGINE_WASH;
  }

  /** Returns the pitching moment coefficient that tips the aircraft about its main wheels. */
  private double groundPitching() {
    Vector3fc main = airframe.wheels().get(1).contact();
    double pitch = airframe.parkedPitch();
    double arm = Math.abs(main.z() * StrictMath.cos(pitch) + main.y() * StrictMath.sin(pitch));
    double force =
        taildragger()
            ? stallForce * (TAIL_UP_SPEED_SHARE * TAIL_UP_SPEED_SHARE + TAILDRAGGER_WASH)
            : flapStallForce * ROTATION_SPEED_SHARE * ROTATION_SPEED_SHARE;
    // By then the wing carries some of the weight.
    double carried = force * (wing.zeroLift() + 0.4 * wing.flapLift());
    return (weight - carried) * arm / (force * chord);
  }

  /** Returns the yawing moment coefficient of the outermost engine. */
  private double engineOutYawing() {
    if (engines.count() < 2) {
      return 0;
    }
    double force = flapStallForce * CONTROL_SPEED_SHARE * CONTROL_SPEED_SHARE;
    double arm = airframe.engines().stream().mapToDouble(e -> e.position().x()).max().orElse(0);
    double thrust = engines.thrust(speedAt(force), Atmosphere.SEA_LEVEL_DENSITY) / engines.count();
    return thrust * arm / (force * spec.span());
  }

  /** Returns the damping that, with the wing's own, gives the nose its class's way of settling. */
  private double pitchDamping(double stiffness) {
    double air = 0.5 * Atmosphere.SEA_LEVEL_DENSITY * spec.wingArea();
    double inertia = airframe.inertia().x();
    double frequency = Math.sqrt(air * chord * stiffness / inertia);
    boolean heavy = breed == Breed.TRANSPORT || breed == Breed.AIRLINER;
    double wanted = 2 * (heavy ? STATELY_DAMPING_RATIO : DAMPING_RATIO) * frequency;
    return (wanted - air * wing.slope() / spec.mass()) * 2 * inertia / (air * chord * chord);
  }

  /** Returns the force at which full elevator pulls the class's g, against the tail's damping. */
  private double heavyForce(double elevatorAngle, double stiffness, double damping) {
    double air = Atmosphere.SEA_LEVEL_DENSITY * spec.wingArea() * chord / spec.mass();
    double damped = 1 + damping * air * wing.slope() / (4 * stiffness);
    double extra = (breed.limitLoad() - 1) * spec.handling().pitch() * weight;
    return Math.max(
        LEAST_HEAVY_OVER_STALL * stallForce, extra * damped / (elevatorAngle * wing.slope()));
  }

  private double speedAt(double force) {
    return Math.sqrt(2 * force / (Atmosphere.SEA_LEVEL_DENSITY * spec.wingArea()));
  }
}
