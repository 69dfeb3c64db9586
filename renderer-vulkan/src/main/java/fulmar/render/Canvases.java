package fulmar.render;

import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.post.UiPass;

/** The textures that have the picture's size. */
final class Canvases implements AutoCloseable {
  final Texture sceneColour;
  final Texture uiColour;
  final Target scene;
  final Target ui;

  private final Resources resources;

  Canvases(Device device, int width, int height, int samples) {
    resources = device.resources();
    try {
      sceneColour =
          resources.texture(
              TextureSpec.of(PassSetup.COLOUR_FORMAT, width, height).asTarget(samples));
      TextureSpec depth = TextureSpec.of(PassSetup.DEPTH_FORMAT, width, height).asTarget(samples);
      scene =
          new Target(
              0,
              resources.texture(depth.withUsage(VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT)),
              sceneColour);
      uiColour = resources.texture(TextureSpec.of(UiPass.FORMAT, width, height).asTarget(1));
      ui = new Target(0, null, uiColour);
    } catch (RuntimeException e) {
      resources.close();
      throw e;
    }
  }

  @Override
  public void close() {
    resources.close();
  }
}
