package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/**
 * Describes a pipeline. Unless told otherwise it draws opaque triangle lists, culls back faces, and
 * tests and writes reversed depth. Every stage has {@link Commands#CONSTANT_BYTES} of push
 * constants.
 */
public final class PipelineBuilder {
  /**
   * Lavapipe 22.3 notes which uniforms a shader branches on in a table that it indexes with the
   * wrong stride. From the fourth uniform buffer on, it writes past that table and into the heap.
   */
  private static final int MOST_UNIFORM_BUFFERS = 3;

  /** All that Vulkan promises a stage, and all that Metal has. Lavapipe allows more. */
  private static final int MOST_SAMPLERS = 16;

  private final Resources resources;
  private final Class<?> owner;
  private final Map<Integer, String> shaders = new TreeMap<>();
  private final Map<String, String> defines = new TreeMap<>();
  private final GraphicsState state = new GraphicsState();
  private @Nullable Bindings shared;
  private @Nullable Bindings own;

  PipelineBuilder(Resources resources, Class<?> owner) {
    this.resources = resources;
    this.owner = owner;
  }

  PipelineBuilder stage(int stage, String shader) {
    shaders.put(stage, shader);
    return this;
  }

  /** Defines a macro in every stage. */
  public PipelineBuilder define(String name, Object value) {
    defines.put(name, value.toString());
    return this;
  }

  /** Gives set 0. */
  public PipelineBuilder shared(Bindings bindings) {
    shared = bindings;
    return this;
  }

  /** Gives set 1, which is bound along with the pipeline. */
  public PipelineBuilder bindings(Bindings bindings) {
    own = bindings;
    return this;
  }

  /** Gives the formats drawn to. {@code VK_FORMAT_UNDEFINED} means no depth. */
  public PipelineBuilder targets(int samples, int depthFormat, int... colourFormats) {
    state.samples = samples;
    state.depthFormat = depthFormat;
    state.colourFormats = colourFormats.clone();
    return this;
  }

  /** Adds a vertex buffer that advances with each vertex. Buffers are numbered from 0. */
  public PipelineBuilder perVertex(int stride) {
    state.streams.add(new GraphicsState.Stream(stride, VK_VERTEX_INPUT_RATE_VERTEX));
    return this;
  }

  /** Adds a vertex buffer that advances with each instance. */
  public PipelineBuilder perInstance(int stride) {
    state.streams.add(new GraphicsState.Stream(stride, VK_VERTEX_INPUT_RATE_INSTANCE));
    return this;
  }

  /** Adds an attribute of the last buffer added, at the next location. */
  public PipelineBuilder attribute(int format, int offset) {
    state.attributes.add(new GraphicsState.Attribute(state.streams.size() - 1, format, offset));
    return this;
  }

  /** Draws triangle strips. */
  public PipelineBuilder strips() {
    state.strips = true;
    return this;
  }

  /** Draws back faces too. */
  public PipelineBuilder twoSided() {
    state.cull = VK_CULL_MODE_NONE;
    return this;
  }

  /** Takes clockwise faces for the front, as under a mirroring matrix. */
  public PipelineBuilder mirrored() {
    state.frontFace = VK_FRONT_FACE_CLOCKWISE;
    return this;
  }

  /** Says whether depth is tested, and whether it is written. */
  public PipelineBuilder depth(boolean test, boolean write) {
    state.depthTest = test;
    state.depthWrite = write;
    return this;
  }

  /** Offsets depth. It is reversed, so positive values move towards the eye. */
  public PipelineBuilder depthBias(float constant, float slope) {
    state.constantBias = constant;
    state.slopeBias = slope;
    return this;
  }

  /** Blends colour. */
  public PipelineBuilder blend(Blend blend) {
    state.blend = blend;
    return this;
  }

  /** Lets alpha choose how many samples are covered. */
  public PipelineBuilder alphaToCoverage() {
    state.alphaToCoverage = true;
    return this;
  }

  /** Writes no colour, as one with no fragment shader never does. */
  public PipelineBuilder noColour() {
    state.colourWrite = false;
    return this;
  }

  /**
   * Draws only where the stencil passes a {@code VK_COMPARE_OP} with the number given to {@link
   * Commands#stencil}, and leaves that number there.
   */
  public PipelineBuilder stencil(int compareOp) {
    state.stencilTest = true;
    state.stencilCompare = compareOp;
    return this;
  }

