package fulmar.systems.aerobatics;

import fulmar.assets.mission.Spot;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;

/** Sets out what stands still at a display. */
final class Scenery {
  private Scenery() {}

  static void set(World world, long entity, int model, Spot at) {
    double half = -at.heading() / 2;
    world.set(entity, Pose.POSITION, at.x(), at.y(), at.z());
    world.set(entity, Pose.ORIENTATION, new Quaternionf(0, Trig.sin(half), 0, Trig.cos(half)));
    world.set(entity, Visible.MODEL, model);
  }
}
