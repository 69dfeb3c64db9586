package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.UiQuads;
import fulmar.render.internal.device.Bindings;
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
import java.util.Arrays;
import java.util.List;

/**
 * Draws the UI's quads to a texture of their own: sRGB with premultiplied alpha. It takes one call,
 * and up to two more for each picture or large panel among them.
 */
public final class UiPass {
  /** The format of the UI's texture. It is blended as it is stored, as browsers do. */
  public static final int FORMAT = VK_FORMAT_R8G8B8A8_UNORM;

  private static final int QUAD_BYTES = UiQuads.WORDS * Integer.BYTES;

  /** Of the screen: a quad this large is not drawn by the shader that can draw paths. */
  private static final float LARGE_SHARE = 1 / 12f;

  private final Buffer quads;
  private final Pipeline plain;

  /** A software device runs its loops for every pixel, which makes a panel 3.5 times as slow. */
  private final Pipeline withPaths;

  /** The atlas, and then the pictures. */
  private final Bindings[] textures;

  /** Uploads the scenery's atlas and pictures. */
  public UiPass(PassSetup setup) {
    Resources resources = setup.resources();
    List<Image> pictures = setup.scenery().uiPictures();
    textures = new Bindings[1 + pictures.size()];
    textures[0] = upload(resources, setup.scenery().uiAtlas(), false);
    for (int i = 0; i < pictures.size(); i++) {
      // With no scene they are backdrops, which are seldom much reduced and must be quick to draw.
      textures[1 + i] = upload(resources, pictures.get(i), !setup.scenery().uiOnly());
    }
    quads =
        resources.perFrameBuffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, UiQuads.CAPACITY * QUAD_BYTES);
    plain = pipeline(setup, textures[0], false);
    withPaths = pipeline(setup, textures[0], true);
  }

  private static Pipeline pipeline(PassSetup setup, Bindings atlas, boolean paths) {
    return setup
        .pipeline(UiPass.class, "ui.vert.glsl", "ui.frag.glsl")
        .define("SPRITE", UiQuads.SPRITE)
        .define("ARC", UiQuads.ARC)
        .define("OUTLINE", UiQuads.OUTLINE)
        .define("BOX", UiQuads.BOX)
        .define("PATH", UiQuads.PATH)
        .define("WITH_PATHS", paths ? 1 : 0)
        .define("PATH_ROW", UiQuads.PATH_ROW)
        .define("PICTURE", UiQuads.PICTURE)
        .targets(1, VK_FORMAT_UNDEFINED, FORMAT)
        .bindings(atlas)
        .perInstance(QUAD_BYTES)
        .attribute(VK_FORMAT_R32G32B32A32_SFLOAT, 0)
        .attribute(VK_FORMAT_R32G32B32A32_SFLOAT, 16)
        .attribute(VK_FORMAT_R32_SFLOAT, 32)
        .attribute(VK_FORMAT_R8G8B8A8_UNORM, 36)
        .attribute(VK_FORMAT_R32_SINT, 40)
        .attribute(VK_FORMAT_R32_SFLOAT, 44)
        .strips()
        .twoSided()
        .blend(Blend.PREMULTIPLIED)
        .build();
  }

  private static Bindings upload(Resources resources, Image image, boolean mips) {
    TextureSpec spec = TextureSpec.of(FORMAT, image.width(), image.height());
    Texture texture =
        resources.texture(
            mips ? spec.withMips() : spec, 4, (row, out) -> premultiply(image, row, out));
    Sampler sampler = resources.sampler(mips ? Sampler.Kind.CLAMP : Sampler.Kind.TABLE);
    return resources.bindings().sampled(texture, sampler).build();
  }

  /** Filtering straight alpha would bleed the colour of transparent texels into edges. */
  private static void premultiply(Image image, int row, ByteBuffer out) {
    int bytes = 4 * image.width();
    byte[] texels = Arrays.copyOfRange(image.rgba(), row * bytes, (row + 1) * bytes);
    for (int at = 0; at < bytes; at += 4) {
      int alpha = texels[at + 3] & 0xff;
      for (int i = at; alpha < 255 && i < at + 3; i++) {
        texels[i] = (byte) (((texels[i] & 0xff) * alpha + 127) / 255);
      }
    }
    out.put(texels);
  }

  /** Clears a target and draws the quads to it, if they are shown. */
  public void draw(UiQuads ui, Target target, boolean shown, Commands commands) {
    commands.begin(target);
    if (shown && ui.count() > 0) {
      ui.copyTo(quads.data());
      for (int first = 0; first < ui.count(); ) {
        first = drawRun(ui, first, target, commands);
      }
    }
    commands.end();
  }

  /** Draws as many quads as one call can, and returns the next. A missing picture is left out. */
  private int drawRun(UiQuads ui, int first, Target target, Commands commands) {
    int picture = ui.pictureOf(first);
    float largeArea = LARGE_SHARE * target.width() * target.height();
    boolean paths = false;
    boolean large = false;
    int next = first;
    for (; next < ui.count() && ui.pictureOf(next) == picture; next++) {
      boolean isPath = ui.isPath(next);
      boolean isLarge = !isPath && ui.area(next) > largeArea;
      if ((isPath && large) || (isLarge && paths)) {
        break;
      }
      paths |= isPath;
      large |= isLarge;
    }
    if (1 + picture < textures.length) {
      commands.bind(paths ? withPaths : plain);
      commands.push(commands.constants().putFloat(target.width()).putFloat(target.height()));
      commands.vertices(0, quads);
      commands.bind(textures[1 + picture]);
      commands.draw(4, next - first, 0, first);
    }
    return next;
  }
}
