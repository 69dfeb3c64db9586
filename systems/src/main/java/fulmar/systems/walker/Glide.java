package fulmar.systems.walker;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Presence;
import fulmar.ecs.Rows;
import fulmar.systems.control.Player;
import fulmar.systems.present.Camera;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The system that eases the camera across a hand-over, so that there is no cut. */
final class Glide implements Body {
  private static final float SECONDS = 1.1f;

  /** From more than this many metres away, a cut is kinder than a swoop. */
  private static final double FARTHEST = 200;

  private final Camera camera;
  private final Presence onFoot;

  // The last frame's camera, and then how it differed from the new body's.
  private final Vector3d position = new Vector3d(Double.POSITIVE_INFINITY);
  private final Quaternionf orientation = new Quaternionf();
  private final Vector3d shift = new Vector3d();
  private final Quaternionf oldOrientation = new Quaternionf();
  private float fov;
  private float oldFov;
  private boolean wasOnFoot;
  private float left;

  Glide(Access access) {
    access.with(Player.PLAYER);
    onFoot = access.optional(Walker.ON_FOOT);
    camera = access.writesResource(Camera.class);
  }

  @Override
  public void run(Rows rows) {
    if (onFoot.has(0) != wasOnFoot) {
      wasOnFoot = onFoot.has(0);
      left = position.sub(camera.position(), shift).length() < FARTHEST ? 1 : 0;
      oldOrientation.set(orientation);
      oldFov = fov;
    }
    position.set(camera.position());
    orientation.set(camera.orientation());
    fov = camera.verticalFov();
    if (left > 0) {
      float share = left * left * (3 - 2 * left);
      camera.place(position.fma(share, shift), orientation.slerp(oldOrientation, share));
      fov += share * (oldFov - fov);
      camera.setVerticalFov(fov);
      left -= rows.dt() / SECONDS;
    }
  }
}
