package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import org.joml.Vector3dc;

/**
 * The coefficients with which one type of aircraft meets its handbook's figures. Speeds are true at
 * sea level unless said otherwise, and all is at the file's mass: {@link Airflow} has the present.
 *
 * @param cruiseSpeed true airspeed at the file's cruise altitude
 * @param cruiseThrottle the throttle that holds it there
 * @param fuel the kilograms of the file's mass that are fuel
 * @param payload those that are passengers and cargo
 * @param reach metres from the centre of mass to the farthest wheel or probe
 * @param rotationLimit the pitch, in radians, at which the tail meets level ground
 */
public record FlightModel(
    AircraftSpec spec,
    Airframe airframe,
    Breed breed,
    Vector3dc inertia,
    double chord,
    Wing wing,
    Polar polar,
    Stability stability,
    Powerplant powerplant,
    double cleanStallSpeed,
    double flapStallSpeed,
    double cruiseSpeed,
    double cruiseThrottle,
    double fuel,
    double payload,
    double reach,
    double parkedHeight,
    double parkedPitch,
    double rotationLimit) {

  /** Solves for the coefficients that meet an aircraft's file. */
  public static FlightModel of(AircraftSpec spec) {
    return new Solver(spec).solve();
  }

  /** Returns the file's kilograms. */
  public double mass() {
    return spec.mass();
  }

  /** Returns the kilograms with no fuel and no payload. */
  public double emptyMass() {
    return spec.mass() - fuel - payload;
  }

  /** Returns newtons. */
  public double weight() {
    return spec.mass() * Atmosphere.GRAVITY;
  }

  /** Whether it has no engine. */
  public boolean glider() {
    return powerplant.count() == 0;
  }

  /** Returns about the indicated stall speed with the flaps partly down. */
  public double stallSpeed(double flaps) {
    return cleanStallSpeed + flaps * (flapStallSpeed - cleanStallSpeed);
  }

  /** Returns the newtons of drag in level flight with everything stowed, well below Mach 1. */
  public double levelDrag(double airspeed, double density) {
    double force = 0.5 * density * airspeed * airspeed * spec.wingArea();
    return force * polar.clean(weight() / force, 0);
  }
}
