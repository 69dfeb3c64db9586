package fulmar.render.frame;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Where the moon and the stars are. The moon's phase follows from its angle to the sun. */
public final class Heavens {
  /** The unit vector that points at the moon. It starts in the south, 28 degrees up. */
  public final Vector3f moonDirection = new Vector3f(0, 0.4695f, 0.8829f);

  /**
   * Turns a star's equatorial axes, x to the spring equinox and z to the pole, into the world's. It
   * starts with the pole 52 degrees up in the north.
   */
  public final Quaternionf stars = new Quaternionf().rotationX((float) Math.toRadians(52 - 180));

  Heavens() {}
}
