package fulmar.game.photo;

import fulmar.assets.mesh.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** A kind of picture file. */
public enum Format {
  PNG,
  JPEG;

  private static final int RGB = 3;
  private static final int RGBA = 4;

  /** Above 90 the encoder keeps colour at full resolution, which small lights need. */
  private static final int JPEG_QUALITY = 91;

  /** Returns the file of a picture, without its alpha channel. */
  public byte[] encode(Image image) throws IOException {
    int width = image.width();
    int height = image.height();
    ByteBuffer rgb = MemoryUtil.memAlloc(width * height * RGB);
    var file = new ByteArrayOutputStream();
    try (var sink =
        STBIWriteCallback.create((_, data, size) -> file.writeBytes(bytesAt(data, size)))) {
      for (int i = 0; i < width * height; i++) {
        rgb.put(i * RGB, image.rgba(), i * RGBA, RGB);
      }
      boolean written =
          this == JPEG
              ? STBImageWrite.stbi_write_jpg_to_func(sink, 0, width, height, RGB, rgb, JPEG_QUALITY)
                  != 0
              : STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, RGB, rgb, 0);
      if (!written) {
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
