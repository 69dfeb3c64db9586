package fulmar.systems.ground;

import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Quaternionf;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Lets a wire or a pole that a plugin has put up wreck an aircraft. Use it between ticks. */
public final class Snare {
  private final RigidBody body = new RigidBody();
  private final Skeleton skeleton = new Skeleton();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f velocity = new Vector3f();

  /** Makes a work area, for one thread. */
  public Snare() {}

  /**
   * Wrecks an aircraft that touches a rod between two points, and returns whether it did. The rod
   * is thickened by half a tick's travel, so that no speed can skip it.
   */
  public boolean catches(World world, long aircraft, Vector3dc from, Vector3dc to, double radius) {
    if (world.has(aircraft, Aircraft.CRASHED)) {
      return false;
    }
    world.get(aircraft, Pose.POSITION, body.position);
    body.orientation.set(world.get(aircraft, Pose.ORIENTATION, attitude));
    body.updateAxes();
    body.velocity.set(world.get(aircraft, Motion.VELOCITY, velocity));
    skeleton.pose(world.resource(Undersides.class).get(world.get(aircraft, Aircraft.TYPE)), body);
    boolean touches = skeleton.gap(from, to) < radius + velocity.length() * world.tickSeconds() / 2;
    if (touches) {
      Wreckage.make(world, aircraft, Crash.STRUCTURE, body, 0);
    }
    return touches;
  }
}
