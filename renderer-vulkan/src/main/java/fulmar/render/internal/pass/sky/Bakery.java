package fulmar.render.internal.pass.sky;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;

/** The sky's textures that never change, computed before play. */
final class Bakery {
  /** The side of a work group in the shaders that fill textures. */
  static final int GROUP = 8;

  final Texture transmittance;
  final Texture multipleScattering;
  final Texture moon;
  final Texture galaxy;

  Bakery(PassSetup setup) {
    Resources resources = setup.resources();
    Sampler linear = resources.sampler(Sampler.Kind.TABLE);
    int side = 64 << Math.min(setup.quality().level(), 2);
    transmittance = table(resources, 256, 64);
    multipleScattering = table(resources, 96, 16);
    galaxy = table(resources, 4 * side, side / 2);
    moon =
        resources.texture(
            TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, side, side).withMips().asStorage());
    try (Resources brief = setup.device().resources()) {
      bake(brief, "transmittance.comp.glsl", brief.bindings(), transmittance);
      bake(
          brief,
          "multiple_scattering.comp.glsl",
          brief.bindings().sampled(transmittance, linear),
          multipleScattering);
      bake(brief, "billows.comp.glsl", brief.bindings(), setup.shared().sky().hazeTable());
      bake(brief, "galaxy.comp.glsl", brief.bindings(), galaxy);
      bake(brief, "moon.comp.glsl", brief.bindings(), moon);
    }
    moon.generateMips();
  }

  /** Runs the bound pipeline once for each of a texture's texels. */
  static void cover(Texture texture, Commands commands) {
    commands.dispatch(texture.spec().width() / GROUP, texture.spec().height() / GROUP, 1);
  }

  private static Texture table(Resources resources, int width, int height) {
    return resources.texture(TextureSpec.of(PassSetup.COLOUR_FORMAT, width, height).asStorage());
  }

  private static void bake(
      Resources resources, String shader, Bindings.Builder inputs, Texture texture) {
    Pipeline pipeline =
        resources.compute(Bakery.class, shader).bindings(inputs.image(texture).build()).build();
    resources
        .device()
        .run(
            commands -> {
              commands.use(texture, Use.COMPUTE_WRITE);
              commands.bind(pipeline);
              cover(texture, commands);
              commands.use(texture, Use.SHADER_READ);
            });
  }
}
