package fulmar.systems.daytime;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The resource that says where the sun is in this frame. */
public final class Sun {
  final Vector3f direction = new Vector3f(0, 1, 0);

  Sun() {}

  /** The unit vector that points at the sun. Its y is the sine of the sun's elevation. */
  public Vector3fc direction() {
    return direction;
  }
}
