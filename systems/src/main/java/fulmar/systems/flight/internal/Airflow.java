package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The air's forces on one aircraft at one instant. {@link #measure} works out everything that does
 * not depend on the stick; {@link #apply} adds the stick's share, and the methods named {@code
 * ...For} run that backwards, so that a pilot's gains fit any aircraft at any speed.
 *
 * <p>Rates and moments are a pilot's: positive rolls right, pitches up and yaws right.
 */
public final class Airflow {
  // Stability derivatives per radian, near a light aircraft's but kinder.
  private static final double SIDE_FORCE = 0.5;
  private static final double DIHEDRAL_EFFECT = 0.07;
  private static final double WEATHERVANE = 0.08;
  private static final double ROLL_DAMPING = 0.47;
  private static final double PITCH_DAMPING = 18;
  private static final double YAW_DAMPING = 0.16;
  private static final double ROLL_FROM_YAW = 0.08;

  /** The wing tip's speed over the airspeed in a full roll. */
  private static final double ROLL_HELIX = 0.13;

  /** The sine of the sideslip that full rudder holds. */
  private static final double RUDDER_SLIP = 0.38;

  private static final double FLAP_DRAG = 0.055;
  private static final double SIDESLIP_DRAG = 0.35;
  private static final double STALL_DRAG = 1.4;
  private static final double STALL_NOSE_DROP = 0.06;
  private static final double STALL_ROLL_LOSS = 0.6;

  /** An idling propeller's drag coefficient, gone by {@link #IDLE_POWER}. */
  private static final double WINDMILL_DRAG = 0.014;

  private static final double IDLE_POWER = 0.15;
  private static final double GROUND_LIFT = 0.2;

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

  /** Newtons, along the airflow. */
  public double drag;

  /** Newtons, to the right. */
  public double sideForce;

  /** The aircraft's velocity through the air, in world axes. */
  public final Vector3d throughAir = new Vector3d();

  private final Vector3d scratch = new Vector3d();
  private double forward;
  private double sinAttack;
  private double cosAttack;
  private double rollMoment;
  private double pitchMoment;
  private double yawMoment;
  private double aileronMoment;
  private double elevatorMoment;
  private double rudderMoment;

  /** Starts with no air moving. */
  public Airflow() {}

  /**
   * Works out the flow over an aircraft.
   *
   * @param height of the wheels above the ground, for ground effect
   */
  public void measure(
      FlightModel model, RigidBody body, Vector3dc wind, double flaps, double height) {
    body.velocity.sub(wind, throughAir);
    forward = -body.back.dot(throughAir);
    double down = -body.up.dot(throughAir);
    double sideways = body.right.dot(throughAir);
    double inPlane = Math.sqrt(forward * forward + down * down) + STILL;
    airspeed = throughAir.length() + STILL;
    density = Atmosphere.density(body.position.y);
    indicated = airspeed * Math.sqrt(density * (1 / Atmosphere.SEA_LEVEL_DENSITY));
    angleOfAttack = Trig.atan2(down, forward);
    sinAttack = down / inPlane;
    cosAttack = forward / inPlane;
    sideslip = sideways / airspeed;
    unitForce = 0.5 * density * airspeed * airspeed * model.spec().wingArea();

    double separation = model.wing().separation(angleOfAttack);
    measureForces(model, flaps, height, separation);
    measureMoments(model, body.spin, separation);
  }

