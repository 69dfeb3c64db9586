package fulmar.systems.camera;

import fulmar.systems.flight.internal.Ramp;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The aircraft that the cameras follow, as one frame shows it. */
final class Quarry {
  /** Nothing flies this fast, in metres a second, so one that seems to was put somewhere else. */
  private static final double TELEPORT_SPEED = 1000;

  final Vector3d position = new Vector3d();
  final Quaternionf orientation = new Quaternionf();
  final Vector3f velocity = new Vector3f();

  /** The pilot's eye, in its own axes. */
  final Vector3f eye = new Vector3f();

  /** The metres from which it fills a picture well. */
  float range;

  /** Its speed, as a share of its cruising speed. */
  float haste;

  /** In g. */
  float load = 1;

  boolean stalling;
  boolean grounded;
  boolean crashed;

  /** The simulated time, and how much of it this frame took. */
  double seconds;

  float dt;

  /** Whether the picture starts afresh, with nothing to ease from. */
  boolean cut;

  private final Vector3d last = new Vector3d(Double.POSITIVE_INFINITY);

  /** Call once a frame, after setting the rest. A restart or a rewind is also a cut. */
  void arrive(boolean newCamera) {
    cut = newCamera || last.distance(position) > TELEPORT_SPEED * dt + range;
    last.set(position);
  }

  /** The share of the way to its goal that something of a stiffness, per second, goes. */
  float approach(float stiffness) {
    return cut ? 1 : (float) Ramp.eased(stiffness, dt);
  }
}
