package fulmar.systems.rescue;

import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Trig;
import org.joml.Quaternionf;

/** Sets poses, with arithmetic that is the same on every machine. A work area. */
final class Placer {
  /** The attitude that was last set. */
  final Quaternionf attitude = new Quaternionf();

  /** Stands an entity upright. */
  void stand(World world, long entity, double x, double y, double z, double heading) {
    tilt(world, entity, x, y, z, heading, 0, 0);
  }

  /** The same with its nose up and its right side down, by so many radians. */
  void tilt(
      World world,
      long entity,
      double x,
      double y,
      double z,
      double heading,
      double pitch,
      double roll) {
    attitude.set(0, (float) Trig.sin(-heading / 2), 0, (float) Trig.cos(heading / 2));
    attitude.mul((float) Trig.sin(pitch / 2), 0, 0, (float) Trig.cos(pitch / 2));
    attitude.mul(0, 0, (float) Trig.sin(-roll / 2), (float) Trig.cos(roll / 2));
    world.set(entity, Pose.POSITION, x, y, z);
    world.set(entity, Pose.ORIENTATION, attitude.normalize());
  }
}
