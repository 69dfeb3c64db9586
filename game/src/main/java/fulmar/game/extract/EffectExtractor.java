package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;

/** Copies the post effects and debug lines into the frame. */
final class EffectExtractor {
  EffectExtractor(World world, RenderFrame frame) {}

  void extract() {}
}
