package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.frame.PostParameters;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;

/** Resolves, tone-maps and dithers the scene and lays the UI over it, all in one draw. */
public final class PostPass {
  private final Sampler nearest;
  private final Bindings inputs;
  private final Pipeline pipeline;
  private Texture scene;
  private Texture ui;

  /** Prepares to draw from these two textures to pictures of a {@code VK_FORMAT}. */
  public PostPass(PassSetup setup, Texture scene, Texture ui, int format) {
    this.scene = scene;
    this.ui = ui;
    nearest = setup.resources().sampler(Sampler.Kind.NEAREST);
    inputs = setup.resources().bindings().sampled(scene, nearest).sampled(ui, nearest).build();
    boolean encodes = format == VK_FORMAT_B8G8R8A8_SRGB || format == VK_FORMAT_R8G8B8A8_SRGB;
    pipeline =
        setup
            .pipeline(PostPass.class, "fullscreen.vert.glsl", "post.frag.glsl")
            .targets(1, VK_FORMAT_UNDEFINED, format)
            .bindings(inputs)
            .define("TARGET_ENCODES", encodes)
            .define("UI_ONLY", setup.scenery().uiOnly())
            .build();
  }

  /** Draws from other textures from now on. The GPU must be idle. */
  public void readFrom(Texture newScene, Texture newUi) {
    scene = newScene;
    ui = newUi;
    inputs.replace(0, scene, nearest);
    inputs.replace(1, ui, nearest);
  }

  /** Draws the finished picture. */
  public void draw(PostParameters post, Target picture, Commands commands) {
    commands.use(scene, Use.SHADER_READ);
    commands.use(ui, Use.SHADER_READ);
    commands.begin(picture);
    commands.bind(pipeline);
    commands.push(commands.constants().putFloat(post.greyscale).putFloat(post.fade));
    commands.draw(3, 1, 0, 0);
    commands.end();
  }
}
