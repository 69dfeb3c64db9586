package fulmar.render.internal.device;

import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** Records work for the GPU, and counts draws and triangles. Nothing here allocates. */
public final class Commands {
  /** The size of the push constants: the most that every device has. */
  public static final int CONSTANT_BYTES = 128;

  /** The size of one indexed indirect command: five ints. */
  public static final int INDEXED_COMMAND_BYTES = 20;

  /** The size of one plain indirect command: four ints. */
  public static final int COMMAND_BYTES = 16;

  private final Barriers barriers = new Barriers();
  private final ByteBuffer constants = BufferUtils.createByteBuffer(CONSTANT_BYTES);
  private final LongBuffer handles = BufferUtils.createLongBuffer(1);
  private final LongBuffer offsets = BufferUtils.createLongBuffer(1);
  private final VkViewport viewport = VkViewport.create();
  private final VkRect2D scissor = VkRect2D.create();
  private final VkOffset2D scissorOffset = scissor.offset();
  private final VkExtent2D scissorExtent = scissor.extent();
  private final VkBufferCopy region = VkBufferCopy.create();
  private final boolean labelled;
  private @Nullable VkCommandBuffer buffer;
  private @Nullable Pipeline pipeline;
  private @Nullable Bindings shared;
  private int draws;
  private long triangles;

  Commands(boolean labelled) {
    this.labelled = labelled;
  }

  void start(VkCommandBuffer recording) {
    buffer = recording;
    pipeline = null;
    shared = null;
    draws = 0;
    triangles = 0;
  }

  /** Has debuggers show what is recorded until {@link #leave} under a name. Labels nest. */
  public void enter(Label label) {
    if (labelled) {
      vkCmdBeginDebugUtilsLabelEXT(handle(), label.info);
    }
  }

  /** Ends the innermost label. */
  public void leave() {
    if (labelled) {
      vkCmdEndDebugUtilsLabelEXT(handle());
    }
  }

  /** Makes a buffer ready for its next use. Not between {@link #begin} and {@link #end}. */
  public void use(Buffer target, Use next) {
    barriers.buffer(handle(), target, next);
  }

  /** Makes a texture ready for its next use. Not between {@link #begin} and {@link #end}. */
  public void use(Texture texture, Use next) {
    barriers.texture(handle(), texture, next, false);
  }

  /** Sets every int of a buffer, with its own barrier before. */
  public void fill(Buffer target, int value) {
    use(target, Use.COPY_TARGET);
    vkCmdFillBuffer(handle(), target.handle, target.offset(), target.size() & ~3L, value);
  }

  /** Copies as much as the smaller buffer holds, with its own barriers before. */
  public void copy(Buffer source, Buffer target) {
    copy(source, 0, target, 0, Math.min(source.size(), target.size()));
  }

  /** Copies a range of bytes, with its own barriers before. */
  public void copy(Buffer source, long from, Buffer target, long to, long bytes) {
    use(source, Use.COPY_SOURCE);
    use(target, Use.COPY_TARGET);
    region.set(source.offset() + from, target.offset() + to, bytes);
    nvkCmdCopyBuffer(handle(), source.handle, target.handle, 1, region.address());
  }

  /** Clears a target and starts drawing to all of it, with its own barriers before. */
  public void begin(Target target) {
    target.begin(handle(), barriers);
    viewport(0, 0, target.width(), target.height());
  }

  /** Draws to a part of the target from here on. */
  public void viewport(int x, int y, int width, int height) {
    viewport.set((float) x, (float) y, (float) width, (float) height, 0, 1);
    scissorOffset.set(x, y);
    scissorExtent.set(width, height);
    nvkCmdSetViewport(handle(), 0, 1, viewport.address());
    nvkCmdSetScissor(handle(), 0, 1, scissor.address());
  }

  /** Stops drawing to the target. */
  public void end() {
    vkCmdEndRendering(handle());
  }

  /** Has the pipelines bound from here on take this set 0 in place of their own. */
  public void share(Bindings bindings) {
    shared = bindings;
  }

  /** Binds a pipeline and the sets that it was built with. */
  public void bind(Pipeline next) {
    bind(next, next.own);
  }

  /** Binds a pipeline, with a set 1 of the same layout in place of its own. */
  public void bind(Pipeline next, @Nullable Bindings own) {
    pipeline = next;
    vkCmdBindPipeline(handle(), next.bindPoint, next.handle);
    if (next.shared != null) {
      bindSet(0, shared != null ? shared : next.shared);
    }
    if (own != null) {
      bindSet(1, own);
    }
  }

