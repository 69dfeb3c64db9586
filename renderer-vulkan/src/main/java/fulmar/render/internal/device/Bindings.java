package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/**
 * A descriptor set and its layout, visible to every stage. Bindings are numbered from 0 in the
 * order they are added, and two sets with the same kinds in the same order can stand in for each
 * other.
 */
public final class Bindings {
  /**
   * What a uniform block leaves unread at its start. Lavapipe 22.3 compiles a shader anew at each
   * draw, with a block's first word as a constant, if it reads that word and branches on any.
   */
  public static final int UNREAD_BYTES = 16;

  static final int STAGES =
      VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;

  private record Entry(int type, @Nullable Buffer buffer, long view, long sampler) {}

  /** Collects the bindings. */
  public static final class Builder {
    private final Resources resources;
    private final List<Entry> entries = new ArrayList<>();

    /** Returns the number that the next binding will have. */
    public int next() {
      return entries.size();
    }

    Builder(Resources resources) {
      this.resources = resources;
    }

    /** Adds a uniform buffer. */
    public Builder uniform(Buffer buffer) {
      entries.add(new Entry(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, buffer, 0, 0));
      return this;
    }

    /** Adds a storage buffer. Only compute shaders may write it: others declare it readonly. */
    public Builder storage(Buffer buffer) {
      entries.add(new Entry(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, buffer, 0, 0));
      return this;
    }

    /** Adds a texture to sample, in {@link Use#SHADER_READ}. */
    public Builder sampled(Texture texture, Sampler sampler) {
      entries.add(sampledEntry(texture, sampler));
      return this;
    }

    /** Adds a storage image, in {@link Use#COMPUTE_WRITE}. */
    public Builder image(Texture texture) {
      entries.add(new Entry(VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, null, texture.storageView(), 0));
      return this;
    }

    /** Creates the set. */
    public Bindings build() {
      return new Bindings(resources, entries);
    }
  }

  final long layout;

  private final List<Integer> types;
  private final Device device;
  private final long[] sets = new long[Device.FRAMES_IN_FLIGHT];

  private Bindings(Resources resources, List<Entry> entries) {
    device = resources.device();
    types = entries.stream().map(Entry::type).toList();
    VkDevice handle = device.handle();
    String name = device.names().forCaller("bindings");
    try (var stack = stackPush()) {
      var bindings = VkDescriptorSetLayoutBinding.calloc(entries.size(), stack);
      var sizes = VkDescriptorPoolSize.calloc(entries.size(), stack);
      for (int i = 0; i < entries.size(); i++) {
        bindings
            .get(i)
            .binding(i)
            .descriptorType(entries.get(i).type())
            .descriptorCount(1)
            .stageFlags(STAGES);
        sizes.get(i).set(entries.get(i).type(), sets.length);
      }
      long[] out = {0};
      var layoutInfo =
          VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
      check(vkCreateDescriptorSetLayout(handle, layoutInfo, null, out), "create a set layout");
      layout = out[0];
      resources.own(() -> vkDestroyDescriptorSetLayout(handle, layout, null));
      device.names().give(VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, layout, name);
      if (entries.isEmpty()) {
        return;
      }
      var poolInfo =
          VkDescriptorPoolCreateInfo.calloc(stack)
              .sType$Default()
              .maxSets(sets.length)
              .pPoolSizes(sizes);
      check(vkCreateDescriptorPool(handle, poolInfo, null, out), "create a descriptor pool");
      long pool = out[0];
      device.names().give(VK_OBJECT_TYPE_DESCRIPTOR_POOL, pool, name);
      resources.own(() -> vkDestroyDescriptorPool(handle, pool, null));
      var info =
          VkDescriptorSetAllocateInfo.calloc(stack)
              .sType$Default()
              .descriptorPool(pool)
              .pSetLayouts(stack.longs(layout));
      for (int slot = 0; slot < sets.length; slot++) {
        check(vkAllocateDescriptorSets(handle, info, out), "create a descriptor set");
        sets[slot] = out[0];
        device.names().give(VK_OBJECT_TYPE_DESCRIPTOR_SET, out[0], name + " of frame " + slot);
      }
    }
    for (int i = 0; i < entries.size(); i++) {
      write(i, entries.get(i));
    }
  }

  /** Puts another texture in a sampled binding. The GPU must be idle. */
  public void replace(int binding, Texture texture, Sampler sampler) {
    write(binding, sampledEntry(texture, sampler));
  }

  long count(int type) {
    return types.stream().filter(each -> each == type).count();
  }

  /** Returns the current frame's set, or the null handle if it would be empty. */
  long set() {
    return sets[device.slot()];
  }

  private static Entry sampledEntry(Texture texture, Sampler sampler) {
    return new Entry(
        VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, null, texture.sampledView(), sampler.handle);
  }

  private void write(int binding, Entry entry) {
    for (int slot = 0; slot < sets.length; slot++) {
      try (var stack = stackPush()) {
        var write =
            VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(sets[slot])
                .dstBinding(binding)
                .descriptorType(entry.type())
                .descriptorCount(1);
        Buffer buffer = entry.buffer();
        if (buffer != null) {
          write.pBufferInfo(
              VkDescriptorBufferInfo.calloc(1, stack)
                  .buffer(buffer.handle)
                  .offset(buffer.offset(slot))
                  .range(buffer.size()));
        } else {
          Use use =
              entry.type() == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                  ? Use.COMPUTE_WRITE
                  : Use.SHADER_READ;
          write.pImageInfo(
              VkDescriptorImageInfo.calloc(1, stack)
                  .sampler(entry.sampler())
                  .imageView(entry.view())
                  .imageLayout(use.layout));
        }
        vkUpdateDescriptorSets(device.handle(), write, null);
      }
    }
  }
}
