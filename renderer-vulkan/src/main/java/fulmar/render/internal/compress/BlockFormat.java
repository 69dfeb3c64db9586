package fulmar.render.internal.compress;

import static org.lwjgl.stb.STBDXT.STB_DXT_HIGHQUAL;
import static org.lwjgl.stb.STBDXT.stb_compress_bc4_block;
import static org.lwjgl.stb.STBDXT.stb_compress_bc5_block;
import static org.lwjgl.stb.STBDXT.stb_compress_dxt_block;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC1_RGB_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC1_RGB_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC3_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC3_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC4_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_BC5_UNORM_BLOCK;

import fulmar.assets.mesh.Image;
import java.nio.ByteBuffer;

/**
 * The BC formats, and their encoder. A GPU cannot filter mip levels into them, so encode each level
 * and give it to {@code Texture.uploadLevel}.
 *
 * <p>Red, green and blue share four colours on one line in each block of 4 by 4 texels, which suits
 * a colour or a normal. Unrelated channels need {@link #BC4} or {@link #BC5}.
 */
public enum BlockFormat {
  /** Red, green and blue, in half a byte for each texel. */
  BC1(VK_FORMAT_BC1_RGB_UNORM_BLOCK, 8, 4),
  /** The same, read as sRGB. */
  BC1_SRGB(VK_FORMAT_BC1_RGB_SRGB_BLOCK, 8, 4),
  /** Red, green and blue, and an independent alpha, in a byte for each texel. */
  BC3(VK_FORMAT_BC3_UNORM_BLOCK, 16, 4),
  /** The same, with the colour read as sRGB. */
  BC3_SRGB(VK_FORMAT_BC3_SRGB_BLOCK, 16, 4),
  /** Red alone, in half a byte for each texel. */
  BC4(VK_FORMAT_BC4_UNORM_BLOCK, 8, 1),
  /** Independent red and green, in a byte for each texel. */
  BC5(VK_FORMAT_BC5_UNORM_BLOCK, 16, 2);

  private static final int SIDE = 4;
  private static final int TEXEL_BYTES = 4;

  /** The least alpha that passes an alpha test. */
  private static final int HALF = 128;

  private final int vulkan;
  private final int blockBytes;

  /** The bytes of each texel that stb_dxt wants to be given. */
  private final int channels;

  BlockFormat(int vulkan, int blockBytes, int channels) {
    this.vulkan = vulkan;
    this.blockBytes = blockBytes;
    this.channels = channels;
  }

  /** Returns its {@code VK_FORMAT}. */
  public int vulkan() {
    return vulkan;
  }

  /**
   * Returns a picture's blocks, in rows from the top. A block that overhangs the picture repeats
   * its edge. Several threads may encode at once.
   */
  public byte[] encode(Image image) {
    int columns = Math.ceilDiv(image.width(), SIDE);
    int rows = Math.ceilDiv(image.height(), SIDE);
    var blocks = new byte[columns * rows * blockBytes];
    var texels = new byte[SIDE * SIDE * channels];
    try (var stack = stackPush()) {
      ByteBuffer in = stack.malloc(Integer.BYTES, texels.length);
      ByteBuffer out = stack.malloc(Integer.BYTES, blockBytes);
      for (int block = 0; block < columns * rows; block++) {
        gather(image, block % columns * SIDE, block / columns * SIDE, texels);
        compress(in.put(0, texels), out);
        out.get(0, blocks, block * blockBytes, blockBytes);
      }
    }
    return blocks;
  }

  private void gather(Image image, int left, int top, byte[] texels) {
    for (int i = 0; i < SIDE * SIDE; i++) {
      int x = Math.min(left + i % SIDE, image.width() - 1);
      int y = Math.min(top + i / SIDE, image.height() - 1);
      for (int channel = 0; channel < channels; channel++) {
        texels[i * channels + channel] =
            image.rgba()[(y * image.width() + x) * TEXEL_BYTES + channel];
      }
    }
  }

  private void compress(ByteBuffer texels, ByteBuffer block) {
    switch (this) {
      case BC1, BC1_SRGB -> stb_compress_dxt_block(block, texels, false, STB_DXT_HIGHQUAL);
      case BC3, BC3_SRGB -> {
        stb_compress_dxt_block(block, texels, true, STB_DXT_HIGHQUAL);
        keepCutOut(texels, block);
      }
      case BC4 -> stb_compress_bc4_block(block, texels);
      case BC5 -> stb_compress_bc5_block(block, texels);
    }
  }

  /**
   * Moves each alpha that rounding took across one half back by a step. Most texels of a cut-out's
   * small mip levels lie near one half, so it would otherwise thicken or thin.
   */
  private static void keepCutOut(ByteBuffer texels, ByteBuffer block) {
    // The GPU reads blocks as little-endian, which is the native order wherever LWJGL runs.
    long bits = block.getLong(0);
    int most = (int) (bits & 255);
    int least = (int) (bits >> 8 & 255);
    if (most < HALF || least >= HALF) {
      return;
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
      int shift = 16 + 3 * i;
      int index = (int) (bits >> shift & 7);
      // Indices 0 and 1 are the ends, and 2 to 7 the steps down between them.
      int step = index == 0 ? 0 : index == 1 ? 7 : index - 1;
      boolean solid = Byte.toUnsignedInt(texels.get(i * TEXEL_BYTES + 3)) >= HALF;
      while (solid != (Math.round(most - step * (most - least) / 7f) >= HALF)) {
        step += solid ? -1 : 1;
      }
      long moved = step == 0 ? 0 : step == 7 ? 1 : step + 1;
      bits = (bits & ~(7L << shift)) | (moved << shift);
    }
    block.putLong(0, bits);
  }
}
