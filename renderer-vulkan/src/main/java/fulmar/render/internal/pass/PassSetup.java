package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Device;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import org.jspecify.annotations.Nullable;

/**
 * What a pass is made from. Pipelines started here have the shared set 0 of {@code view.glsl} and
 * {@code lighting.glsl}, and the macros {@code SAMPLES}, {@code QUALITY} (0 for low to 3 for
 * ultra), {@code SHADOW_CASCADES} and {@code SHADOW_TAPS}. Shaders lie beside the owner's class.
 *
 * @param resources makes things that live as long as the pass
 * @param samples the scene's samples per pixel
 */
public record PassSetup(
    Resources resources, Scenery scenery, Quality quality, int samples, SharedInputs shared) {
  /** The format of the scene's colour: linear, and already exposed. */
  public static final int COLOUR_FORMAT = VK_FORMAT_R16G16B16A16_SFLOAT;

  /** The format of the scene's depth, which is 1 at the near plane and 0 at infinity. */
  public static final int DEPTH_FORMAT = VK_FORMAT_D32_SFLOAT_S8_UINT;

  /** Returns the device, for one-shot commands and short-lived resources. */
  public Device device() {
    return resources.device();
  }

  /** Starts a pipeline that draws to the scene. With no fragment shader it writes no colour. */
  public PipelineBuilder scenePipeline(Class<?> owner, String vertex, @Nullable String fragment) {
    return pipeline(owner, vertex, fragment).targets(samples, DEPTH_FORMAT, COLOUR_FORMAT);
  }

  /**
   * Starts a pipeline that casts shadows, with {@code SHADOW_CASTER} defined. Its view is the
   * cascade's, so the scene's vertex shader can serve. Only cut-outs need a fragment shader.
   */
  public PipelineBuilder shadowPipeline(Class<?> owner, String vertex, @Nullable String fragment) {
    return pipeline(owner, vertex, fragment)
        .targets(1, ShadowInputs.FORMAT)
        .define("SHADOW_CASTER", 1)
        .depthBias(0, -1.5f);
  }

  /** Starts a graphics pipeline whose targets are still to be given. */
  public PipelineBuilder pipeline(Class<?> owner, String vertex, @Nullable String fragment) {
    return share(resources.graphics(owner, vertex, fragment));
  }

  /** Starts a compute pipeline. Its view is the eye's. */
  public PipelineBuilder computePipeline(Class<?> owner, String shader) {
    return share(resources.compute(owner, shader));
  }

  /** Returns a trilinear sampler with the anisotropy of this quality. */
  public Sampler surfaceSampler(Sampler.Kind kind) {
    return resources.sampler(kind, quality.anisotropy());
  }

  private PipelineBuilder share(PipelineBuilder builder) {
    return shared
        .offerTo(builder)
        .define("SAMPLES", samples)
        .define("QUALITY", quality.level())
        .define("SHADOW_CASCADES", quality.shadowCascades())
        .define("SHADOW_TAPS", quality.shadowTaps());
  }
}
