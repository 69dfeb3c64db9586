package fulmar.systems.daytime;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** The resource that says how far the stars have turned about the pole in this frame. */
public final class Stars {
  final Quaternionf orientation = new Quaternionf();

  Stars() {}

  /** Turns equatorial axes, x to the spring equinox and z to the north pole, into the world's. */
  public Quaternionfc orientation() {
    return orientation;
  }
}