  private void measureForces(FlightModel model, double flaps, double height, double separation) {
    double attached = model.wing().attachedLift(angleOfAttack, flaps);
    double plate = Wing.PLATE * sinAttack * cosAttack;
    double cushion = groundEffect(model, height);
    double coefficient = attached * (1 + GROUND_LIFT * cushion);
    double induced = model.inducedDrag() * attached * attached * (1 - cushion);
    double stalled = STALL_DRAG * sinAttack * sinAttack;
    double slipping = sideslip * sideslip;
    double profile = model.parasiteDrag() + FLAP_DRAG * flaps * flaps + SIDESLIP_DRAG * slipping;
    lift = unitForce * (1 - slipping) * (coefficient + separation * (plate - coefficient));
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

  private void measureMoments(FlightModel model, Vector3dc spin, double separation) {
    AircraftSpec.Handling handling = model.spec().handling();
    Vector3dc inertia = model.inertia();
    double span = model.spec().span();
    double chord = model.chord();
    double rolling = -spin.z();
    double yawing = -spin.y();
    double perRate = 0.5 * unitForce / airspeed;
    double spanRate = perRate * span * span;
    double rollGrip = 1 - STALL_ROLL_LOSS * separation;
    double rollDamping = damping(spanRate * ROLL_DAMPING * rollGrip, inertia.z());
    double pitchDamping = damping(perRate * chord * chord * PITCH_DAMPING, inertia.x());
    double yawDamping = damping(spanRate * YAW_DAMPING, inertia.y());
    // A tail in reversed flow is side-on to it no more than the sine says.
    double offTrim = (forward > 0 ? angleOfAttack : Math.PI / 2 * sinAttack) - model.trimAngle();
    double restoring =
        model.pitchStiffness() * Ramp.limit(offTrim, 1) + STALL_NOSE_DROP * separation * sinAttack;
    double blown = unitForce * Ramp.clamp(forward / airspeed, 0, 1);

    rollMoment =
        -unitForce * span * DIHEDRAL_EFFECT * sideslip
            + spanRate * ROLL_FROM_YAW * yawing
            - rollDamping * rolling;
    pitchMoment = -unitForce * chord * restoring - pitchDamping * spin.x();
    yawMoment = unitForce * span * WEATHERVANE * sideslip - yawDamping * yawing;
    aileronMoment = blown * span * ROLL_DAMPING * ROLL_HELIX * rollGrip * handling.roll();
    elevatorMoment =
        blown * chord * model.pitchStiffness() * model.elevatorAngle() * handling.pitch();
    rudderMoment = blown * span * WEATHERVANE * RUDDER_SLIP * handling.yaw();
  }

  private static double damping(double perRate, double inertia) {
    return Ramp.clamp(perRate, 0, MOST_DAMPING * inertia);
  }

  /** Adds the measured forces, the control surfaces' moments and the thrust to the body. */
  public void apply(
      FlightModel model, RigidBody body, double pitch, double roll, double yaw, double power) {
    double thrust = power * model.powerplant().thrust(airspeed, density);
    body.toWorld(sideForce, lift * cosAttack, -lift * sinAttack - thrust, scratch);
    body.force.add(scratch).fma(-(drag + windmilling(model, power)) / airspeed, throughAir);
    body.torque.add(
        pitchMoment + elevatorMoment * pitch,
        -(yawMoment + rudderMoment * yaw),
        -(rollMoment + aileronMoment * roll));
  }

  private double windmilling(FlightModel model, double power) {
    boolean propeller = model.powerplant().kind().hasPropeller();
    return propeller ? unitForce * WINDMILL_DRAG * (1 - Ramp.between(power, 0, IDLE_POWER)) : 0;
  }

  /** Returns the elevator, from -1 to 1, that comes nearest to a net pitching moment. */
  public double elevatorFor(double moment) {
    return Ramp.limit((moment - pitchMoment) / (elevatorMoment + 1), 1);
  }

  /** Returns the aileron, from -1 to 1, that comes nearest to a net rolling moment. */
  public double aileronFor(double moment) {
    return Ramp.limit((moment - rollMoment) / (aileronMoment + 1), 1);
  }

  /** Returns the rudder, from -1 to 1, that comes nearest to a net yawing moment. */
  public double rudderFor(double moment) {
    return Ramp.limit((moment - yawMoment) / (rudderMoment + 1), 1);
  }
}
