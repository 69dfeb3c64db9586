package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.Gpu;
import fulmar.render.host.MissingRequirementException;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** The Vulkan instance, and the count of what the validation layer has said. */
public final class Instance implements AutoCloseable {
  private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

  private final AtomicInteger messages = new AtomicInteger();
  private final VkInstance handle;
  private final boolean debugUtils;
  private @Nullable VkDebugUtilsMessengerCallbackEXT callback;
  private long messenger;

  /**
   * Loads Vulkan and creates an instance.
   *
   * @throws MissingRequirementException if there is no loader, driver, extension or layer
   */
  public Instance(List<String> wantedExtensions, boolean validate) {
    requireLoader();
    Set<String> available = extensions(null);
    Set<String> extensions = new LinkedHashSet<>(wantedExtensions);
    for (String extension : extensions) {
      if (!available.contains(extension)) {
        throw new MissingRequirementException(
            "No Vulkan driver here has " + extension + ".", Remedies.driver());
      }
    }
    // Without this the loader hides MoltenVK.
    boolean portability = available.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
    if (portability) {
      extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
    }
    if (validate) {
      if (!extensions(VALIDATION_LAYER).contains(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME)) {
        throw new MissingRequirementException(
            "Vulkan's validation layer is not installed.", Remedies.validationLayer());
      }
      extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
    }
    debugUtils = validate || available.contains(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    if (debugUtils) {
      extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    }
    handle = create(extensions, portability, validate);
    if (validate) {
      listen();
    }
  }

  private static void requireLoader() {
    int version;
    try {
      version = VK.getInstanceVersionSupported();
    } catch (LinkageError | IllegalStateException e) {
      throw new MissingRequirementException("Vulkan is not installed.", Remedies.driver(), e);
    }
    if (version < VK_API_VERSION_1_1) {
      throw new MissingRequirementException(
          "Vulkan 1.3 is needed, and only 1.0 is installed.", Remedies.driver());
    }
  }

  /** Returns the extensions of a layer (none if it is absent) or, for null, of the drivers. */
  private static Set<String> extensions(@Nullable String layer) {
    int[] count = {0};
    Set<String> names = new HashSet<>();
    if (vkEnumerateInstanceExtensionProperties(layer, count, null) == VK_SUCCESS && count[0] > 0) {
      try (var list = VkExtensionProperties.calloc(count[0])) {
        check(vkEnumerateInstanceExtensionProperties(layer, count, list), "list extensions");
        list.forEach(extension -> names.add(extension.extensionNameString()));
      }
    }
    return names;
  }

  private static VkInstance create(Set<String> extensions, boolean portability, boolean validate) {
    try (var stack = stackPush()) {
      var application =
          VkApplicationInfo.calloc(stack)
              .sType$Default()
              .pApplicationName(stack.UTF8("Fulmar"))
              .pEngineName(stack.UTF8("Fulmar"))
              .apiVersion(VK_API_VERSION_1_3);
      var info =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .flags(portability ? VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR : 0)
              .pApplicationInfo(application)
              .ppEnabledExtensionNames(names(stack, extensions));
      if (validate) {
        IntBuffer checks = stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT);
        info.ppEnabledLayerNames(names(stack, Set.of(VALIDATION_LAYER)))
            .pNext(
                VkValidationFeaturesEXT.calloc(stack)
                    .sType$Default()
                    .pEnabledValidationFeatures(checks));
      }
      PointerBuffer out = stack.mallocPointer(1);
      int result = vkCreateInstance(info, null, out);
      if (result == VK_ERROR_INCOMPATIBLE_DRIVER || result == VK_ERROR_INITIALIZATION_FAILED) {
        throw new MissingRequirementException("No Vulkan driver was found.", Remedies.driver());
      }
      check(result, "start Vulkan");
      return new VkInstance(out.get(0), info);
    }
  }

  static PointerBuffer names(MemoryStack stack, Set<String> names) {
    PointerBuffer pointers = stack.mallocPointer(names.size());
    names.forEach(name -> pointers.put(stack.UTF8(name)));
    return pointers.flip();
  }

  private void listen() {
    callback =
        VkDebugUtilsMessengerCallbackEXT.create(
            (_, _, data, _) -> {
              messages.incrementAndGet();
              System.err.println(describe(VkDebugUtilsMessengerCallbackDataEXT.create(data)));
              return VK_FALSE;
            });
    try (var stack = stackPush()) {
      // General messages are the loader's, about other programs' drivers and layers.
      var info =
          VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
              .sType$Default()
              .messageSeverity(
                  VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                      | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
              .messageType(
                  VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                      | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
              .pfnUserCallback(callback);
      long[] out = {0};
      check(vkCreateDebugUtilsMessengerEXT(handle, info, null, out), "listen to validation");
      messenger = out[0];
    }
  }

  /** Puts the labels that were open, innermost first, before the message. */
  private static String describe(VkDebugUtilsMessengerCallbackDataEXT data) {
    var text = new StringBuilder();
    var labels = data.pCmdBufLabels();
    if (labels != null) {
      labels.forEach(label -> text.append('[').append(label.pLabelNameString()).append("] "));
    }
    return text.append(data.pMessageString()).toString();
  }

  boolean hasDebugUtils() {
    return debugUtils;
  }

  VkInstance handle() {
    return handle;
  }

  /** Returns the machine's devices, in the driver's order. */
  public List<Gpu> gpus() {
    return Adapter.all(this, VK_NULL_HANDLE, List.of()).stream().map(Adapter::gpu).toList();
  }

  /** Returns the number of validation warnings and errors so far. */
  public int validationMessages() {
    return messages.get();
  }

  @Override
  public void close() {
    if (callback != null) {
      vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
      callback.free();
    }
    vkDestroyInstance(handle, null);
  }
}