  /** Gives the bound pipeline another set 1, of the same layout. */
  public void bind(Bindings bindings) {
    bindSet(1, bindings);
  }

  private void bindSet(int index, Bindings bindings) {
    if (bindings.set() != VK_NULL_HANDLE) {
      vkCmdBindDescriptorSets(
          handle(), bound().bindPoint, bound().layout, index, handles.put(0, bindings.set()), null);
    }
  }

  /** Gives the number that a pipeline with a {@link PipelineBuilder#stencil} tests and writes. */
  public void stencil(int reference) {
    vkCmdSetStencilReference(handle(), VK_STENCIL_FACE_FRONT_AND_BACK, reference);
  }

  /** Returns an empty buffer to put push constants in, for {@link #push}. */
  public ByteBuffer constants() {
    return constants.clear();
  }

  /** Gives the bound pipeline the bytes of a direct buffer, from its start up to its position. */
  public void push(ByteBuffer values) {
    nvkCmdPushConstants(
        handle(),
        bound().layout,
        Bindings.STAGES,
        0,
        values.position(),
        MemoryUtil.memAddress0(values));
  }

  /** Binds a vertex or instance buffer, by its number in the pipeline. */
  public void vertices(int index, Buffer source) {
    vkCmdBindVertexBuffers(
        handle(), index, handles.put(0, source.handle), offsets.put(0, source.offset()));
  }

  /** Binds 32-bit indices. */
  public void indices(Buffer source) {
    vkCmdBindIndexBuffer(handle(), source.handle, source.offset(), VK_INDEX_TYPE_UINT32);
  }

  /** Draws without indices. */
  public void draw(int vertices, int instances, int firstVertex, int firstInstance) {
    vkCmdDraw(handle(), vertices, instances, firstVertex, firstInstance);
    count(vertices, instances);
  }

  /** Draws with indices. */
  public void drawIndexed(
      int indices, int instances, int firstIndex, int vertexOffset, int firstInstance) {
    vkCmdDrawIndexed(handle(), indices, instances, firstIndex, vertexOffset, firstInstance);
    count(indices, instances);
  }

  /** Draws packed commands, starting at a byte offset. Their triangles are the pass's to count. */
  public void drawIndirect(Buffer arguments, long offset, int count) {
    vkCmdDrawIndirect(
        handle(), arguments.handle, arguments.offset() + offset, count, COMMAND_BYTES);
    draws++;
  }

  /** As {@link #drawIndirect}, with indices. */
  public void drawIndexedIndirect(Buffer arguments, long offset, int count) {
    vkCmdDrawIndexedIndirect(
        handle(), arguments.handle, arguments.offset() + offset, count, INDEXED_COMMAND_BYTES);
    draws++;
  }

  /** Runs so many work groups of the bound compute pipeline. */
  public void dispatch(int x, int y, int z) {
    vkCmdDispatch(handle(), x, y, z);
  }

  /** Returns the draw commands recorded so far. */
  public int drawCalls() {
    return draws;
  }

  /** Returns the triangles of the direct draws recorded so far. */
  public long triangles() {
    return triangles;
  }

  /** Makes everything written so far visible to all later work, and to the CPU. */
  void finishAll() {
    barriers.memory(
        handle(),
        VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
        VK_ACCESS_2_MEMORY_WRITE_BIT,
        VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_2_HOST_BIT,
        VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT | VK_ACCESS_2_HOST_READ_BIT);
  }

  /** Makes what was copied to read-back buffers visible to the CPU. */
  void finishReadbacks() {
    barriers.memory(
        handle(),
        Use.COPY_TARGET.stages,
        Use.COPY_TARGET.writes,
        VK_PIPELINE_STAGE_2_HOST_BIT,
        VK_ACCESS_2_HOST_READ_BIT);
  }

  VkCommandBuffer handle() {
    return Objects.requireNonNull(buffer, "Nothing is being recorded.");
  }

  Barriers barriers() {
    return barriers;
  }

  private Pipeline bound() {
    return Objects.requireNonNull(pipeline, "Bind a pipeline first.");
  }

  private void count(int vertices, int instances) {
    draws++;
    triangles += (long) instances * (bound().strips ? Math.max(0, vertices - 2) : vertices / 3);
  }
}
