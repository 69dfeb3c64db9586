package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.daytime.Sun;

/** Copies the places of sun, moon and stars into the frame. */
final class SkyExtractor {
  private final RenderFrame frame;
  private final Sun sun;

  SkyExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    sun = world.resource(Sun.class);
  }

  void extract() {
    frame.sunDirection.set(sun.direction());
  }
}
