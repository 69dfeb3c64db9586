package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;

/** Copies the lights into the frame. */
final class LightExtractor {
  LightExtractor(World world, RenderFrame frame) {}

  void extract() {}
}
