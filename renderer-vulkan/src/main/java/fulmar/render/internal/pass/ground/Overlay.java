package fulmar.render.internal.pass.ground;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.PipelineBuilder;

/** Something that the terrain's own shader paints on the ground, so that nothing can z-fight. */
interface Overlay {
  /** Adds its buffers and textures to a descriptor set, and defines what its shader needs. */
  void offer(Bindings.Builder bindings, PipelineBuilder pipeline);
}
