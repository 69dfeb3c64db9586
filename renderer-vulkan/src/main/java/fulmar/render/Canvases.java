package fulmar.render;

import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.post.DistancePass;
import fulmar.render.internal.pass.post.UiPass;

/** The textures that have the scene's size, and the UI's, which has the picture's. */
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
  private final float scale;
  private boolean closed;

  /** The scene's sides are the picture's times a scale, as far as the device allows. */
  Canvases(Device device, int pictureWidth, int pictureHeight, float scale, int samples) {
    this.scale = scale;
    int longest = device.limits().textureSize();
    float allowed = Math.min(scale, (float) longest / Math.max(pictureWidth, pictureHeight));
    int width = Math.clamp(Math.round(pictureWidth * allowed), 1, longest);
    int height = Math.clamp(Math.round(pictureHeight * allowed), 1, longest);
    resources = device.resources();
    try {
      sceneColour = resources.texture(spec(PassSetup.COLOUR_FORMAT, width, height, samples));
      sceneDepth = resources.texture(spec(PassSetup.DEPTH_FORMAT, width, height, samples));
      scene = new Target(0, sceneDepth, sceneColour);
      overScene = new Target(0, sceneDepth, sceneColour).continuing();
      distances = resources.texture(spec(DistancePass.FORMAT, width, height, 1));
      distancesTarget = DistancePass.target(distances);
      uiColour = resources.texture(spec(UiPass.FORMAT, pictureWidth, pictureHeight, 1));
      ui = new Target(0, null, uiColour);
    } catch (RuntimeException e) {
      resources.close();
      throw e;
    }
  }

  private static TextureSpec spec(int format, int width, int height, int samples) {
    return TextureSpec.of(format, width, height).asTarget(samples);
  }

  boolean fit(Target picture, float wanted) {
    return !closed
        && picture.width() == ui.width()
        && picture.height() == ui.height()
        && wanted == scale;
  }

  @Override
  public void close() {
    closed = true;
    resources.close();
  }
}
