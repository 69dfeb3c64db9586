package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Locale;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/**
 * A buffer. One that the CPU writes or reads has a part for each frame in flight, and everything
 * that takes it uses the current frame's part.
 */
public final class Buffer {
  /** The largest offset alignment that a device may ask for. */
  private static final int ALIGNMENT = 256;

  /** Where a buffer lives. What the CPU sees is coherent, so nothing is ever flushed. */
  enum Memory {
    DEVICE,
    UPLOAD,
    READBACK
  }

  final long handle;
  Use use = Use.NONE;

  private final Device device;
  private final long allocation;
  private final long size;
  private final long stride;
  private final ByteBuffer[] parts;

  Buffer(Device device, long bytes, int usage, Memory memory, int partCount) {
    this.device = device;
    // Vulkan has no empty buffers, and an empty forest is no error.
    size = Math.max(bytes, 16);
    long padded = Math.ceilDiv(size, ALIGNMENT) * ALIGNMENT;
    stride = partCount > 1 ? padded : 0;
    try (var stack = stackPush()) {
      var info =
          VkBufferCreateInfo.calloc(stack)
              .sType$Default()
              .size(padded * partCount)
              .usage(usage | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT);
      var where = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
      if (memory != Memory.DEVICE) {
        int access =
            memory == Memory.UPLOAD
                ? VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT
                : VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
        where
            .flags(VMA_ALLOCATION_CREATE_MAPPED_BIT | access)
            .requiredFlags(
                VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
      }
      LongBuffer out = stack.mallocLong(1);
      PointerBuffer allocated = stack.mallocPointer(1);
      var result = VmaAllocationInfo.calloc(stack);
      check(
          vmaCreateBuffer(device.allocator(), info, where, out, allocated, result),
          "create a buffer");
      handle = out.get(0);
      allocation = allocated.get(0);
      String kind = memory.name().toLowerCase(Locale.ROOT);
      device
          .names()
          .give(VK_OBJECT_TYPE_BUFFER, handle, device.names().forCaller(kind + " buffer"));
      parts = new ByteBuffer[memory == Memory.DEVICE ? 0 : partCount];
      for (int i = 0; i < parts.length; i++) {
        parts[i] =
            MemoryUtil.memByteBuffer(result.pMappedData() + i * stride, Math.toIntExact(size));
        MemoryUtil.memSet(parts[i], 0);
      }
    }
  }

  /** Returns the size in bytes, of one frame's part if it has parts. */
  public long size() {
    return size;
  }

  /** Returns the current frame's part, in native byte order and rewound. */
  public ByteBuffer data() {
    if (parts.length == 0) {
      throw new IllegalStateException("The CPU sees only per-frame and read-back buffers.");
    }
    return parts[device.slot() % parts.length].clear();
  }

  long offset() {
    return offset(device.slot());
  }

  long offset(int slot) {
    return slot * stride;
  }

  void destroy() {
    vmaDestroyBuffer(device.allocator(), handle, allocation);
  }
}
