package fulmar.render.internal.device;

import org.lwjgl.system.Platform;

/** How to get what is missing, on this operating system. */
final class Remedies {
  private Remedies() {}

  static String driver() {
    return switch (Platform.get()) {
      case WINDOWS -> "Install the latest graphics driver from NVIDIA, AMD or Intel.";
      case MACOSX ->
          "Update macOS: Vulkan runs on Metal, through the MoltenVK that comes with the game.";
      default ->
          "Install or update your graphics card's Vulkan driver; on Debian and Ubuntu:"
              + " sudo apt install libvulkan1 mesa-vulkan-drivers";
    };
  }

  static String validationLayer() {
    return Platform.get() == Platform.LINUX
        ? "Install it; on Debian and Ubuntu: sudo apt install vulkan-validationlayers"
        : "Install the Vulkan SDK from https://vulkan.lunarg.com.";
  }
}
