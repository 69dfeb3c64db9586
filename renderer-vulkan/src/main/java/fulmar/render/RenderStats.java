package fulmar.render;

import fulmar.render.host.Gpu;
import java.util.List;

/**
 * What a renderer has done. It is a live view, and reading it allocates nothing. Figures that come
 * back from the GPU (trees, the triangles of indirect draws, times) are those of the latest frame
 * that it has finished: after {@code Renderer.capture}, the captured one.
 */
public interface RenderStats {
  /** Returns the device in use. */
  Gpu device();

  /** Returns the samples per pixel in use. */
  int msaa();

  /** Returns the draw commands of the last frame; an indirect command counts as one. */
  int drawCalls();

  /** Returns the triangles of one frame, over all passes, shadows included. */
  long triangles();

  /** Returns those of {@link #triangles} that are trees' or their shadows'. */
  long treeTriangles();

  /** Returns the trees that were left to draw after culling. */
  long treesDrawn();

  /** Returns the validation layer's warnings and errors so far; 0 if it is off. */
  int validationMessages();

  /** Returns the pipelines created other than for new scenery or settings. */
  int pipelinesCreatedInPlay();

  /** Returns the textures created other than for new scenery, settings or a new size. */
  int texturesCreatedInPlay();

  /** Returns the names of the timed passes, in order. */
  List<String> passes();

  /** Returns the GPU's time in a pass, by its index in {@link #passes}; 0 if it is not known. */
  double gpuMilliseconds(int pass);
}
