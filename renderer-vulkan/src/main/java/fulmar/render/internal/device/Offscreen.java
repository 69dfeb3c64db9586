package fulmar.render.internal.device;

import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Image;

/** One picture in GPU memory, which can be read back. */
public final class Offscreen implements Output {
  private final Resources resources;
  private Texture picture;
  private Target target;

  /** Creates the picture. */
  public Offscreen(Device device, int width, int height) {
    resources = device.resources();
    picture = make(resources, spec(width, height));
    target = new Target(0, null, picture);
  }

  private static Texture make(Resources resources, TextureSpec spec) {
    return resources.device().census().preparing(() -> resources.texture(spec));
  }

  private static TextureSpec spec(int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "A picture is at least 1x1, not " + width + "x" + height + ".");
    }
    return TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, width, height).asTarget();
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
    return new Image(target.width(), target.height(), picture.download(4));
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
