package fulmar.systems.flight;

import fulmar.ecs.Stateful;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The resource that holds the wind near the ground; {@link Instruments#WIND} has it where an
 * aircraft is. It starts calm, and follows the weather unless it has been {@link #set}.
 */
public final class Wind implements Stateful {
  private final Vector3d velocity = new Vector3d();
  private boolean steady;

  /** Starts calm. */
  public Wind() {}

  /**
   * Sets a steady wind, whatever the weather, until {@link #release}.
   *
   * @param from where it blows from, in radians clockwise from north
   * @param speed metres a second
   */
  public void set(double from, double speed) {
    if (!Double.isFinite(from) || !Double.isFinite(speed) || speed < 0) {
      throw new IllegalArgumentException(
          "A wind needs a finite direction and a speed of zero or more, not "
              + from
              + " and "
              + speed
              + ".");
    }
    velocity.set(-speed * StrictMath.sin(from), 0, speed * StrictMath.cos(from));
    steady = true;
  }

  /** Whether a steady wind is set. */
  public boolean steady() {
    return steady;
  }

  /** Lets the wind follow the weather again. */
  public void release() {
    steady = false;
  }

  /** Takes on the weather's wind, in metres a second towards east and south, unless one is set. */
  public void follow(double east, double south) {
    if (!steady) {
      velocity.set(east, 0, south);
    }
  }

  /** Returns the air's velocity in world axes. */
  public Vector3dc velocity() {
    return velocity;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeDouble(velocity.x);
    out.writeDouble(velocity.z);
    out.writeBoolean(steady);
  }

  @Override
  public void read(DataInput in) throws IOException {
    velocity.set(in.readDouble(), 0, in.readDouble());
    steady = in.readBoolean();
  }
}
