package fulmar.render.frame;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** One eye. It sees to infinity, and its aspect ratio is that of the picture. */
public final class View {
  /** Turns the eye's axes (x right, y up, -z forward) into the world's. */
  public final Quaternionf orientation = new Quaternionf();

  /** The eye's position relative to the frame's camera: zero on a flat screen. */
  public final Vector3f offset = new Vector3f();

  /** The angle from the bottom of the picture to its top, in radians. */
  public float verticalFov = (float) Math.toRadians(55);

  /** The distance to the near plane out of doors, in metres. */
  public static final float USUAL_NEAR = 0.2f;

  /** The distance to the near plane, in metres. */
  public float near = USUAL_NEAR;

  /** Whether the eye is under a roof, so that no rain or snow falls close to it. */
  public boolean sheltered;

  View() {}

  /**
   * Points the eye, with a level horizon.
   *
   * @param heading radians clockwise from north
   * @param pitch radians above the horizon
   */
  public void look(float heading, float pitch) {
    orientation.rotationYXZ(-heading, pitch, 0);
  }
}
