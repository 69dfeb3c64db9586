package fulmar.render.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkImageBlit;

/** Copies between the CPU and the GPU. They wait, so they belong to loading and not to play. */
final class Transfers {
  private Transfers() {}

  static void upload(Device device, Buffer target, int bytes, Consumer<ByteBuffer> fill) {
    var staging = new Buffer(device, bytes, 0, Buffer.Memory.UPLOAD, 1);
    try {
      fill.accept(staging.data());
      device.run(commands -> commands.copy(staging, target));
    } finally {
      staging.destroy();
    }
  }

  static void upload(Device device, Texture target, int level, ByteBuffer texels, boolean mips) {
    var staging = new Buffer(device, texels.remaining(), 0, Buffer.Memory.UPLOAD, 1);
    try (var stack = stackPush()) {
      staging.data().put(texels.duplicate());
      var region = region(stack, target.spec(), level);
      device.run(
          commands -> {
            commands.use(target, Use.COPY_TARGET);
            vkCmdCopyBufferToImage(
                commands.handle(), staging.handle, target.image, Use.COPY_TARGET.layout, region);
            if (mips) {
              generateMips(commands, target);
            }
            commands.use(target, Use.SHADER_READ);
          });
    } finally {
      staging.destroy();
    }
  }

  static byte[] download(Device device, Texture source, int bytesPerTexel) {
    TextureSpec spec = source.spec();
    byte[] texels =
        new byte
            [Math.toIntExact((long) spec.width() * spec.height() * spec.layers() * bytesPerTexel)];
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

  static void generateMips(Commands commands, Texture texture) {
    TextureSpec spec = texture.spec();
    if (spec.levels() > 1) {
      commands.use(texture, Use.COPY_TARGET);
      for (int level = 0; level < spec.levels(); level++) {
        if (level > 0) {
          halve(commands, texture, level);
        }
        commands
            .barriers()
            .levels(commands.handle(), texture, level, 1, Use.COPY_TARGET, Use.COPY_SOURCE, false);
      }
      texture.use = Use.COPY_SOURCE;
    }
    commands.use(texture, Use.SHADER_READ);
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
    region.imageExtent().set(side(spec.width(), level), side(spec.height(), level), 1);
    return region;
  }

  private static int side(int full, int level) {
    return Math.max(1, full >> level);
  }
}
