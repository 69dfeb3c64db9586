package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** One picture in GPU memory, which can be read back. */
public final class Offscreen implements Output {
  /** The formats that a window may have, whose first channel in memory is blue. */
  private static final Set<Integer> BLUE_FIRST =
      Set.of(VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_A2R10G10B10_UNORM_PACK32);

  private static final Set<Integer> TEN_BITS =
      Set.of(VK_FORMAT_A2R10G10B10_UNORM_PACK32, VK_FORMAT_A2B10G10R10_UNORM_PACK32);

  private final Resources resources;
  private final int format;
  private Texture picture;
  private Target target;

  /** Creates the picture. */
  public Offscreen(Device device, int width, int height) {
    this(device, width, height, VK_FORMAT_R8G8B8A8_UNORM);
  }

  /** Creates one in the format of another output, so that the same pipelines draw to it. */
  public Offscreen(Device device, int width, int height, int format) {
    this.format = format;
    resources = device.resources();
    picture = make(resources, spec(width, height));
    target = new Target(0, null, picture);
  }

  private static Texture make(Resources resources, TextureSpec spec) {
    return resources.device().census().preparing(() -> resources.texture(spec));
  }

  private TextureSpec spec(int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "A picture is at least 1x1, not " + width + "x" + height + ".");
    }
    return TextureSpec.of(format, width, height).asTarget();
  }

  /** Replaces the picture with one of another size. */
  public void resize(int width, int height) {
    TextureSpec spec = spec(width, height);
    resources.close();
    picture = make(resources, spec);
    target = new Target(0, null, picture);
  }

  /** Waits for the last picture, and returns it. */
  public Image read() {
    byte[] pixels = picture.download(4);
    if (format != VK_FORMAT_R8G8B8A8_UNORM) {
      toRgba(pixels, TEN_BITS.contains(format) ? 10 : 8, BLUE_FIRST.contains(format));
    }
    return new Image(target.width(), target.height(), pixels);
  }

  private static void toRgba(byte[] pixels, int bits, boolean blueFirst) {
    ByteBuffer packed = ByteBuffer.wrap(pixels).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < pixels.length; at += 4) {
      int pixel = packed.getInt(at) >>> (bits - 8);
      pixels[at + (blueFirst ? 2 : 0)] = (byte) pixel;
      pixels[at + 1] = (byte) (pixel >>> bits);
      pixels[at + (blueFirst ? 0 : 2)] = (byte) (pixel >>> (2 * bits));
      pixels[at + 3] = -1;
    }
  }

  @Override
  public int format() {
    return picture.spec().format();
  }

  @Override
  public Target acquire() {
    return target;
  }

  @Override
  public void deliver(Frames frames) {
    frames.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
  }

  @Override
  public void close() {
    resources.close();
  }
}