  /** Compiles the pipeline. Its shaders see {@code VERTEX_STAGE} and its like defined. */
  public Pipeline build() {
    Device device = resources.device();
    device.requireWanted();
    requireAtMost(MOST_UNIFORM_BUFFERS, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, "uniform buffers");
    requireAtMost(MOST_SAMPLERS, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, "sampled textures");
    VkDevice handle = device.handle();
    boolean compute = shaders.containsKey(VK_SHADER_STAGE_COMPUTE_BIT);
    state.colourWrite &= shaders.containsKey(VK_SHADER_STAGE_FRAGMENT_BIT);
    String name = device.names().forCaller(String.join(" + ", shaders.values()));
    long layout = layout(handle);
    device.names().give(VK_OBJECT_TYPE_PIPELINE_LAYOUT, layout, name);
    long[] out = {0};
    List<Long> modules = new ArrayList<>();
    try (var stack = stackPush()) {
      var stages = VkPipelineShaderStageCreateInfo.calloc(shaders.size(), stack);
      for (var shader : shaders.entrySet()) {
        modules.add(module(device, shader.getKey(), shader.getValue()));
        stages
            .get(modules.size() - 1)
            .sType$Default()
            .stage(shader.getKey())
            .module(modules.getLast())
            .pName(stack.UTF8("main"));
      }
      int result;
      if (compute) {
        var info =
            VkComputePipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .stage(stages.get(0))
                .layout(layout);
        result = vkCreateComputePipelines(handle, device.pipelineCache(), info, null, out);
      } else {
        var info = state.describe(stack).stageCount(shaders.size()).pStages(stages).layout(layout);
        result = vkCreateGraphicsPipelines(handle, device.pipelineCache(), info, null, out);
      }
      check(result, "compile " + shaders.values());
    } finally {
      modules.forEach(module -> vkDestroyShaderModule(handle, module, null));
    }
    resources.own(() -> vkDestroyPipeline(handle, out[0], null));
    device.names().give(VK_OBJECT_TYPE_PIPELINE, out[0], name);
    device.countPipeline();
    int bindPoint = compute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
    return new Pipeline(out[0], layout, bindPoint, state.strips, shared, own);
  }

  private void requireAtMost(int most, int type, String what) {
    long count = (shared == null ? 0 : shared.count(type)) + (own == null ? 0 : own.count(type));
    if (count > most) {
      throw new IllegalStateException(
          "%s would have %d %s, and a pipeline may have %d. Join some in one."
              .formatted(shaders.values(), count, what, most));
    }
  }

  private long layout(VkDevice device) {
    try (var stack = stackPush()) {
      long first = (shared != null ? shared : resources.bindings().build()).layout;
      var constants =
          VkPushConstantRange.calloc(1, stack)
              .stageFlags(Bindings.STAGES)
              .size(Commands.CONSTANT_BYTES);
      var info =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(own == null ? stack.longs(first) : stack.longs(first, own.layout))
              .pPushConstantRanges(constants);
      long[] out = {0};
      check(vkCreatePipelineLayout(device, info, null, out), "create a pipeline layout");
      resources.own(() -> vkDestroyPipelineLayout(device, out[0], null));
      return out[0];
    }
  }

  private long module(Device device, int stage, String shader) {
    var all = new TreeMap<>(defines);
    all.put(
        switch (stage) {
          case VK_SHADER_STAGE_VERTEX_BIT -> "VERTEX_STAGE";
          case VK_SHADER_STAGE_FRAGMENT_BIT -> "FRAGMENT_STAGE";
          default -> "COMPUTE_STAGE";
        },
        "1");
    byte[] spirv = device.shaders().compile(owner, shader, stage, all);
    ByteBuffer code = MemoryUtil.memAlloc(spirv.length).put(0, spirv);
    try (var stack = stackPush()) {
      long[] out = {0};
      var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
      check(vkCreateShaderModule(device.handle(), info, null, out), "load " + shader);
      device.names().give(VK_OBJECT_TYPE_SHADER_MODULE, out[0], shader);
      return out[0];
    } finally {
      MemoryUtil.memFree(code);
    }
  }
}
