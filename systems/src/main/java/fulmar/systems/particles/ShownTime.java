package fulmar.systems.particles;

import fulmar.ecs.Rows;
import fulmar.ecs.World;

/** The simulated time that a frame shows, which is the particles' clock. */
final class ShownTime {
  private double tickSeconds;

  void start(World world) {
    tickSeconds = world.tickSeconds();
  }

  double of(Rows rows) {
    return (rows.tick() - 1 + (double) rows.blend()) * tickSeconds;
  }
}
