package fulmar.render.internal.device;

import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

/** What a buffer or texture is about to be used for. See {@link Commands#use}. */
public enum Use {
  /** Nothing yet. */
  NONE(VK_PIPELINE_STAGE_2_NONE, 0, 0, VK_IMAGE_LAYOUT_UNDEFINED),
  /** Sampled, or read as a uniform or storage buffer, by any shader. */
  SHADER_READ(
      VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT
          | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT
          | VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
      VK_ACCESS_2_SHADER_READ_BIT | VK_ACCESS_2_UNIFORM_READ_BIT,
      0,
      VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL),
  /** Written, and perhaps read, by a compute shader. */
  COMPUTE_WRITE(
      VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT,
      VK_ACCESS_2_SHADER_READ_BIT,
      VK_ACCESS_2_SHADER_WRITE_BIT,
      VK_IMAGE_LAYOUT_GENERAL),
  /** A buffer read by draws in any way: as arguments, indices or vertices, or by their shaders. */
  DRAW_INPUT(
      VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT
          | VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT
          | SHADER_READ.stages,
      VK_ACCESS_2_INDIRECT_COMMAND_READ_BIT
          | VK_ACCESS_2_INDEX_READ_BIT
          | VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT
          | SHADER_READ.reads,
      0,
      VK_IMAGE_LAYOUT_UNDEFINED),
  /** Copied from. */
  COPY_SOURCE(
      VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT,
      VK_ACCESS_2_TRANSFER_READ_BIT,
      0,
      VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL),
  /** Copied to or filled. */
  COPY_TARGET(
      VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT,
      0,
      VK_ACCESS_2_TRANSFER_WRITE_BIT,
      VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL),
  /** Drawn to, as colour. */
  COLOUR_TARGET(
      VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT, VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT,
      VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL),
  /** Drawn to, as depth and stencil. */
  DEPTH_TARGET(
      VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
      VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT,
      VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
      VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL),
  /** A swapchain image just acquired. Its stage is the one that waits for the semaphore. */
  ACQUIRED(VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT, 0, 0, VK_IMAGE_LAYOUT_UNDEFINED),
  /** A swapchain image about to be shown. */
  PRESENT(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, 0, 0, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);

  final long stages;
  final long reads;
  final long writes;
  final int layout;

  Use(long stages, long reads, long writes, int layout) {
    this.stages = stages;
    this.reads = reads;
    this.writes = writes;
    this.layout = layout;
  }
}
