package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.Gpu;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkMemoryHeap;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A physical device, and what the renderer makes of it.
 *
 * @param family the queue family that draws, computes and presents, or -1
 */
record Adapter(VkPhysicalDevice handle, Gpu gpu, int family, Set<String> extensions) {

  /** Surveys every device. With a surface, a device must be able to present to it. */
  static List<Adapter> all(Instance instance, long surface, List<String> wantedExtensions) {
    try (var stack = stackPush()) {
      IntBuffer count = stack.ints(0);
      int result = vkEnumeratePhysicalDevices(instance.handle(), count, null);
      // The loader reports this when drivers are installed and none finds its hardware.
      if (result == VK_ERROR_INITIALIZATION_FAILED) {
        return List.of();
      }
      check(result, "list the graphics devices");
      PointerBuffer handles = stack.mallocPointer(count.get(0));
      check(
          vkEnumeratePhysicalDevices(instance.handle(), count, handles),
          "list the graphics devices");
      List<Adapter> adapters = new ArrayList<>();
      for (int i = 0; i < count.get(0); i++) {
        var handle = new VkPhysicalDevice(handles.get(i), instance.handle());
        adapters.add(survey(i, handle, surface, wantedExtensions));
      }
      return adapters;
    }
  }

  private static Adapter survey(
      int index, VkPhysicalDevice handle, long surface, List<String> wantedExtensions) {
    try (var stack = stackPush()) {
      var properties = VkPhysicalDeviceProperties.calloc(stack);
      vkGetPhysicalDeviceProperties(handle, properties);
      int version = properties.apiVersion();
      Set<String> extensions = extensions(handle);
      int family = family(handle, surface, stack);
      List<String> lacks = new ArrayList<>();
      String driver = "unknown";
      if (version < VK_API_VERSION_1_3) {
        lacks.add("Vulkan 1.3");
      } else {
        driver = driver(handle, stack);
        addMissingFeatures(handle, stack, lacks);
      }
      if (family < 0) {
        lacks.add(surface == VK_NULL_HANDLE ? "a graphics queue" : "a way to draw to this window");
      }
      wantedExtensions.stream().filter(name -> !extensions.contains(name)).forEach(lacks::add);
      String versionText =
          VK_API_VERSION_MAJOR(version)
              + "."
              + VK_API_VERSION_MINOR(version)
              + "."
              + VK_API_VERSION_PATCH(version);
      var gpu =
          new Gpu(
              index,
              properties.deviceNameString(),
              kind(properties.deviceType()),
              versionText,
              driver,
              localMemory(handle, stack),
              lacks);
      return new Adapter(handle, gpu, family, extensions);
    }
  }

  /** Vulkan 1.3 itself promises dynamic rendering, synchronization2 and multiview. */
  private static void addMissingFeatures(
      VkPhysicalDevice handle, MemoryStack stack, List<String> lacks) {
    var features = VkPhysicalDeviceFeatures.calloc(stack);
    vkGetPhysicalDeviceFeatures(handle, features);
    if (!features.multiDrawIndirect() || !features.drawIndirectFirstInstance()) {
      lacks.add("indirect drawing");
    }
    if (!features.shaderClipDistance()) {
      lacks.add("clip distances");
    }
    if (!features.textureCompressionBC()) {
      lacks.add("BC-compressed textures");
    }
    var format = VkFormatProperties.calloc(stack);
    vkGetPhysicalDeviceFormatProperties(handle, VK_FORMAT_D32_SFLOAT_S8_UINT, format);
    if ((format.optimalTilingFeatures() & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) == 0) {
      lacks.add("32-bit depth with stencil");
    }
  }

  private static Set<String> extensions(VkPhysicalDevice handle) {
    int[] count = {0};
    check(
        vkEnumerateDeviceExtensionProperties(handle, (String) null, count, null),
        "list extensions");
    // Some drivers have more than fit on the stack.
    try (var list = VkExtensionProperties.calloc(count[0])) {
      check(
          vkEnumerateDeviceExtensionProperties(handle, (String) null, count, list),
          "list extensions");
      return list.stream()
          .map(VkExtensionProperties::extensionNameString)
          .collect(Collectors.toSet());
    }
  }

  private static int family(VkPhysicalDevice handle, long surface, MemoryStack stack) {
    int[] count = {0};
    vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
    var families = VkQueueFamilyProperties.calloc(count[0], stack);
    vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
    int wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    for (int i = 0; i < count[0]; i++) {
      int[] presents = {VK_TRUE};
      if (surface != VK_NULL_HANDLE
          && vkGetPhysicalDeviceSurfaceSupportKHR(handle, i, surface, presents) != VK_SUCCESS) {
        continue;
      }
      if ((families.get(i).queueFlags() & wanted) == wanted && presents[0] == VK_TRUE) {
        return i;
      }
    }
    return -1;
  }

  private static String driver(VkPhysicalDevice handle, MemoryStack stack) {
    var driver = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
    vkGetPhysicalDeviceProperties2(
        handle, VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(driver));
    return driver.driverNameString() + " " + driver.driverInfoString();
  }

  private static long localMemory(VkPhysicalDevice handle, MemoryStack stack) {
    var memory = VkPhysicalDeviceMemoryProperties.calloc(stack);
    vkGetPhysicalDeviceMemoryProperties(handle, memory);
    return memory.memoryHeaps().stream()
        .filter(heap -> (heap.flags() & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0)
        .mapToLong(VkMemoryHeap::size)
        .max()
        .orElse(0);
  }

  private static Gpu.Kind kind(int type) {
    return switch (type) {
      case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> Gpu.Kind.DISCRETE;
      case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> Gpu.Kind.INTEGRATED;
      case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> Gpu.Kind.VIRTUAL;
      case VK_PHYSICAL_DEVICE_TYPE_CPU -> Gpu.Kind.SOFTWARE;
      default -> Gpu.Kind.OTHER;
    };
  }
}
