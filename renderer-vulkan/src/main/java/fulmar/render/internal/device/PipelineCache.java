package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/** The driver's compiled pipelines, kept from one run to the next. */
final class PipelineCache implements AutoCloseable {
  private final VkDevice device;
  private final DiskCache disk;
  private final String file;
  private final long handle;
  private final AtomicBoolean unsaved = new AtomicBoolean();

  PipelineCache(VkDevice device, DiskCache disk) {
    this.device = device;
    this.disk = disk;
    try (var stack = stackPush()) {
      var properties = VkPhysicalDeviceProperties.calloc(stack);
      vkGetPhysicalDeviceProperties(device.getPhysicalDevice(), properties);
      byte[] uuid = new byte[VK_UUID_SIZE];
      properties.pipelineCacheUUID().get(uuid);
      file = "pipelines-" + properties.deviceID() + "-" + HexFormat.of().formatHex(uuid) + ".bin";
      byte[] saved = disk.read(file);
      ByteBuffer data = saved.length > 0 ? MemoryUtil.memAlloc(saved.length).put(0, saved) : null;
      var info = VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(data);
      long[] out = {0};
      int result = vkCreatePipelineCache(device, info, null, out);
      MemoryUtil.memFree(data);
      check(result, "create the pipeline cache");
      handle = out[0];
    }
  }

  long handle() {
    return handle;
  }

  /** Notes that a pipeline has been made through it. */
  void grew() {
    unsaved.set(true);
  }

  /** If another thread's pipeline outgrows the buffer meanwhile, that thread's save has both. */
  synchronized void save() {
    if (!unsaved.getAndSet(false)) {
      return;
    }
    try (var stack = stackPush()) {
      PointerBuffer size = stack.callocPointer(1);
      if (vkGetPipelineCacheData(device, handle, size, null) != VK_SUCCESS || size.get(0) == 0) {
        return;
      }
      ByteBuffer data = BufferUtils.createByteBuffer((int) size.get(0));
      if (vkGetPipelineCacheData(device, handle, size, data) == VK_SUCCESS) {
        byte[] bytes = new byte[(int) size.get(0)];
        data.get(bytes);
        disk.write(file, bytes);
      }
    }
  }

  @Override
  public void close() {
    vkDestroyPipelineCache(device, handle, null);
  }
}
