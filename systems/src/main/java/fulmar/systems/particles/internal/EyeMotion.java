package fulmar.systems.particles.internal;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The resource that measures how the camera moves, by which rain and snow are streaked. */
public final class EyeMotion {
  /** Metres a second beyond which the camera has cut to another place. */
  private static final double CUT_SPEED = 700;

  private final Vector3d before = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private double seconds = Double.POSITIVE_INFINITY;

  /** In metres for each simulated second. It holds while the game is paused. */
  public Vector3fc velocity() {
    return velocity;
  }

  /** Takes the camera's place at a simulated time. */
  public void follow(double now, Vector3dc eye) {
    double elapsed = now - seconds;
    if (elapsed > 0 && eye.distance(before) < CUT_SPEED * elapsed) {
      velocity.set(eye.x() - before.x, eye.y() - before.y, eye.z() - before.z).div((float) elapsed);
    } else if (elapsed != 0) {
      velocity.zero();
    }
    before.set(eye);
    seconds = now;
  }
}
