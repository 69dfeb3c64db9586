package fulmar.game.cli;

import fulmar.assets.mesh.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Encodes pictures as PNG. */
final class Png {
  private static final int RGB = 3;
  private static final int RGBA = 4;

  private Png() {}

  /** The file's bytes, without the alpha channel. */
  static byte[] of(Image image) throws IOException {
    int pixels = image.width() * image.height();
    ByteBuffer rgb = MemoryUtil.memAlloc(pixels * RGB);
    var file = new ByteArrayOutputStream();
    try (var sink =
        STBIWriteCallback.create((_, data, size) -> file.writeBytes(bytesAt(data, size)))) {
      for (int i = 0; i < pixels; i++) {
        rgb.put(i * RGB, image.rgba(), i * RGBA, RGB);
      }
      if (!STBImageWrite.stbi_write_png_to_func(
          sink, 0, image.width(), image.height(), RGB, rgb, 0)) {
        throw new IOException("the picture is too large to encode");
      }
      return file.toByteArray();
    } finally {
      MemoryUtil.memFree(rgb);
    }
  }

  private static byte[] bytesAt(long address, int size) {
    byte[] bytes = new byte[size];
    MemoryUtil.memByteBuffer(address, size).get(bytes);
    return bytes;
  }
}
