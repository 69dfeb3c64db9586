package fulmar.render.host;

import java.util.List;

/** What another user of the Vulkan device, such as an OpenXR runtime, asks of it. */
public interface DeviceRequirements {
  /** Asks for nothing. */
  DeviceRequirements NONE = new DeviceRequirements() {};

  /** Returns further instance extensions. */
  default List<String> instanceExtensions() {
    return List.of();
  }

  /** Returns further device extensions. */
  default List<String> deviceExtensions() {
    return List.of();
  }

  /**
   * Returns the address of the one {@code VkPhysicalDevice} that will do, or 0 for any.
   *
   * @param instance the address of the {@code VkInstance}
   */
  default long physicalDevice(long instance) {
    return 0;
  }
}
