package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.KHRPortabilitySubset.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.DeviceRequirements;
import fulmar.render.host.Gpu;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;

/**
 * The logical device with its one queue, memory allocator and caches. One thread draws frames,
 * while any number make resources for later ones.
 */
public final class Device implements AutoCloseable {
  /** How many frames may be on their way at once. */
  public static final int FRAMES_IN_FLIGHT = 2;

  private final Adapter adapter;
  private final Limits limits;
  private final VkDevice handle;
  private final Queue queue;
  private final long allocator;
  private final DiskCache disk;
  private final ShaderCompiler shaders;
  private final PipelineCache pipelineCache;
  private final Object settingUp = new Object();
  private final Names names;
  private final Census census = new Census();
  private int slot;
  private volatile @Nullable Thread recordingSetUp;
  private volatile boolean abandoned;

  /**
   * Chooses a device and opens it.
   *
   * @param surface what it must be able to present to, if anything
   * @param wish see {@link GpuChoice#choose}; outside requirements overrule it
   */
  public Device(
      Instance instance,
      @Nullable Surface surface,
      @Nullable String wish,
      DeviceRequirements requirements,
      @Nullable Path cacheFolder) {
    Set<String> extensions = new LinkedHashSet<>(requirements.deviceExtensions());
    if (surface != null) {
      extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }
    List<Adapter> adapters =
        Adapter.all(
            instance, surface == null ? VK_NULL_HANDLE : surface.handle(), List.copyOf(extensions));
    long required = requirements.physicalDevice(instance.handle().address());
    List<Gpu> candidates =
        adapters.stream()
            .filter(each -> required == 0 || each.handle().address() == required)
            .map(Adapter::gpu)
            .toList();
    adapter = adapters.get(GpuChoice.choose(candidates, required == 0 ? wish : null).index());
    // A device that has this extension must have it enabled.
    if (adapter.extensions().contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
      extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
    }
    limits = Limits.of(adapter);
    handle = open(adapter, extensions);
    names = new Names(handle, instance.hasDebugUtils());
    names.give(VK_OBJECT_TYPE_DEVICE, handle.address(), "Fulmar");
    try (var stack = stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      vkGetDeviceQueue(handle, adapter.family(), 0, out);
      queue = new Queue(new VkQueue(out.get(0), handle));
      names.give(VK_OBJECT_TYPE_QUEUE, out.get(0), "queue");
      var info =
          VmaAllocatorCreateInfo.calloc(stack)
              .instance(instance.handle())
              .physicalDevice(adapter.handle())
              .device(handle)
              .vulkanApiVersion(VK_API_VERSION_1_3)
              .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance.handle(), handle));
      check(vmaCreateAllocator(info, out), "create the memory allocator");
      allocator = out.get(0);
    }
    disk =
        new DiskCache(
            cacheFolder == null ? null : cacheFolder.resolve("shaders"), this::requireWanted);
    shaders = new ShaderCompiler(disk);
    pipelineCache = new PipelineCache(handle, disk);
    names.give(VK_OBJECT_TYPE_PIPELINE_CACHE, pipelineCache.handle(), "pipeline cache");
  }

  private static VkDevice open(Adapter adapter, Set<String> extensions) {
    try (var stack = stackPush()) {
      var offered = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default();
      var subset = VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack).sType$Default();
      boolean portable = extensions.contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
      vkGetPhysicalDeviceFeatures2(adapter.handle(), portable ? offered.pNext(subset) : offered);
      var features =
          VkPhysicalDeviceFeatures.calloc(stack)
              .multiDrawIndirect(true)
              .drawIndirectFirstInstance(true)
              .shaderClipDistance(true)
              .samplerAnisotropy(offered.features().samplerAnisotropy())
              .textureCompressionBC(true);
      var queues =
          VkDeviceQueueCreateInfo.calloc(1, stack)
              .sType$Default()
              .queueFamilyIndex(adapter.family())
              .pQueuePriorities(stack.floats(1));
      var info =
          VkDeviceCreateInfo.calloc(stack)
              .sType$Default()
              .pNext(VkPhysicalDeviceVulkan11Features.calloc(stack).sType$Default().multiview(true))
              .pNext(
                  VkPhysicalDeviceVulkan13Features.calloc(stack)
                      .sType$Default()
                      .dynamicRendering(true)
                      .synchronization2(true)
                      .maintenance4(true))
              .pQueueCreateInfos(queues)
              .pEnabledFeatures(features)
              .ppEnabledExtensionNames(Instance.names(stack, extensions));
      if (portable) {
        // Shadow lookups need comparison samplers, which are among these.
        info.pNext(subset);
      }
      PointerBuffer out = stack.mallocPointer(1);
      check(vkCreateDevice(adapter.handle(), info, null, out), "open the graphics device");
      return new VkDevice(out.get(0), adapter.handle(), info, VK_API_VERSION_1_3);
    }
  }

  /** Returns a new, empty owner of resources. */
  public Resources resources() {
    return new Resources(this);
  }

  /** Records commands, runs them and waits, for set-up work. All later work sees their results. */
  public void run(Consumer<Commands> recording) {
    try (var batch = new Batch(this, "set-up")) {
      start(batch, recording);
      batch.await();
    }
  }

  /** Barriers follow from each resource's last use, so work is submitted in the order recorded. */
  void start(Batch batch, Consumer<Commands> recording) {
    requireWanted();
    synchronized (settingUp) {
      Thread outer = recordingSetUp;
      recordingSetUp = Thread.currentThread();
      try {
        var commands = new Commands(names.enabled());
        commands.start(batch.begin());
        recording.accept(commands);
        commands.finishAll();
        batch.end();
        batch.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
      } finally {
        recordingSetUp = outer;
      }
    }
  }

  /** Makes all further set-up work throw {@link CancellationException}, on whichever thread. */
  public void abandon() {
    abandoned = true;
  }

  void requireWanted() {
    if (abandoned) {
      throw new CancellationException("The renderer is closing.");
    }
  }

  /** Waits until the GPU has nothing to do. A lost device has nothing to do. */
  public void awaitIdle() {
    queue.awaitIdle();
  }

  /** Writes the pipeline cache to disk, if it has gained a pipeline since it was last written. */
  public void savePipelines() {
    pipelineCache.save();
  }

  /** Returns the files in which passes may keep what is slow to make. */
  public DiskCache diskCache() {
    return disk;
  }

  /** Returns what device this is. */
  public Gpu gpu() {
    return adapter.gpu();
  }

  /** Returns the device's limits. */
  public Limits limits() {
    return limits;
  }

  /** Returns the count of what is made in play. */
  public Census census() {
    return census;
  }

  /**
   * Returns which of the frames in flight is being recorded or read. Set-up work has the first,
   * since frames may move on while it is recorded.
   */
  int slot() {
    return Thread.currentThread().equals(recordingSetUp) ? 0 : slot;
  }

  void nextSlot() {

    slot = (slot + 1) % FRAMES_IN_FLIGHT;
  }

  void countPipeline() {
    census.madePipeline();
    pipelineCache.grew();
  }

  Names names() {
    return names;
  }

  VkDevice handle() {
    return handle;
  }

  Queue queue() {
    return queue;
  }

  int family() {
    return adapter.family();
  }

  long allocator() {
    return allocator;
  }

  ShaderCompiler shaders() {
    return shaders;
  }

  long pipelineCache() {
    return pipelineCache.handle();
  }

  @Override
  public void close() {
    pipelineCache.save();
    pipelineCache.close();
    shaders.close();
    vmaDestroyAllocator(allocator);
    vkDestroyDevice(handle, null);
  }
}
