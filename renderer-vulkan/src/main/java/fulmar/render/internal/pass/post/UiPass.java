package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.UiQuads;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;

/** Draws the UI's quads, in one call, to a texture of their own: sRGB with premultiplied alpha. */
public final class UiPass {
  /** The format of the UI's texture. It is blended as it is stored, as browsers do. */
  public static final int FORMAT = VK_FORMAT_R8G8B8A8_UNORM;

  private static final int QUAD_BYTES = UiQuads.WORDS * Integer.BYTES;

  private final Buffer quads;
  private final Pipeline pipeline;

  /** Uploads the scenery's atlas. */
  public UiPass(PassSetup setup) {
    Resources resources = setup.resources();
    Image image = setup.scenery().uiAtlas();
    Texture atlas =
        resources.texture(
            TextureSpec.of(FORMAT, image.width(), image.height()), premultiplied(image));
    quads =
        resources.perFrameBuffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, UiQuads.CAPACITY * QUAD_BYTES);
    pipeline =
        setup
            .pipeline(UiPass.class, "ui.vert.glsl", "ui.frag.glsl")
            .define("SPRITE", UiQuads.SPRITE)
            .define("ARC", UiQuads.ARC)
            .define("OUTLINE", UiQuads.OUTLINE)
            .targets(1, VK_FORMAT_UNDEFINED, FORMAT)
            .bindings(
                resources.bindings().sampled(atlas, resources.sampler(Sampler.Kind.TABLE)).build())
            .perInstance(QUAD_BYTES)
            .attribute(VK_FORMAT_R32G32B32A32_SFLOAT, 0)
            .attribute(VK_FORMAT_R32G32B32A32_SFLOAT, 16)
            .attribute(VK_FORMAT_R32_SFLOAT, 32)
            .attribute(VK_FORMAT_R8G8B8A8_UNORM, 36)
            .attribute(VK_FORMAT_R32_SINT, 40)
            .strips()
            .twoSided()
            .blend(Blend.PREMULTIPLIED)
            .build();
  }

  /** Filtering straight alpha would bleed the colour of transparent texels into edges. */
  private static ByteBuffer premultiplied(Image image) {
    byte[] texels = image.rgba().clone();
    for (int i = 0; i < texels.length; i++) {
      if (i % 4 != 3) {
        texels[i] = (byte) (((texels[i] & 0xff) * (texels[i | 3] & 0xff) + 127) / 255);
      }
    }
    return ByteBuffer.wrap(texels);
  }

  /** Clears a target and draws the quads to it. */
  public void draw(UiQuads ui, Target target, Commands commands) {
    commands.begin(target);
    if (ui.count() > 0) {
      ui.copyTo(quads.data());
      commands.bind(pipeline);
      commands.vertices(0, quads);
      commands.draw(4, ui.count(), 0, 0);
    }
    commands.end();
  }
}
