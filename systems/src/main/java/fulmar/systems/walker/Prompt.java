package fulmar.systems.walker;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Presence;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Session;
import org.joml.Vector3d;

/** The system that says when a door can be used, and why not. */
final class Prompt implements Body {
  private static final float REFUSAL_SECONDS = 2;

  private final Overlay overlay;
  private final Input input;
  private final Session session;
  private final Stopped stopped;
  private final Presence onFoot;
  private final Presence climbing;
  private final Vec3dField.Reader position;
  private final Vector3d feet = new Vector3d();
  private float refusalLeft;

  Prompt(Access access) {
    access.with(Player.PLAYER);
    overlay = access.writesResource(Overlay.class);
    input = access.resource(Input.class);
    session = access.resource(Session.class);
    stopped = new Stopped(access);
    onFoot = access.optional(Walker.ON_FOOT);
    climbing = access.optional(Walker.CLIMBING);
    position = access.reads(Pose.POSITION);
  }

  @Override
  public void run(Rows rows) {
    refusalLeft -= rows.dt();
    if (session.paused() || climbing.has(0) || rows.dt() == 0) {
      return;
    }
    boolean near = onFoot.has(0) && stopped.near(position.get(0, feet)) != Entity.NONE;
    if (input.pressedThisFrame(WalkingActions.BOARD) && !near && stopped.flown() == Entity.NONE) {
      refusalLeft = REFUSAL_SECONDS;
    }
    if (!near && onFoot.has(0) && stopped.isBarredNear(feet)) {
      overlay.prompt("walker.barred");
    } else if (near || refusalLeft > 0) {
      overlay.prompt(near ? "walker.board" : onFoot.has(0) ? "walker.far" : "walker.moving");
    }
  }
}
