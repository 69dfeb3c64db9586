package fulmar.render.internal.pass.sky;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.SkyInputs;

/** Keeps the sky's tables up to date, and draws sky, sun, moon and stars behind everything. */
public final class SkyPass implements Pass {
  /** The side of a work group in the table shaders. */
  private static final int GROUP = 8;

  private static final int STARS = 5000;

  private final SkyInputs shared;
  private final Pipeline viewTables;
  private final Pipeline light;
  private final Pipeline sky;
  private final Pipeline stars;

  /** Computes the cloud's pattern, and the two tables that depend on the air alone. */
  public SkyPass(PassSetup setup) {
    shared = setup.shared().sky();
    Resources resources = setup.resources();
    Sampler linear = resources.sampler(Sampler.Kind.TABLE);
    Texture transmittance =
        resources.texture(TextureSpec.of(PassSetup.COLOUR_FORMAT, 256, 64).asStorage());
    Texture scattering =
        resources.texture(TextureSpec.of(PassSetup.COLOUR_FORMAT, 64, 16).asStorage());
    int side = setup.quality() == Quality.LOW ? 256 : 1024;
    Texture cirrus =
        resources.texture(
            TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, side, side).withMips().asStorage());
    try (Resources brief = setup.device().resources()) {
      bake(brief, "cirrus.comp.glsl", brief.bindings().image(cirrus), cirrus);
      cirrus.generateMips();
      bake(brief, "transmittance.comp.glsl", brief.bindings().image(transmittance), transmittance);
      bake(
          brief,
          "multiple_scattering.comp.glsl",
          brief.bindings().sampled(transmittance, linear).image(scattering),
          scattering);
    }
    viewTables =
        setup
            .computePipeline(SkyPass.class, "view_tables.comp.glsl")
            .bindings(
                resources
                    .bindings()
                    .sampled(transmittance, linear)
                    .sampled(scattering, linear)
                    .image(shared.skyTable())
                    .image(shared.hazeTable())
                    .build())
            .build();
    light =
        setup
            .computePipeline(SkyPass.class, "light.comp.glsl")
            .bindings(
                resources.bindings().sampled(transmittance, linear).storage(shared.light()).build())
            .build();
    sky =
        setup
            .scenePipeline(SkyPass.class, "fullscreen.vert.glsl", "sky.frag.glsl")
            .bindings(
                resources
                    .bindings()
                    .sampled(cirrus, setup.surfaceSampler(Sampler.Kind.REPEAT))
                    .build())
            .depth(true, false)
            .build();
    stars =
        setup
            .scenePipeline(SkyPass.class, "stars.vert.glsl", "stars.frag.glsl")
            .strips()
            .twoSided()
            .depth(true, false)
            .blend(Blend.ADD)
            .build();
  }

  private static void bake(
      Resources resources, String shader, Bindings.Builder bindings, Texture table) {
    Pipeline pipeline = resources.compute(SkyPass.class, shader).bindings(bindings.build()).build();
    resources.device().run(commands -> fill(commands, pipeline, table));
  }

  private static void fill(Commands commands, Pipeline pipeline, Texture table) {
    commands.use(table, Use.COMPUTE_WRITE);
    commands.bind(pipeline);
    commands.dispatch(table.spec().width() / GROUP, table.spec().height() / GROUP, 1);
    commands.use(table, Use.SHADER_READ);
  }

  @Override
  public String name() {
    return "sky";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    commands.use(shared.hazeTable(), Use.COMPUTE_WRITE);
    fill(commands, viewTables, shared.skyTable());
    commands.use(shared.hazeTable(), Use.SHADER_READ);

    commands.use(shared.light(), Use.COMPUTE_WRITE);
    commands.bind(light);
    commands.dispatch(1, 1, 1);
    commands.use(shared.light(), Use.SHADER_READ);
  }

  /** The sky comes first of what is blended, so that only the pixels that show it pay for it. */
  @Override
  public void drawTransparent(FrameState frame, Commands commands) {
    commands.bind(sky);
    commands.draw(3, 1, 0, 0);
    if (frame.daylight().night() > 0) {
      commands.bind(stars);
      commands.draw(4, STARS, 0, 0);
    }
  }
}
