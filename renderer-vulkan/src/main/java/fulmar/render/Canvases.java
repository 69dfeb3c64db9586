package fulmar.render;

import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.post.DistancePass;
import fulmar.render.internal.pass.post.UiPass;

/** The textures that have the picture's size. */
final class Canvases implements AutoCloseable {
  final Texture sceneColour;
  final Texture sceneDepth;
  final Texture distances;
  final Texture uiColour;
  final Target scene;
  final Target distancesTarget;
  final Target overScene;
  final Target ui;

  final Resources resources;

  Canvases(Device device, int width, int height, int samples) {
    resources = device.resources();
    try {
      sceneColour =
          resources.texture(
              TextureSpec.of(PassSetup.COLOUR_FORMAT, width, height).asTarget(samples));
      sceneDepth =
          resources.texture(
              TextureSpec.of(PassSetup.DEPTH_FORMAT, width, height).asTarget(samples));
      scene = new Target(0, sceneDepth, sceneColour);
      overScene = new Target(0, sceneDepth, sceneColour).continuing();
      distances = resources.texture(TextureSpec.of(DistancePass.FORMAT, width, height).asTarget(1));
      distancesTarget = new Target(0, null, distances);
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
