package fulmar.render.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.Gpu;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * The numbers in which devices differ.
 *
 * @param sampleCounts a mask of the sample counts that the scene's targets can have
 * @param textureSize the longest side of a texture or target
 * @param anisotropy the most that a sampler should ask for
 * @param timestampNanos the length of one timestamp tick
 * @param timestampBits how many bits of a timestamp count; 0 if there are no timestamps
 * @param timestampsPerLap how many in a row it takes for the first to be taken at once
 */
public record Limits(
    int sampleCounts,
    int textureSize,
    float anisotropy,
    float timestampNanos,
    int timestampBits,
    int timestampsPerLap) {

  static Limits of(Adapter adapter) {
    try (var stack = stackPush()) {
      var properties = VkPhysicalDeviceProperties.calloc(stack);
      vkGetPhysicalDeviceProperties(adapter.handle(), properties);
      var features = VkPhysicalDeviceFeatures.calloc(stack);
      vkGetPhysicalDeviceFeatures(adapter.handle(), features);
      var families = VkQueueFamilyProperties.calloc(adapter.family() + 1, stack);
      vkGetPhysicalDeviceQueueFamilyProperties(
          adapter.handle(), stack.ints(adapter.family() + 1), families);
      VkPhysicalDeviceLimits limits = properties.limits();
      // In software, anisotropic filtering costs more than the rest of the frame.
      boolean software = adapter.gpu().kind() == Gpu.Kind.SOFTWARE;
      boolean anisotropic = features.samplerAnisotropy() && !software;
      return new Limits(
          limits.framebufferColorSampleCounts()
              & limits.framebufferDepthSampleCounts()
              & limits.framebufferStencilSampleCounts()
              & limits.sampledImageColorSampleCounts()
              & limits.sampledImageDepthSampleCounts(),
          Math.min(
              limits.maxImageDimension2D(),
              Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight())),
          anisotropic ? limits.maxSamplerAnisotropy() : 1,
          limits.timestampPeriod(),
          families.get(adapter.family()).timestampValidBits(),
          // Lavapipe takes a timestamp in the last tile of the draws that follow it, and so would
          // charge each pass for the next. A second one straight after leaves it no draws.
          software ? 2 : 1);
    }
  }

  /** Returns the highest sample count that the device has, up to a power of two that is wanted. */
  public int samples(int wanted) {
    return Integer.highestOneBit((sampleCounts | 1) & (2 * wanted - 1));
  }
}
