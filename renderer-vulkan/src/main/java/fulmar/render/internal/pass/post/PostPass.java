package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import fulmar.render.frame.PostParameters;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;

/**
 * Scales the scene, adds its bloom, grades and dithers it, and lays the UI over it, in one draw.
 */
public final class PostPass {
  private final Sampler linear;
  private final Bindings inputs;
  private final Pipeline plain;
  private final Pipeline scaling;
  private Texture scene;
  private Texture ui;

  /** Prepares to draw to pictures of a {@code VK_FORMAT}, once {@link #readFrom} is called. */
  public PostPass(PassSetup setup, Texture ui, int format) {
    this.scene = ui;
    this.ui = ui;
    linear = setup.resources().sampler(Sampler.Kind.TABLE);
    inputs =
        setup
            .resources()
            .bindings()
            .sampled(ui, linear)
            .sampled(ui, linear)
            .sampled(ui, linear)
            .build();
    plain = pipeline(setup, format, false);
    scaling = setup.scenery().uiOnly() ? plain : pipeline(setup, format, true);
  }

  private Pipeline pipeline(PassSetup setup, int format, boolean scaled) {
    boolean encodes = format == VK_FORMAT_B8G8R8A8_SRGB || format == VK_FORMAT_R8G8B8A8_SRGB;
    return setup
        .pipeline(PostPass.class, "fullscreen.vert.glsl", "post.frag.glsl")
        .targets(1, VK_FORMAT_UNDEFINED, format)
        .bindings(inputs)
        .define("TARGET_ENCODES", encodes)
        .define("UI_ONLY", setup.scenery().uiOnly())
        .define("SCALED", scaled)
        .build();
  }

  /** Draws from other textures from now on. The GPU must be idle. */
  public void readFrom(Texture newScene, Texture glow, Texture newUi) {
    scene = newScene;
    ui = newUi;
    inputs.replace(0, scene, linear);
    inputs.replace(1, glow, linear);
    inputs.replace(2, ui, linear);
  }

  /**
   * Draws the finished picture.
   *
   * @param glow what {@link BloomPass#draw} returned
   * @param graded false to show the scene's light as it is, clipped at white
   */
  public void draw(
      PostParameters post, float glow, boolean graded, Target picture, Commands commands) {
    commands.use(ui, Use.SHADER_READ);
    commands.begin(picture);
    TextureSpec size = scene.spec();
    boolean same = size.width() == picture.width() && size.height() == picture.height();
    commands.bind(same ? plain : scaling);
    commands.push(
        commands
            .constants()
            .putFloat((float) size.width() / picture.width())
            .putFloat((float) size.height() / picture.height())
            .putFloat(post.greyscale)
            .putFloat(post.fade)
            .putFloat(glow)
            .putInt(graded ? 1 : 0));
    commands.draw(3, 1, 0, 0);
    commands.end();
  }
}
