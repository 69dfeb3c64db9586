package fulmar.render.internal.pass.ground;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.PipelineBuilder;

/** Something that the terrain's own shader paints on the ground, so that nothing can z-fight. */
interface Overlay {
  /** Adds its buffers and textures to the terrain's descriptor set. */
  void bind(Bindings.Builder bindings);

  /** Defines what its shader needs, such as the number of its first binding. */
  void define(PipelineBuilder pipeline);
}
