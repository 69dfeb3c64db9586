package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier2;

/**
 * Records the barrier from a resource's last use to its next. There is one queue, and recording
 * order is submission order, so this holds from one frame to the next too. A change between two
 * kinds of reading also gets a barrier, which chains every reader to the next writer.
 */
final class Barriers {
  private final VkMemoryBarrier2 memory = VkMemoryBarrier2.create().sType$Default();
  private final VkImageMemoryBarrier2 image =
      VkImageMemoryBarrier2.create()
          .sType$Default()
          .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
          .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED);
  private final VkImageSubresourceRange range = image.subresourceRange();
  private final VkDependencyInfo onMemory =
      VkDependencyInfo.create()
          .sType$Default()
          .pMemoryBarriers(VkMemoryBarrier2.create(memory.address(), 1));
  private final VkDependencyInfo onImage =
      VkDependencyInfo.create()
          .sType$Default()
          .pImageMemoryBarriers(VkImageMemoryBarrier2.create(image.address(), 1));

  void buffer(VkCommandBuffer commands, Buffer buffer, Use next) {
    Use last = buffer.use;
    buffer.use = next;
    if (last != Use.NONE && needed(last, next)) {
      memory(commands, last.stages, last.writes, next.stages, next.reads | next.writes);
    }
  }

  void texture(VkCommandBuffer commands, Texture texture, Use next, boolean discard) {
    if (needed(texture.use, next)) {
      levels(commands, texture, 0, texture.spec().levels(), texture.use, next, discard);
      texture.use = next;
    }
  }

  void levels(
      VkCommandBuffer commands,
      Texture texture,
      int first,
      int count,
      Use last,
      Use next,
      boolean discard) {
    image
        .image(texture.image)
        .srcStageMask(last.stages)
        .srcAccessMask(last.writes)
        .oldLayout(discard ? VK_IMAGE_LAYOUT_UNDEFINED : last.layout)
        .dstStageMask(next.stages)
        .dstAccessMask((next.reads | next.writes) & ~VK_ACCESS_2_UNIFORM_READ_BIT)
        .newLayout(next.layout);
    range.set(texture.spec().aspects(), first, count, 0, texture.spec().layers());
    vkCmdPipelineBarrier2(commands, onImage);
  }

  void memory(
      VkCommandBuffer commands,
      long lastStages,
      long lastAccess,
      long nextStages,
      long nextAccess) {
    memory
        .srcStageMask(lastStages)
        .srcAccessMask(lastAccess)
        .dstStageMask(nextStages)
        .dstAccessMask(nextAccess);
    vkCmdPipelineBarrier2(commands, onMemory);
  }

  private static boolean needed(Use last, Use next) {
    return last != next || next.writes != 0;
  }
}
