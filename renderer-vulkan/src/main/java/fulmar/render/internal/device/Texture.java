package fulmar.render.internal.device;

import static fulmar.render.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.host.MissingRequirementException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An image and its views. All its levels and layers are in the same {@link Use}. */
public final class Texture {
  /** Makes a texture's texels as they are wanted, so that no copy of the whole is ever held. */
  public interface Rows {
    /**
     * Writes one row. Several threads call this at once.
     *
     * @param row counted from the top of the first layer, and on through the others
     * @param out just that row: zeroed, and in native byte order
     */
    void write(int row, ByteBuffer out);
  }

  final long image;
  Use use = Use.NONE;

  private final Device device;
  private final TextureSpec spec;
  private final long allocation;
  private final long sampledView;
  private final long storageView;
  private final long[] targetViews;

  /** Wraps an image. One with no allocation is a swapchain's, and is not destroyed here. */
  Texture(Device device, TextureSpec spec, long image, long allocation) {
    this.device = device;
    this.spec = spec;
    this.image = image;
    this.allocation = allocation;
    int flat = spec.array() ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
    int type = spec.depth() > 1 ? VK_IMAGE_VIEW_TYPE_3D : flat;
    int aspect = spec.aspects() & ~VK_IMAGE_ASPECT_STENCIL_BIT;
    sampledView =
        has(VK_IMAGE_USAGE_SAMPLED_BIT)
            ? view(type, aspect, spec.levels(), 0, spec.layers())
            : VK_NULL_HANDLE;
    storageView =
        has(VK_IMAGE_USAGE_STORAGE_BIT) ? view(type, aspect, 1, 0, spec.layers()) : VK_NULL_HANDLE;
    boolean target =
        has(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    targetViews = new long[target ? spec.layers() : 0];
    for (int layer = 0; layer < targetViews.length; layer++) {
      targetViews[layer] = view(VK_IMAGE_VIEW_TYPE_2D, spec.aspects(), 1, layer, 1);
    }
  }

  static Texture allocate(Device device, TextureSpec spec) {
    int most = device.limits().textureSize();
    if (spec.width() > most || spec.height() > most) {
      throw new MissingRequirementException(
          device.gpu().name()
              + " cannot hold a picture of "
              + spec.width()
              + "x"
              + spec.height()
              + ".",
          "Choose a size of at most " + most + "x" + most + ".");
    }
    try (var stack = stackPush()) {
      var info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(spec.depth() > 1 ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D)
              .format(spec.format())
              .mipLevels(spec.levels())
              .arrayLayers(spec.layers())
              .samples(spec.samples())
              .usage(spec.usage());
      info.extent().set(spec.width(), spec.height(), spec.depth());
      var where = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
      LongBuffer out = stack.mallocLong(1);
      PointerBuffer allocated = stack.mallocPointer(1);
      check(
          vmaCreateImage(device.allocator(), info, where, out, allocated, null),
          "create a texture");
      return new Texture(device, spec, out.get(0), allocated.get(0));
    }
  }

  /** Returns its shape. */
  public TextureSpec spec() {
    return spec;
  }

  /**
   * Sets every layer of the first level, packed one after another, and filters the rest from it.
   */
  public void upload(ByteBuffer texels) {
    uploadLevel(0, texels);
    filterFurtherLevels();
  }

  /** Sets the first level row by row, on every core, and filters the rest from it. */
  public void upload(int bytesPerTexel, Rows rows) {
    uploadLevel(0, bytesPerTexel, rows);
    filterFurtherLevels();
  }

  private void filterFurtherLevels() {
    if (spec.levels() > 1) {
      generateMips();
    }
  }

  /** Sets every layer of one level, and leaves the other levels alone. */
  public void uploadLevel(int level, ByteBuffer texels) {
    Transfers.upload(device, this, level, texels);
  }

  /** Sets one level row by row, on every core, and leaves the other levels alone. */
  public void uploadLevel(int level, int bytesPerTexel, Rows rows) {
    Transfers.upload(device, this, level, bytesPerTexel, rows);
  }

  /** Filters every further level from the first, waits, and leaves the texture ready to sample. */
  public void generateMips() {
    Transfers.generateMips(device, this);
  }

  /** Waits for the first level of every layer, and returns it. For pictures and tests. */
  public byte[] download(int bytesPerTexel) {
    return Transfers.download(device, this, bytesPerTexel);
  }

  long sampledView() {
    return sampledView;
  }

  long storageView() {
    return storageView;
  }

  long targetView(int layer) {
    return targetViews[layer];
  }

  private boolean has(int usage) {
    return (spec.usage() & usage) != 0;
  }

  private long view(int type, int aspects, int levels, int firstLayer, int layers) {
    try (var stack = stackPush()) {
      var info =
          VkImageViewCreateInfo.calloc(stack)
              .sType$Default()
              .image(image)
              .viewType(type)
              .format(spec.format());
      info.subresourceRange().set(aspects, 0, levels, firstLayer, layers);
      long[] out = {0};
      check(vkCreateImageView(device.handle(), info, null, out), "create an image view");
      return out[0];
    }
  }

  void destroy() {
    vkDestroyImageView(device.handle(), sampledView, null);
    vkDestroyImageView(device.handle(), storageView, null);
    for (long view : targetViews) {
      vkDestroyImageView(device.handle(), view, null);
    }
    if (allocation != VK_NULL_HANDLE) {
      vmaDestroyImage(device.allocator(), image, allocation);
    }
  }
}
