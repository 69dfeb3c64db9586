package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

/**
 * The shape and purposes of a texture. Start from {@link #of}, which can be sampled and uploaded.
 *
 * @param format a {@code VK_FORMAT}
 * @param depth more than 1 for a 3D texture
 * @param array whether shaders see an array, even of one layer
 * @param usage {@code VK_IMAGE_USAGE} bits
 */
public record TextureSpec(
    int format,
    int width,
    int height,
    int depth,
    int layers,
    boolean array,
    int levels,
    int samples,
    int usage) {
  private static final int COPIED =
      VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;

  /** Refuses the 3D textures that the device layer cannot fill. */
  public TextureSpec {
    if (depth > 1 && (array || levels > 1)) {
      throw new IllegalArgumentException("A 3D texture has one layer and one level.");
    }
  }

  /** Returns a plain 2D texture of one level. */
  public static TextureSpec of(int format, int width, int height) {
    return new TextureSpec(
        format, width, height, 1, 1, false, 1, 1, VK_IMAGE_USAGE_SAMPLED_BIT | COPIED);
  }

  /** Returns a copy that is an array texture. */
  public TextureSpec withLayers(int count) {
    return new TextureSpec(format, width, height, depth, count, true, levels, samples, usage);
  }

  /** Returns a copy that is a 3D texture. Its slices are uploaded as an array's layers are. */
  public TextureSpec withDepth(int slices) {
    return new TextureSpec(format, width, height, slices, layers, array, levels, samples, usage);
  }

  /** Returns a copy with every mip level. */
  public TextureSpec withMips() {
    return withMips(Integer.SIZE);
  }

  /** Returns a copy with so many levels, or as many as its size allows. */
  public TextureSpec withMips(int count) {
    int all = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    return new TextureSpec(
        format, width, height, depth, layers, array, Math.min(count, all), samples, usage);
  }

  /** Returns a copy that can be drawn to. */
  public TextureSpec asTarget() {
    return withUsage(usage | attachmentUsage());
  }

  /** Returns a copy that is only drawn to and sampled, with so many samples for each pixel. */
  public TextureSpec asTarget(int sampleCount) {
    return new TextureSpec(
        format,
        width,
        height,
        depth,
        layers,
        array,
        levels,
        sampleCount,
        (usage & ~COPIED) | attachmentUsage());
  }

  /** Returns a copy whose first level a compute shader can write. */
  public TextureSpec asStorage() {
    return withUsage(usage | VK_IMAGE_USAGE_STORAGE_BIT);
  }

  /** Returns a copy with exactly these usage bits. */
  public TextureSpec withUsage(int bits) {
    return new TextureSpec(format, width, height, depth, layers, array, levels, samples, bits);
  }

  /** The layers of an array, or the slices of a 3D texture. */
  int planes() {
    return layers * depth;
  }

  /** The texels along the side of one of the format's blocks. */
  int blockSide() {
    return format >= VK_FORMAT_BC1_RGB_UNORM_BLOCK && format <= VK_FORMAT_BC7_SRGB_BLOCK ? 4 : 1;
  }

  int aspects() {
    return aspects(format);
  }

  static int aspects(int format) {
    return switch (format) {
      case VK_FORMAT_D16_UNORM, VK_FORMAT_D32_SFLOAT -> VK_IMAGE_ASPECT_DEPTH_BIT;
      case VK_FORMAT_D32_SFLOAT_S8_UINT -> VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
      default -> VK_IMAGE_ASPECT_COLOR_BIT;
    };
  }

  private int attachmentUsage() {
    return aspects() == VK_IMAGE_ASPECT_COLOR_BIT
        ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
        : VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  }
}
