package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** The fixed-function state of a graphics pipeline, and its translation for Vulkan. */
final class GraphicsState {
  private static final int ALL_CHANNELS =
      VK_COLOR_COMPONENT_R_BIT
          | VK_COLOR_COMPONENT_G_BIT
          | VK_COLOR_COMPONENT_B_BIT
          | VK_COLOR_COMPONENT_A_BIT;

  record Stream(int stride, int rate) {}

  record Attribute(int stream, int format, int offset) {}

  final List<Stream> streams = new ArrayList<>();
  final List<Attribute> attributes = new ArrayList<>();
  int[] colourFormats = {};
  int depthFormat = VK_FORMAT_UNDEFINED;
  int samples = 1;
  int cull = VK_CULL_MODE_BACK_BIT;
  int frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE;
  boolean strips;
  boolean depthTest = true;
  boolean depthWrite = true;
  float constantBias;
  float slopeBias;
  boolean alphaToCoverage;
  boolean colourWrite = true;
  boolean stencilTest;
  int stencilCompare;
  Blend blend = Blend.OPAQUE;

  VkGraphicsPipelineCreateInfo.Buffer describe(MemoryStack stack) {
    boolean stencil = (TextureSpec.aspects(depthFormat) & VK_IMAGE_ASPECT_STENCIL_BIT) != 0;
    IntBuffer dynamic =
        stack.ints(
            VK_DYNAMIC_STATE_VIEWPORT,
            VK_DYNAMIC_STATE_SCISSOR,
            VK_DYNAMIC_STATE_STENCIL_REFERENCE);
    return VkGraphicsPipelineCreateInfo.calloc(1, stack)
        .sType$Default()
        .pNext(
            VkPipelineRenderingCreateInfo.calloc(stack)
                .sType$Default()
                .colorAttachmentCount(colourFormats.length)
                .pColorAttachmentFormats(stack.ints(colourFormats))
                .depthAttachmentFormat(depthFormat)
                .stencilAttachmentFormat(stencil ? depthFormat : VK_FORMAT_UNDEFINED))
        .pVertexInputState(vertexInput(stack))
        .pInputAssemblyState(
            VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                .sType$Default()
                .topology(
                    strips
                        ? VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP
                        : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
        .pViewportState(
            VkPipelineViewportStateCreateInfo.calloc(stack)
                .sType$Default()
                .viewportCount(1)
                .scissorCount(1))
        .pRasterizationState(
            VkPipelineRasterizationStateCreateInfo.calloc(stack)
                .sType$Default()
                .cullMode(cull)
                .frontFace(frontFace)
                .lineWidth(1)
                .depthBiasEnable(constantBias != 0 || slopeBias != 0)
                .depthBiasConstantFactor(constantBias)
                .depthBiasSlopeFactor(slopeBias))
        .pMultisampleState(
            VkPipelineMultisampleStateCreateInfo.calloc(stack)
                .sType$Default()
                .rasterizationSamples(samples)
                .alphaToCoverageEnable(alphaToCoverage))
        .pDepthStencilState(depthAndStencil(stack))
        .pColorBlendState(blending(stack))
        .pDynamicState(
            VkPipelineDynamicStateCreateInfo.calloc(stack)
                .sType$Default()
                .pDynamicStates(dynamic.limit(stencilTest ? 3 : 2)));
  }

  private VkPipelineDepthStencilStateCreateInfo depthAndStencil(MemoryStack stack) {
    boolean depth = depthFormat != VK_FORMAT_UNDEFINED;
    var info =
        VkPipelineDepthStencilStateCreateInfo.calloc(stack)
            .sType$Default()
            .depthTestEnable(depth && depthTest)
            .depthWriteEnable(depth && depthWrite)
            .depthCompareOp(VK_COMPARE_OP_GREATER_OR_EQUAL)
            .stencilTestEnable(stencilTest);
    info.front()
        .compareOp(stencilCompare)
        .passOp(VK_STENCIL_OP_REPLACE)
        .compareMask(0xff)
        .writeMask(0xff);
    return info.back(info.front());
  }

  private VkPipelineVertexInputStateCreateInfo vertexInput(MemoryStack stack) {
    var bindings = VkVertexInputBindingDescription.calloc(streams.size(), stack);
    for (int i = 0; i < streams.size(); i++) {
      bindings.get(i).set(i, streams.get(i).stride(), streams.get(i).rate());
    }
    var locations = VkVertexInputAttributeDescription.calloc(attributes.size(), stack);
    for (int i = 0; i < attributes.size(); i++) {
      Attribute attribute = attributes.get(i);
      locations.get(i).set(i, attribute.stream(), attribute.format(), attribute.offset());
    }
    return VkPipelineVertexInputStateCreateInfo.calloc(stack)
        .sType$Default()
        .pVertexBindingDescriptions(bindings)
        .pVertexAttributeDescriptions(locations);
  }

  private VkPipelineColorBlendStateCreateInfo blending(MemoryStack stack) {
    var attachments = VkPipelineColorBlendAttachmentState.calloc(colourFormats.length, stack);
    for (var attachment : attachments) {
      attachment
          .blendEnable(blend != Blend.OPAQUE)
          .srcColorBlendFactor(blend.source)
          .dstColorBlendFactor(blend.target)
          .srcAlphaBlendFactor(VK_BLEND_FACTOR_ONE)
          .dstAlphaBlendFactor(blend.target)
          .colorWriteMask(colourWrite ? ALL_CHANNELS : 0);
    }
    return VkPipelineColorBlendStateCreateInfo.calloc(stack)
        .sType$Default()
        .pAttachments(attachments);
  }
}
