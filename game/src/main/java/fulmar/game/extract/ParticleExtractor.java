package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;

/** Copies the particles into the frame. */
final class ParticleExtractor {
  ParticleExtractor(World world, RenderFrame frame) {}

  void extract() {}
}
