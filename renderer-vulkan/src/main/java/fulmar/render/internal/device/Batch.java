package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/** One command buffer, recorded and submitted again and again, and the fence that guards it. */
final class Batch implements AutoCloseable {
  private final Device device;
  private final long pool;
  private final LongBuffer fence = BufferUtils.createLongBuffer(1);
  private final VkCommandBuffer buffer;
  private final VkCommandBufferBeginInfo beginInfo =
      VkCommandBufferBeginInfo.create()
          .sType$Default()
          .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
  private final VkCommandBufferSubmitInfo.Buffer bufferInfo =
      VkCommandBufferSubmitInfo.create(1).sType$Default();
  private final VkSemaphoreSubmitInfo.Buffer waitInfo =
      VkSemaphoreSubmitInfo.create(1).sType$Default().stageMask(Use.ACQUIRED.stages);
  private final VkSemaphoreSubmitInfo.Buffer signalInfo =
      VkSemaphoreSubmitInfo.create(1)
          .sType$Default()
          .stageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT);
  private final VkSubmitInfo2.Buffer submitInfo = VkSubmitInfo2.create(1).sType$Default();
  private boolean running;

  Batch(Device device, String name) {
    this.device = device;
    try (var stack = stackPush()) {
      long[] out = {0};
      var poolInfo =
          VkCommandPoolCreateInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
              .queueFamilyIndex(device.family());
      check(vkCreateCommandPool(device.handle(), poolInfo, null, out), "create a command pool");
      pool = out[0];
      check(
          vkCreateFence(
              device.handle(), VkFenceCreateInfo.calloc(stack).sType$Default(), null, out),
          "create a fence");
      fence.put(0, out[0]);
      var info =
          VkCommandBufferAllocateInfo.calloc(stack)
              .sType$Default()
              .commandPool(pool)
              .commandBufferCount(1);
      PointerBuffer pointer = stack.mallocPointer(1);
      check(vkAllocateCommandBuffers(device.handle(), info, pointer), "create a command buffer");
      buffer = new VkCommandBuffer(pointer.get(0), device.handle());
    }
    device.names().give(VK_OBJECT_TYPE_COMMAND_POOL, pool, name);
    device.names().give(VK_OBJECT_TYPE_COMMAND_BUFFER, buffer.address(), name);
    device.names().give(VK_OBJECT_TYPE_FENCE, fence.get(0), name);
    submitInfo
        .pCommandBufferInfos(bufferInfo.commandBuffer(buffer))
        .pWaitSemaphoreInfos(waitInfo)
        .pSignalSemaphoreInfos(signalInfo);
  }

  VkCommandBuffer begin() {
    check(vkResetCommandPool(device.handle(), pool, 0), "reset a command pool");
    check(vkBeginCommandBuffer(buffer, beginInfo), "begin recording");
    return buffer;
  }

  void end() {
    check(vkEndCommandBuffer(buffer), "end recording");
  }

  /** Submits the commands. Either semaphore may be the null handle. */
  void submit(long wait, long signal) {
    // The static setters write in place; the buffers' own make a wrapper for each call.
    VkSemaphoreSubmitInfo.nsemaphore(waitInfo.address(), wait);
    VkSemaphoreSubmitInfo.nsemaphore(signalInfo.address(), signal);
    VkSubmitInfo2.nwaitSemaphoreInfoCount(submitInfo.address(), wait == VK_NULL_HANDLE ? 0 : 1);
    VkSubmitInfo2.nsignalSemaphoreInfoCount(submitInfo.address(), signal == VK_NULL_HANDLE ? 0 : 1);
    check(device.queue().submit(submitInfo, fence.get(0)), "submit work");
    running = true;
  }

  /** Waits for the last submission, and returns whether there was one to wait for. */
  boolean await() {
    if (!running) {
      return false;
    }
    running = false;
    check(vkWaitForFences(device.handle(), fence, true, -1L), "finish its work");
    check(vkResetFences(device.handle(), fence), "reset a fence");
    return true;
  }

  @Override
  public void close() {
    vkDestroyFence(device.handle(), fence.get(0), null);
    vkDestroyCommandPool(device.handle(), pool, null);
  }
}
