package fulmar.systems.flight.internal;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A body with six degrees of freedom. It is a work area: a system loads one row into it, works, and
 * stores the row back.
 */
public final class RigidBody {
  /** Of the centre of mass, in the world. */
  public final Vector3d position = new Vector3d();

  /** Turns body axes into world axes. Call {@link #updateAxes} after changing it. */
  public final Quaterniond orientation = new Quaterniond();

  /** In world axes. */
  public final Vector3d velocity = new Vector3d();

  /** Radians a second about the body's axes. */
  public final Vector3d spin = new Vector3d();

  /** Newtons in world axes, gravity apart. */
  public final Vector3d force = new Vector3d();

  /** Newton metres about the body's axes. */
  public final Vector3d torque = new Vector3d();

  /** The body's x axis, in the world. */
  public final Vector3d right = new Vector3d(1, 0, 0);

  /** The body's y axis, in the world. */
  public final Vector3d up = new Vector3d(0, 1, 0);

  /** The body's z axis, in the world. */
  public final Vector3d back = new Vector3d(0, 0, 1);

  /** Starts at rest at the origin. */
  public RigidBody() {}

  /** Derives {@link #right}, {@link #up} and {@link #back} from the orientation. */
  public void updateAxes() {
    double x = orientation.x;
    double y = orientation.y;
    double z = orientation.z;
    double w = orientation.w;
    right.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
    up.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
    back.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
  }

  /** Turns a vector from body axes into world axes, in {@code dest}. */
  public Vector3d toWorld(double x, double y, double z, Vector3d dest) {
    return dest.set(
        right.x * x + up.x * y + back.x * z,
        right.y * x + up.y * y + back.y * z,
        right.z * x + up.z * y + back.z * z);
  }

  /** Stores the world velocity of a point given in body axes in {@code dest}. */
  public Vector3d velocityAt(double x, double y, double z, Vector3d dest) {
    return toWorld(spin.y * z - spin.z * y, spin.z * x - spin.x * z, spin.x * y - spin.y * x, dest)
        .add(velocity);
  }

  /** Adds a force in world axes that acts at a point in body axes. */
  public void push(Vector3dc newtons, double x, double y, double z) {
    force.add(newtons);
    double alongX = right.dot(newtons);
    double alongY = up.dot(newtons);
    double alongZ = back.dot(newtons);
    torque.add(y * alongZ - z * alongY, z * alongX - x * alongZ, x * alongY - y * alongX);
  }

  /** Returns the nose's direction in radians clockwise from north, from -π to π. */
  public double heading() {
    return Trig.atan2(-back.x, back.z);
  }

  /** Returns the nose's angle above the horizon. */
  public double pitch() {
    return Trig.asin(-back.y);
  }

  /** Returns the angle of bank; positive with the right wing down. */
  public double bank() {
    return Trig.atan2(-right.y, up.y);
  }

  /**
   * Advances by one step under gravity, the force and the torque, and clears those two. The axes
   * are then stale.
   *
   * <p>Velocities go first and then move the pose (symplectic Euler), so that springs gain no
   * energy. The gyroscopic term takes a midpoint step, without which a tumble drifts.
   *
   * @param inertia the principal moments about the body's axes
   */
  public void step(double mass, Vector3dc inertia, double dt) {
    velocity.fma(dt / mass, force);
    velocity.y -= Atmosphere.GRAVITY * dt;
    position.fma(dt, velocity);

    double perX = dt / inertia.x();
    double perY = dt / inertia.y();
    double perZ = dt / inertia.z();
    double coupleX = inertia.y() - inertia.z();
    double coupleY = inertia.z() - inertia.x();
    double coupleZ = inertia.x() - inertia.y();
    double midX = spin.x + 0.5 * perX * (torque.x + coupleX * spin.y * spin.z);
    double midY = spin.y + 0.5 * perY * (torque.y + coupleY * spin.z * spin.x);
    double midZ = spin.z + 0.5 * perZ * (torque.z + coupleZ * spin.x * spin.y);
    spin.add(
        perX * (torque.x + coupleX * midY * midZ),
        perY * (torque.y + coupleY * midZ * midX),
        perZ * (torque.z + coupleZ * midX * midY));

    orientation.mul(0.5 * dt * spin.x, 0.5 * dt * spin.y, 0.5 * dt * spin.z, 1).normalize();
    force.zero();
    torque.zero();
  }
}
