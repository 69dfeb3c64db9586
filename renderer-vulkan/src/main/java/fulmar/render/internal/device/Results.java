package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.DeviceLostException;
import fulmar.render.host.MissingRequirementException;

/** Turns Vulkan's error codes into exceptions that say what to do. */
final class Results {
  private Results() {}

  /** Throws if a result is an error. {@code doing} completes the words "trying to". */
  static void check(int result, String doing) {
    if (result >= VK_SUCCESS) {
      return;
    }
    throw switch (result) {
      case VK_ERROR_DEVICE_LOST -> new DeviceLostException(doing);
      case VK_ERROR_OUT_OF_DEVICE_MEMORY, VK_ERROR_OUT_OF_HOST_MEMORY ->
          new MissingRequirementException(
              "There was not enough memory to " + doing + ".",
              "Close other programs, or choose a lower --quality, --msaa or picture size.");
      default -> new IllegalStateException("Vulkan error " + result + " while trying to " + doing);
    };
  }
}
