package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import org.joml.Vector3dc;

/**
 * The coefficients with which one type of aircraft meets its handbook's figures. Speeds are true at
 * sea level unless said otherwise.
 *
 * @param parasiteDrag the drag coefficient with no lift
 * @param inducedDrag the drag coefficient per squared lift coefficient
 * @param trimAngle the angle of attack that a centred elevator holds
 * @param elevatorAngle how far full elevator moves that angle
 * @param pitchStiffness the pitching moment coefficient per radian away from it
 * @param cruiseSpeed true airspeed at the file's cruise altitude
 * @param cruiseThrottle the throttle that holds it there
 * @param reach metres from the centre of mass to the farthest wheel or probe
 * @param rotationLimit the pitch, in radians, at which the tail meets level ground
 */
public record FlightModel(
    AircraftSpec spec,
    Airframe airframe,
    Vector3dc inertia,
    double chord,
    Wing wing,
    Powerplant powerplant,
    double parasiteDrag,
    double inducedDrag,
    double trimAngle,
    double elevatorAngle,
    double pitchStiffness,
    double cleanStallSpeed,
    double flapStallSpeed,
    double cruiseSpeed,
    double cruiseThrottle,
    double reach,
    double parkedHeight,
    double parkedPitch,
    double rotationLimit) {

  /** Solves for the coefficients that meet an aircraft's file. */
  public static FlightModel of(AircraftSpec spec) {
    return new Solver(spec).solve();
  }

  /** Returns kilograms. */
  public double mass() {
    return spec.mass();
  }

  /** Returns newtons. */
  public double weight() {
    return spec.mass() * Atmosphere.GRAVITY;
  }

  /** Returns about the indicated stall speed with the flaps partly down. */
  public double stallSpeed(double flaps) {
    return cleanStallSpeed + flaps * (flapStallSpeed - cleanStallSpeed);
  }

  /** Returns the newtons of drag in level flight with the flaps up. */
  public double levelDrag(double airspeed, double density) {
    double force = 0.5 * density * airspeed * airspeed * spec.wingArea();
    return force * parasiteDrag + inducedDrag * weight() * weight() / force;
  }
}
