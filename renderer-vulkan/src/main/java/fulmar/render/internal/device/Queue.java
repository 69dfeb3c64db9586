package fulmar.render.internal.device;

import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;
import static org.lwjgl.vulkan.VK13.vkQueueSubmit2;

import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** The device's one queue, which Vulkan lets only one thread use at a time. */
final class Queue {
  private final VkQueue handle;

  Queue(VkQueue handle) {
    this.handle = handle;
  }

  synchronized int submit(VkSubmitInfo2.Buffer work, long fence) {
    return vkQueueSubmit2(handle, work, fence);
  }

  synchronized int present(VkPresentInfoKHR picture) {
    return vkQueuePresentKHR(handle, picture);
  }

  synchronized void awaitIdle() {
    vkDeviceWaitIdle(handle.getDevice());
  }
}
