package fulmar.render.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkImageBlit;

/** Copies between the CPU and the GPU. They wait, so they belong to loading and not to play. */
final class Transfers {
  /** A level with more texels than this is filtered in a submission of its own. */
  private static final long MANY_TEXELS = 1 << 18;

  /** Writes some rows, one after another. */
  private interface Band {
    void write(int first, int count, ByteBuffer out);
  }

  private Transfers() {}

  static void upload(Device device, Buffer target, int bytes, Consumer<ByteBuffer> fill) {
    var staging = new Buffer(device, bytes, 0, Buffer.Memory.READBACK, 1);
    try {
      fill.accept(staging.data());
      for (long next = 0; next < staging.size(); next += Ferry.SLICE_BYTES) {
        long from = next;
        long count = Math.min(Ferry.SLICE_BYTES, staging.size() - from);
        device.run(commands -> commands.copy(staging, from, target, from, count));
      }
    } finally {
      staging.destroy();
    }
  }

  static void upload(Device device, Texture target, int level, ByteBuffer texels) {
    int rows = rowsInLayer(target.spec(), level) * target.spec().planes();
    if (texels.remaining() % rows != 0) {
      throw new IllegalArgumentException(
          texels.remaining() + " bytes do not fill level " + level + " of " + target.spec());
    }
    int rowBytes = texels.remaining() / rows;
    Band copy =
        (first, count, out) ->
            out.put(0, texels, texels.position() + first * rowBytes, count * rowBytes);
    ferry(device, target, level, rowBytes, copy);
  }

  static void upload(
      Device device, Texture target, int level, int bytesPerTexel, Texture.Rows rows) {
    int rowBytes = side(target.spec().width(), level) * bytesPerTexel;
    Band sideBySide =
        (first, count, out) ->
            IntStream.range(0, count)
                .parallel()
                .forEach(
                    i -> {
                      ByteBuffer row = out.slice(i * rowBytes, rowBytes).order(out.order());
                      MemoryUtil.memSet(row, 0);
                      rows.write(first + i, row);
                    });
    ferry(device, target, level, rowBytes, sideBySide);
  }

  private static void ferry(Device device, Texture target, int level, int rowBytes, Band band) {
    int rows = rowsInLayer(target.spec(), level) * target.spec().planes();
    int rowsInSlice = Math.clamp(Ferry.SLICE_BYTES / rowBytes, 1, rows);
    try (var ferry = new Ferry(device, rowsInSlice * rowBytes)) {
      for (int next = 0; next < rows; next += rowsInSlice) {
        int first = next;
        int count = Math.min(rowsInSlice, rows - first);
        ferry.carry(
            out -> band.write(first, count, out),
            (commands, slice) -> {
              commands.use(target, Use.COPY_TARGET);
              copyRows(commands, slice, target, level, first, count, rowBytes);
              if (first + count == rows) {
                commands.use(target, Use.SHADER_READ);
              }
            });
      }
    }
  }

  /** Rows are counted on through the layers, so a slice may hold parts of several. */
  private static void copyRows(
      Commands commands,
      Buffer slice,
      Texture target,
      int level,
      int first,
      int count,
      int rowBytes) {
    TextureSpec spec = target.spec();
    int inLayer = rowsInLayer(spec, level);
    int row = first;
    while (row < first + count) {
      int rows = Math.min(inLayer - row % inLayer, first + count - row);
      int top = row % inLayer * spec.blockSide();
      try (var stack = stackPush()) {
        var region = region(stack, spec, level).bufferOffset((long) (row - first) * rowBytes);
        boolean volume = spec.depth() > 1;
        region.imageSubresource().baseArrayLayer(volume ? 0 : row / inLayer).layerCount(1);
        region.imageOffset().y(top).z(volume ? row / inLayer : 0);
        region
            .imageExtent()
            .depth(1)
            .height(Math.min(rows * spec.blockSide(), side(spec.height(), level) - top));
        vkCmdCopyBufferToImage(
            commands.handle(), slice.handle, target.image, Use.COPY_TARGET.layout, region);
      }
      row += rows;
    }
  }

  private static int rowsInLayer(TextureSpec spec, int level) {
    return Math.ceilDiv(side(spec.height(), level), spec.blockSide());
  }

  static byte[] download(Device device, Texture source, int bytesPerTexel) {
    TextureSpec spec = source.spec();
    byte[] texels =
        new byte
            [Math.toIntExact((long) spec.width() * spec.height() * spec.planes() * bytesPerTexel)];
    var staging = new Buffer(device, texels.length, 0, Buffer.Memory.READBACK, 1);
    try (var stack = stackPush()) {
      var region = region(stack, spec, 0);
      Use before = source.use;
      device.run(
          commands -> {
            commands.use(source, Use.COPY_SOURCE);
            vkCmdCopyImageToBuffer(
                commands.handle(), source.image, Use.COPY_SOURCE.layout, staging.handle, region);
            if (before != Use.NONE) {
              commands.use(source, before);
            }
          });
      staging.data().get(texels);
      return texels;
    } finally {
      staging.destroy();
    }
  }

  static void generateMips(Device device, Texture texture) {
    TextureSpec spec = texture.spec();
    int level = 0;
    while (level < spec.levels()) {
      int from = level;
      long texels = (long) side(spec.width(), from) * side(spec.height(), from) * spec.layers();
      int to = texels > MANY_TEXELS ? from + 1 : spec.levels();
      device.run(commands -> filter(commands, texture, from, to));
      level = to;
    }
  }

  private static void filter(Commands commands, Texture texture, int from, int to) {
    if (from == 0) {
      commands.use(texture, Use.COPY_TARGET);
    }
    for (int level = from; level < to; level++) {
      if (level > 0) {
        halve(commands, texture, level);
      }
      commands
          .barriers()
          .levels(commands.handle(), texture, level, 1, Use.COPY_TARGET, Use.COPY_SOURCE, false);
    }
    if (to == texture.spec().levels()) {
      texture.use = Use.COPY_SOURCE;
      commands.use(texture, Use.SHADER_READ);
    }
  }

  private static void halve(Commands commands, Texture texture, int level) {
    TextureSpec spec = texture.spec();
    try (var stack = stackPush()) {
      var blit = VkImageBlit.calloc(1, stack);
      blit.srcSubresource().set(spec.aspects(), level - 1, 0, spec.layers());
      blit.srcOffsets(1).set(side(spec.width(), level - 1), side(spec.height(), level - 1), 1);
      blit.dstSubresource().set(spec.aspects(), level, 0, spec.layers());
      blit.dstOffsets(1).set(side(spec.width(), level), side(spec.height(), level), 1);
      vkCmdBlitImage(
          commands.handle(),
          texture.image,
          Use.COPY_SOURCE.layout,
          texture.image,
          Use.COPY_TARGET.layout,
          blit,
          VK_FILTER_LINEAR);
    }
  }

  private static VkBufferImageCopy.Buffer region(MemoryStack stack, TextureSpec spec, int level) {
    var region = VkBufferImageCopy.calloc(1, stack);
    region.imageSubresource().set(spec.aspects(), level, 0, spec.layers());
    region.imageExtent().set(side(spec.width(), level), side(spec.height(), level), spec.depth());
    return region;
  }

  private static int side(int full, int level) {
    return Math.max(1, full >> level);
  }
}
