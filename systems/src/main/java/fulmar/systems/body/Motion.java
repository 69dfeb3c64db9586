package fulmar.systems.body;

import fulmar.ecs.Component;
import fulmar.ecs.Vec3Field;

/** The component of a rigid body that forces move. */
public final class Motion {
  /** How it moves, and what pushes it in this tick. */
  public static final Component MOTION = Component.named("fulmar:motion");

  /** Metres a second, in world axes. */
  public static final Vec3Field VELOCITY = MOTION.vec3Field("velocity");

  /** Radians a second about the body's axes. */
  public static final Vec3Field SPIN = MOTION.vec3Field("spin");

  /** Newtons in world axes, gravity apart. Systems add to it, and moving the body clears it. */
  public static final Vec3Field FORCE = MOTION.vec3Field("force");

  /** Newton metres about the body's axes, added to and cleared like {@link #FORCE}. */
  public static final Vec3Field TORQUE = MOTION.vec3Field("torque");

  private Motion() {}
}
