package fulmar.systems.daytime;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The resource that says where the moon is in this frame, and how much of it is lit. */
public final class Moon {
  final Vector3f direction = new Vector3f(0, -1, 0);
  float litShare = 1;

  Moon() {}

  /** The unit vector that points at the moon. Its y is the sine of the moon's elevation. */
  public Vector3fc direction() {
    return direction;
  }

  /** The share of its disc that the sun lights: 0 at new moon and 1 at full. */
  public float litShare() {
    return litShare;
  }
}
