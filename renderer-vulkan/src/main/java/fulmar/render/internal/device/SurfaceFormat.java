package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.MissingRequirementException;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/** How pictures are handed to a window. */
record SurfaceFormat(int pixels, int colourSpace, int presentMode) {
  /** Plain formats come first, because the last pass dithers in sRGB and so encodes it itself. */
  private static final List<Integer> FORMATS =
      List.of(
          VK_FORMAT_B8G8R8A8_UNORM,
          VK_FORMAT_R8G8B8A8_UNORM,
          VK_FORMAT_A2B10G10R10_UNORM_PACK32,
          VK_FORMAT_A2R10G10B10_UNORM_PACK32,
          VK_FORMAT_B8G8R8A8_SRGB,
          VK_FORMAT_R8G8B8A8_SRGB);

  static SurfaceFormat choose(Device device, Surface surface, boolean vsync) {
    VkPhysicalDevice physical = device.handle().getPhysicalDevice();
    try (var stack = stackPush()) {
      int[] count = {0};
      check(
          vkGetPhysicalDeviceSurfaceFormatsKHR(physical, surface.handle(), count, null),
          "list the window's formats");
      var offered = VkSurfaceFormatKHR.calloc(count[0], stack);
      check(
          vkGetPhysicalDeviceSurfaceFormatsKHR(physical, surface.handle(), count, offered),
          "list the window's formats");
      int mode = vsync ? VK_PRESENT_MODE_FIFO_KHR : unsynchronisedMode(physical, surface);
      for (int wanted : FORMATS) {
        for (var format : offered) {
          if (format.format() == wanted
              && format.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR) {
            return new SurfaceFormat(wanted, format.colorSpace(), mode);
          }
        }
      }
      throw new MissingRequirementException(
          "The display offers no sRGB colour format.", "Set it to 24-bit colour.");
    }
  }

  /** The same pixels, handed over in step with the display or not. */
  SurfaceFormat withVsync(Device device, Surface surface, boolean vsync) {
    VkPhysicalDevice physical = device.handle().getPhysicalDevice();
    int mode = vsync ? VK_PRESENT_MODE_FIFO_KHR : unsynchronisedMode(physical, surface);
    return new SurfaceFormat(pixels, colourSpace, mode);
  }

  private static int unsynchronisedMode(VkPhysicalDevice physical, Surface surface) {
    int[] count = {0};
    check(
        vkGetPhysicalDeviceSurfacePresentModesKHR(physical, surface.handle(), count, null),
        "list present modes");
    int[] offered = new int[count[0]];
    check(
        vkGetPhysicalDeviceSurfacePresentModesKHR(physical, surface.handle(), count, offered),
        "list present modes");
    for (int wanted : new int[] {VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR}) {
      if (Arrays.stream(offered).anyMatch(mode -> mode == wanted)) {
        return wanted;
      }
    }
    return VK_PRESENT_MODE_FIFO_KHR;
  }
}
