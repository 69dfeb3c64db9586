package fulmar.systems.assist.internal;

import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Configuration;
import fulmar.systems.flight.internal.RigidBody;

/** A work area that holds what a pilot can know of one aircraft, and what the pilot then does. */
public final class Craft {
  public final RigidBody body = new RigidBody();
  public final Configuration state = new Configuration();
  public final Airflow air = new Airflow();
  public final Hands hands = new Hands(body, air);

  /** Where the flaps are, which lags their lever. */
  public double flapPosition;

  /** What the engines give, from 0 to 1, which lags the throttle. */
  public double power;

  /** Metres from the wheels to the ground or the sea. */
  public double height;

  public boolean onGround;

  // The controls, in the ranges of the component that they are stored in.
  public double pitch;
  public double roll;
  public double yaw;
  public double throttle;
  public double brakes;
  public double flaps;

  /** Starts at rest. */
  public Craft() {}

  /** Returns the speed over the ground. */
  public double groundSpeed() {
    return Math.sqrt(body.velocity.x * body.velocity.x + body.velocity.z * body.velocity.z);
  }
}
