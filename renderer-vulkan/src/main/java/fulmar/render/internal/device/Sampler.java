package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** How a texture is filtered and wrapped. */
public final class Sampler {
  /** The ways to sample. */
  public enum Kind {
    /** The nearest texel, clamped to the edge: for {@code texelFetch} and unfilterable formats. */
    NEAREST,
    /** Bilinear within one level, clamped to the edge: for lookup tables. */
    TABLE,
    /** Trilinear, clamped to the edge. */
    CLAMP,
    /** Trilinear, repeating. */
    REPEAT,
    /** A filtered comparison with reversed depth: 1 where the reference is the nearer. */
    SHADOW
  }

  final long handle;

  Sampler(Device device, Kind kind, float anisotropy) {
    int filter = kind == Kind.NEAREST ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    int wrap =
        kind == Kind.REPEAT
            ? VK_SAMPLER_ADDRESS_MODE_REPEAT
            : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    boolean trilinear = kind == Kind.CLAMP || kind == Kind.REPEAT;
    float allowed = Math.min(anisotropy, device.limits().anisotropy());
    try (var stack = stackPush()) {
      var info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .magFilter(filter)
              .minFilter(filter)
              .mipmapMode(
                  trilinear ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
              .addressModeU(wrap)
              .addressModeV(wrap)
              .addressModeW(wrap)
              .anisotropyEnable(allowed > 1)
              .maxAnisotropy(allowed)
              .compareEnable(kind == Kind.SHADOW)
              .compareOp(VK_COMPARE_OP_GREATER_OR_EQUAL)
              .maxLod(VK_LOD_CLAMP_NONE);
      long[] out = {0};
      check(vkCreateSampler(device.handle(), info, null, out), "create a sampler");
      handle = out[0];
    }
  }
}
