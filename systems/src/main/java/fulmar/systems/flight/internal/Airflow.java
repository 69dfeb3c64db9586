package fulmar.systems.flight.internal;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The forces of the air and the engines on one aircraft at one instant. {@link #measure} works out
 * everything that does not depend on the stick; {@link #apply} adds the stick's share, and the
 * methods named {@code ...For} run the model backwards, exactly, so that a pilot's gains fit any
 * aircraft at any speed and mass.
 *
 * <p>Rates and moments are a pilot's: positive rolls right, pitches up and yaws right.
 */
public final class Airflow {
  // Stability derivatives per radian that all classes share.
  private static final double SIDE_FORCE = 0.5;
  private static final double ROLL_FROM_YAW = 0.08;

  /** The yaw against a roll, per unit of lift coefficient. */
  private static final double ADVERSE_YAW = 0.06;

  // Drag coefficients.
  private static final double SIDESLIP_DRAG = 0.35;
  private static final double DOOR_DRAG = 0.014;
  private static final double STALL_DRAG = 1.4;

  /** The normal force of a separated wing, per unit sine of its angle of attack. */
  private static final double PLATE = 2.0;

  /** Radians past the peak at which the flow has wholly separated. */
  private static final double SEPARATION_ANGLE = 0.16;

  private static final double STALL_NOSE_DROP = 0.06;
  private static final double STALL_ROLL_LOSS = 0.6;

  // Which wing stalls first: the one that yaw slows or sideslip shields, or else the left.
  private static final double DROP_BY_YAW = 14;
  private static final double DROP_BY_SIDESLIP = 3;
  private static final double DROP_BIAS = -0.3;

  /** The share of the peak lift at which the warning sounds: 8% above the stall speed. */
  private static final double WARNING_LIFT = 0.86;

  // The shares of the peak lift, and of the flaps' lift, that spoilers take away.
  private static final double SPOILED_LIFT = 0.12;
  private static final double SPOILED_FLAP_LIFT = 0.3;

  // The share of the peak lift that full ice takes, and the drag coefficient that it adds.
  private static final double ICE_LIFT_LOSS = 0.3;
  private static final double ICE_DRAG = 0.022;

  /** A downpour spoils a wing as much as this much ice. */
  private static final double RAIN_AS_ICE = 0.12;

  /** The power by which a propeller has stopped holding the aircraft back. */
  private static final double IDLE_POWER = 0.15;

  private static final double GROUND_LIFT = 0.2;

  /** The multiple of the elevator's heavy force beyond which the rudder is heavy too. */
  private static final double RUDDER_HEAVY = 2;

  /** The most damping, per second, that a 120 Hz step can follow. */
  private static final double MOST_DAMPING = 100;

  private static final double STILL = 1e-3;

  /** True airspeed. */
  public double airspeed;

  /** What a pitot tube shows: the sea-level speed with the same dynamic pressure. */
  public double indicated;

  public double density;
  public double angleOfAttack;

  /** The sine of the angle by which the aircraft moves to the right of its nose. */
  public double sideslip;

  /** Newtons for a coefficient of one. */
  public double unitForce;

  /** Newtons, square to the airflow. */
  public double lift;

  /** Newtons, along the airflow; the engines' own is in {@link #thrust}. */
  public double drag;

  /** Newtons, to the right. */
  public double sideForce;

  /** Newtons along the nose, now. Idle, stopped and reversed engines give less than none. */
  public double thrust;

  /** Newtons that the running engines would give at full power. */
  public double fullThrust;

  /** Kilograms, now. */
  public double mass;

  /** The model's inertia, for the present mass. */
  public final Vector3d inertia = new Vector3d();

  /** Whether the wing is stalled or nearly so, either way up. */
  public boolean nearStall;

  /** How much of the wing is stalled, from 0 to 1. */
  public double separation;

  /** The aircraft's velocity through the air, in world axes. */
  public final Vector3d throughAir = new Vector3d();

  private final Vector3d scratch = new Vector3d();
  private double perSpeed;
  private double forward;
  private double sinAttack;
  private double cosAttack;

  // The lift curve as it is now: its peak, what is added all along it, and the ground's factor.
  private double peak;
  private double camber;
  private double groundGain;
  private double liftCoefficient;

  private double idleDrag;
  private double deadDrag;
  private double wash;
  private double engineYaw;
  private double rollMoment;
  private double pitchMoment;
  private double yawMoment;
  private double aileronMoment;
  private double elevatorMoment;
  private double rudderMoment;

  /** Starts with no air moving. */
  public Airflow() {}

  /** Works out the flow over an aircraft. */
  public void measure(FlightModel model, RigidBody body, Configuration state) {
    body.velocity.sub(state.wind, throughAir);
    forward = -body.back.dot(throughAir);
    double down = -body.up.dot(throughAir);
    double perInPlane = 1 / (Math.sqrt(forward * forward + down * down) + STILL);
    airspeed = throughAir.length() + STILL;
    perSpeed = 1 / airspeed;
    density = Atmosphere.density(body.position.y);
    indicated = airspeed * Math.sqrt(density * (1 / Atmosphere.SEA_LEVEL_DENSITY));
    angleOfAttack = Trig.atan2(down, forward);
    sinAttack = down * perInPlane;
    cosAttack = forward * perInPlane;
    sideslip = body.right.dot(throughAir) * perSpeed;
    unitForce = 0.5 * density * airspeed * airspeed * model.spec().wingArea();
    mass = state.mass;
    model.inertia().mul(mass / model.mass(), inertia);

    measureForces(model, state, airspeed / Atmosphere.roughSpeedOfSound(body.position.y));
    measureThrust(model, state);
    measureMoments(model, body.spin, state);
  }

  private void measureForces(FlightModel model, Configuration state, double mach) {
    Wing wing = model.wing();
    Polar polar = model.polar();
    double flaps = state.flaps;
    double fouling = state.ice + RAIN_AS_ICE * state.rain;
    peak = wing.maxLift() * (1 - ICE_LIFT_LOSS * fouling) + flaps * wing.slatLift();
    camber =
        flaps * wing.flapLift() * (1 - SPOILED_FLAP_LIFT * state.spoilers)
            - SPOILED_LIFT * wing.maxLift() * state.spoilers;
    double line = wing.zeroLift() + wing.slope() * angleOfAttack;
    double nearer = line < 0 ? wing.invertedLift() : peak;
    double past = Math.abs(line) - nearer - wing.rounding();
    double t = past > 0 ? Math.min(1, past / (wing.slope() * SEPARATION_ANGLE)) : 0;
    separation = t * t * (3 - 2 * t);
    nearStall =
        line < 0 ? -line > WARNING_LIFT * nearer : line + camber > WARNING_LIFT * (peak + camber);

    double cushion = groundEffect(model, state.height);
    groundGain = 1 + GROUND_LIFT * cushion;
    double attached = wing.rounded(line, nearer) + camber;
    double plate = PLATE * sinAttack * cosAttack;
    liftCoefficient = attached * groundGain * (1 - separation) + separation * plate;
    double induced = polar.induced() * attached * attached * (1 - cushion);
    double stalled = STALL_DRAG * sinAttack * sinAttack;
    double slipping = sideslip * sideslip;
    double profile =
        polar.parasite()
            + polar.waveDrag(mach)
            + polar.flaps() * flaps * flaps
            + polar.gear() * state.gear
            + polar.spoilers() * state.spoilers
            + DOOR_DRAG * state.doors
            + ICE_DRAG * fouling
            + SIDESLIP_DRAG * slipping;
    lift = unitForce * (1 - slipping) * liftCoefficient;
    drag = unitForce * (profile + induced + separation * (stalled - induced));
    sideForce = -unitForce * SIDE_FORCE * sideslip;
  }

  /** The share of induced drag that the ground takes away: Raymer's fit, faded out at one span. */
  private static double groundEffect(FlightModel model, double height) {
    if (height > model.spec().span()) {
      return 0;
    }
    double wingHeight = height + model.parkedHeight() + model.airframe().wing().rootY();
    double spans = Ramp.clamp(wingHeight / model.spec().span(), 0.02, 1);
    return (1 - spans) / (1 + 33 * spans * Math.sqrt(spans));
  }

  private void measureThrust(FlightModel model, Configuration state) {
    Powerplant engines = model.powerplant();
    double sound = engines.sound(state.failed);
    double live = sound * state.running;
    double disc = unitForce * forward * perSpeed;
    fullThrust = live * engines.thrust(airspeed, density);
    idleDrag = live * disc * engines.idleDrag();
    deadDrag = (1 - live) * disc * engines.stoppedDrag();
    double pull = state.power * fullThrust * (1 - state.reverser * (1 + engines.reverse()));
    double idling = Ramp.clamp(1 - state.power * (1 / IDLE_POWER), 0, 1);
    double driven = pull - idleDrag * idling;
    thrust = driven - deadDrag;

    Stability stability = model.stability();
    wash = pull > 0 ? stability.washForce() * pull / engines.staticThrust() : 0;
    engineYaw = -pull * stability.swing() * sinAttack * Ramp.clamp(forward * 0.05, 0, 1);
    if (sound < 1 && sound > 0) {
      double lost = (driven / sound + disc * engines.stoppedDrag()) / engines.count();
      for (int i = 0; i < engines.count(); i++) {
        engineYaw +=
            (state.failed >> i & 1) * lost * model.airframe().engines().get(i).position().x();
      }
    }
  }

  private void measureMoments(FlightModel model, Vector3dc spin, Configuration state) {
    Stability stability = model.stability();
    double span = model.spec().span();
    double chord = model.chord();
    double rolling = -spin.z() - state.swirl;
    double yawing = -spin.y();
    double ahead = Ramp.clamp(forward * perSpeed, 0, 1);
    double blown = unitForce * ahead + wash;
    double perRate = 0.5 * unitForce * perSpeed;
    double tailRate = perRate + 0.25 * wash / model.cleanStallSpeed();
    double spanRate = perRate * span * span;

    double rollGrip = Stability.ROLL_DAMPING * (1 - STALL_ROLL_LOSS * separation);
    double rollDamping = damping(spanRate * rollGrip, inertia.z);
    double sinking = separation > 0 ? wingDrop(stability, span * yawing) * ahead : 0;
    // A stalled wing that rolls is a paddle, whose drag summed over the span bounds a snap roll.
    double helix = 0.5 * span * rolling * perSpeed;
    double paddling = separation * STALL_DRAG / 8 * helix * Math.abs(helix);
    rollMoment =
        unitForce * span * (sinking - paddling - stability.dihedralEffect() * sideslip)
            + spanRate * ROLL_FROM_YAW * yawing
            - rollDamping * rolling;
    double briskness = Ramp.clamp(forward / stability.fullRollSpeed(), 0, 1);
    aileronMoment = rollDamping * stability.rollRate() * briskness;

    double pitchDamping = damping(tailRate * chord * chord * stability.pitchDamping(), inertia.x);
    // A tail in reversed flow is side-on to it no more than the sine says.
    double angle = forward > 0 ? angleOfAttack : Math.PI / 2 * sinAttack;
    double stiffness = chord * stability.pitchStiffness();
    double restoring = unitForce * Ramp.limit(angle - stability.trimAngle(), 1);
    if (unitForce > stability.trimForce()) {
      double aboveNoLift = stability.trimAngle() - model.wing().angleFor(0, 0);
      restoring += (unitForce - stability.trimForce()) * aboveNoLift;
    }
    elevatorMoment =
        Ramp.clamp(blown, 0, stability.heavyForce()) * stiffness * stability.elevatorAngle();
    pitchMoment =
        elevatorMoment * Stability.TRIM_SHARE * state.trim
            - stiffness * restoring
            - unitForce * chord * STALL_NOSE_DROP * separation * sinAttack
            - pitchDamping * spin.x();

    double fin = span * stability.weathervane();
    double yawDamping = damping(tailRate * span * fin * Stability.YAW_DAMPING, inertia.y);
    yawMoment =
        unitForce * fin * sideslip
            - yawDamping * yawing
            - spanRate * ADVERSE_YAW * liftCoefficient * rolling
            + engineYaw;
    rudderMoment =
        Ramp.clamp(blown, 0, RUDDER_HEAVY * stability.heavyForce()) * span * stability.rudder();
  }

  /** It is sharpest as the flow breaks away, and what is left of it keeps a spin turning. */
  private double wingDrop(Stability stability, double tipSpeeds) {
    double side =
        DROP_BIAS + DROP_BY_YAW * 0.5 * tipSpeeds * perSpeed - DROP_BY_SIDESLIP * sideslip;
    return stability.wingDrop() * separation * (3 - 2.3 * separation) * Ramp.limit(side, 1);
  }

  private static double damping(double perRate, double inertia) {
    return Ramp.clamp(perRate, 0, MOST_DAMPING * inertia);
  }

  /** Adds the measured forces and the control surfaces' moments to the body. */
  public void apply(RigidBody body, double pitch, double roll, double yaw) {
    body.toWorld(sideForce, lift * cosAttack, -lift * sinAttack - thrust, scratch);
    body.force.add(scratch).fma(-drag * perSpeed, throughAir);
    body.torque.add(
        pitchMoment + elevatorMoment * pitch,
        -(yawMoment + rudderMoment * yaw),
        -(rollMoment + aileronMoment * roll));
  }

  /** Returns the newtons that it weighs now. */
  public double weight() {
    return mass * Atmosphere.GRAVITY;
  }

  /** Returns the angle of attack of the stall, with the slats and the ice as they are. */
  public double stallAngle(FlightModel model) {
    return model.wing().angleFor(peak + model.wing().rounding(), 0);
  }

  /** Returns the indicated stall speed at 1 g, with mass, flaps, spoilers and ice as they are. */
  public double stallSpeed(FlightModel model) {
    double most = Atmosphere.SEA_LEVEL_DENSITY * model.spec().wingArea() * (peak + camber);
    return Math.sqrt(2 * weight() / most);
  }

  /** Returns the angle of attack that gives so many newtons of lift, or else the stall's. */
  public double angleFor(FlightModel model, double newtons) {
    Wing wing = model.wing();
    double curve = newtons / (unitForce * (1 - sideslip * sideslip) * groundGain + 1e-9) - camber;
    return wing.angleFor(wing.straightened(curve, curve < 0 ? wing.invertedLift() : peak), 0);
  }

  /** Returns the throttle, from 0 to 1, that comes nearest to a {@link #thrust} once spooled. */
  public double throttleFor(double newtons) {
    return powerFor(newtons + deadDrag, fullThrust, idleDrag);
  }

  static double powerFor(double newtons, double fullThrust, double idleDrag) {
    double power =
        newtons > IDLE_POWER * fullThrust
            ? newtons / (fullThrust + 1e-9)
            : (newtons + idleDrag) / (fullThrust + idleDrag * (1 / IDLE_POWER) + 1e-9);
    return Ramp.clamp(power, 0, 1);
  }

  /** Returns the elevator, from -1 to 1, that comes nearest to a net pitching moment. */
  public double elevatorFor(double moment) {
    return Ramp.limit((moment - pitchMoment) / (elevatorMoment + STILL), 1);
  }

  /** Returns the aileron, from -1 to 1, that comes nearest to a net rolling moment. */
  public double aileronFor(double moment) {
    return Ramp.limit((moment - rollMoment) / (aileronMoment + STILL), 1);
  }

  /** Returns the rudder, from -1 to 1, that comes nearest to a net yawing moment. */
  public double rudderFor(double moment) {
    return Ramp.limit((moment - yawMoment) / (rudderMoment + STILL), 1);
  }
}
