package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Joins each pixel's samples into one, for the bloom and the last draw to read. */
public final class ResolvePass {
  private final Sampler nearest;
  private final Bindings inputs;
  private final Pipeline pipeline;
  private Texture scene;
  private @Nullable Texture light;
  private @Nullable Target target;

  /** Prepares to read textures like this one. */
  public ResolvePass(PassSetup setup, Texture scene) {
    this.scene = scene;
    nearest = setup.resources().sampler(Sampler.Kind.NEAREST);
    inputs = setup.resources().bindings().sampled(scene, nearest).build();
    pipeline =
        setup
            .pipeline(ResolvePass.class, "fullscreen.vert.glsl", "resolve.frag.glsl")
            .targets(1, VK_FORMAT_UNDEFINED, PassSetup.COLOUR_FORMAT)
            .bindings(inputs)
            .build();
  }

  /** Reads another texture from now on, and makes its own of that size. The GPU must be idle. */
  public void resize(Resources canvases, Texture newScene) {
    scene = newScene;
    inputs.replace(0, scene, nearest);
    TextureSpec size = scene.spec();
    light =
        canvases.texture(TextureSpec.of(size.format(), size.width(), size.height()).asTarget(1));
    target = new Target(0, null, light);
  }

  /** Returns each pixel's light, with the weight that filters should give it in alpha. */
  public Texture light() {
    return Objects.requireNonNull(light, "It has no size yet.");
  }

  /** Draws the light, and leaves it ready to sample. */
  public void draw(Commands commands) {
    commands.use(scene, Use.SHADER_READ);
    commands.begin(Objects.requireNonNull(target));
    commands.bind(pipeline);
    commands.draw(3, 1, 0, 0);
    commands.end();
    commands.use(light(), Use.SHADER_READ);
  }
}
