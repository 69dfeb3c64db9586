package fulmar.render.frame;

import org.joml.Vector3f;

/** What the sharpest shadow map is fitted to: the player's aircraft, if there is one. */
public final class ShadowFocus {
  /** Its middle, relative to the camera. */
  public final Vector3f centre = new Vector3f();

  /** The radius of a sphere around it, or 0 to keep the sharpest shadows just ahead of the eye. */
  public float radius;

  /** The height above the sea of the ground near by, on which shadows' edges are held still. */
  public double groundHeight;

  ShadowFocus() {}
}
