package fulmar.render.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE_VIEW;

import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;

/**
 * Names objects for RenderDoc, Nsight and the validation layer. A name starts with the class and
 * line that asked for the object, so no pass has to give one.
 */
final class Names {
  private static final String OWN_PACKAGE = Names.class.getPackageName() + ".";

  private final VkDevice device;
  private final boolean enabled;

  Names(VkDevice device, boolean enabled) {
    this.device = device;
    this.enabled = enabled;
  }

  /** Returns whether the instance has {@code VK_EXT_debug_utils}. */
  boolean enabled() {
    return enabled;
  }

  /** Returns a name such as {@code SkyPass:57 sampler}. */
  String forCaller(String what) {
    if (!enabled) {
      return what;
    }
    return StackWalker.getInstance()
        .walk(frames -> frames.filter(Names::isCaller).findFirst())
        .map(frame -> outerName(frame.getClassName()) + ":" + frame.getLineNumber() + " " + what)
        .orElse(what);
  }

  private static boolean isCaller(StackWalker.StackFrame frame) {
    String name = frame.getClassName();
    return name.startsWith("fulmar.")
        && !name.startsWith(OWN_PACKAGE)
        && !name.endsWith(".PassSetup")
        && !name.endsWith(".SceneDistances");
  }

  private static String outerName(String className) {
    int inner = className.indexOf('$');
    return className.substring(
        className.lastIndexOf('.') + 1, inner < 0 ? className.length() : inner);
  }

  /** Names an object of a {@code VK_OBJECT_TYPE}. The null handle is passed over. */
  void give(int type, long handle, String name) {
    if (!enabled || handle == VK_NULL_HANDLE) {
      return;
    }
    try (var stack = stackPush()) {
      vkSetDebugUtilsObjectNameEXT(
          device,
          VkDebugUtilsObjectNameInfoEXT.calloc(stack)
              .sType$Default()
              .objectType(type)
              .objectHandle(handle)
              .pObjectName(stack.UTF8(name)));
    }
  }

  /** Names a texture's image and its views. */
  void give(Texture texture, String name) {
    TextureSpec spec = texture.spec();
    String sized = name + " " + spec.width() + "x" + spec.height();
    give(VK_OBJECT_TYPE_IMAGE, texture.image, sized);
    give(VK_OBJECT_TYPE_IMAGE_VIEW, texture.sampledView(), sized + " sampled");
    give(VK_OBJECT_TYPE_IMAGE_VIEW, texture.storageView(), sized + " storage");
    int drawnTo = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    for (int layer = 0; (spec.usage() & drawnTo) != 0 && layer < spec.layers(); layer++) {
      give(VK_OBJECT_TYPE_IMAGE_VIEW, texture.targetView(layer), sized + " target " + layer);
    }
  }
}
