package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

/** How a fragment's colour joins what is already there. */
public enum Blend {
  /** Replaces it. */
  OPAQUE(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ZERO),
  /** Covers it, by straight alpha. */
  ALPHA(VK_BLEND_FACTOR_SRC_ALPHA, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA),
  /** Covers it, with colour that is already multiplied by alpha. */
  PREMULTIPLIED(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA),
  /** Adds to it. */
  ADD(VK_BLEND_FACTOR_ONE, VK_BLEND_FACTOR_ONE);

  final int source;
  final int target;

  Blend(int source, int target) {
    this.source = source;
    this.target = target;
  }
}
