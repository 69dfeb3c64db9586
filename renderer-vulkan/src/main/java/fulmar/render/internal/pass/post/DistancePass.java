package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;

/** Turns the scene's depth samples into the texture of {@code distances.glsl}. */
public final class DistancePass {
  /** The format of the distances. */
  public static final int FORMAT = VK_FORMAT_R32G32_SFLOAT;

  /** As in {@code distances.glsl}. */
  private static final float SKY_DISTANCE = 1e7f;

  private final Sampler nearest;
  private final Bindings inputs;
  private final Pipeline pipeline;
  private Texture depth;

  /** Prepares to read this depth. */
  public DistancePass(PassSetup setup, Texture depth) {
    this.depth = depth;
    nearest = setup.resources().sampler(Sampler.Kind.NEAREST);
    inputs = setup.resources().bindings().sampled(depth, nearest).build();
    pipeline =
        setup
            .pipeline(DistancePass.class, "fullscreen.vert.glsl", "distances.frag.glsl")
            .targets(1, VK_FORMAT_UNDEFINED, FORMAT)
            .bindings(inputs)
            .build();
  }

  /** Returns the target for a texture of distances. */
  public static Target target(Texture distances) {
    return new Target(0, null, distances).clearTo(0, SKY_DISTANCE, SKY_DISTANCE, 0, 0);
  }

  /** Reads another texture from now on. The GPU must be idle. */
  public void readFrom(Texture newDepth) {
    depth = newDepth;
    inputs.replace(0, depth, nearest);
  }

  /** Draws the distances, and leaves them ready to sample. Unless shown, all is sky. */
  public void draw(Target target, Texture distances, boolean shown, Commands commands) {
    commands.use(depth, Use.SHADER_READ);
    commands.begin(target);
    if (shown) {
      commands.bind(pipeline);
      commands.draw(3, 1, 0, 0);
    }
    commands.end();
    commands.use(distances, Use.SHADER_READ);
  }
}
