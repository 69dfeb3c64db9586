package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;

/** Copies the wakes into the frame. */
final class WakeExtractor {
  WakeExtractor(World world, RenderFrame frame) {}

  void extract() {}
}
