package fulmar.systems.flight.internal;

import org.joml.Vector3d;

/**
 * All that the forces on an aircraft depend on, beside its type, its motion and the stick. It is a
 * work area. Positions run from 0 to 1, as in the fields that they are loaded from.
 */
public final class Configuration {
  /** The air's velocity where the aircraft is, in world axes. */
  public final Vector3d wind = new Vector3d();

  /** Radians a second at which the air turns about the nose; positive lifts the left wing. */
  public double swirl;

  /** Of the wheels above the ground, in metres. */
  public double height = Double.POSITIVE_INFINITY;

  /** Kilograms. */
  public double mass = 1;

  public double flaps;
  public double gear;
  public double spoilers;
  public double doors;
  public double ice;
  public double rain;

  /** From -1 to 1. */
  public double trim;

  public double power;
  public double running = 1;
  public double reverser;

  /** A bit for each engine that has failed. */
  public int failed;

  /** Starts clean, with engines idling, in still air far from the ground. */
  public Configuration() {}
}
