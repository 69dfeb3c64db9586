package fulmar.render.internal.pass.cloud;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import fulmar.render.frame.WeatherParameters;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.SceneDistances;
import java.util.List;

/** Draws cirrus, marches the lower clouds, keeps their atlas up to date, and draws lightning. */
public final class CloudPass implements Pass {
  /** The side of a work group in the atlas's shaders. */
  private static final int GROUP = 8;

  /** By quality level: the most rows of rays, and the fewest pixels from one ray to the next. */
  private static final int[] MOST_ROWS = {240, 400, 720, 1080};

  private static final int[] LEAST_SPACING = {2, 2, 1, 1};

  /** What the rays found: light and opacity, and where along each ray the cloud lies. */
  private record Rays(Texture light, Texture spans, Target target) {
    static Rays of(Resources resources, int width, int height) {
      TextureSpec spec = TextureSpec.of(PassSetup.COLOUR_FORMAT, width, height).asTarget(1);
      Texture light = resources.texture(spec);
      Texture spans = resources.texture(spec);
      return new Rays(light, spans, new Target(0, null, light, spans));
    }
  }

  private final Layer layer = new Layer();
  private final int level;
  private final int samples;
  private final Buffer layerData;
  private final Texture atlas;
  private final Sampler linear;
  private final Bindings veilInputs;
  private final Bindings blendInputs;
  private final Pipeline shadow;
  private final Pipeline panorama;
  private final Pipeline cirrus;
  private final Pipeline march;
  private final Pipeline veil;
  private final Pipeline blend;
  private final Bolts bolts;
  private Rays rays;
  private int spacing = 1;

  /** Grows the patterns, or reads them from the cache. */
  public CloudPass(PassSetup setup) {
    Resources resources = setup.resources();
    SceneDistances distances = setup.shared().distances();
    var textures = new CloudTextures(setup);
    level = setup.quality().level();
    samples = setup.samples();
    atlas = setup.shared().clouds().atlas();
    layerData =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Bindings.UNREAD_BYTES + Layer.BYTES);
    linear = resources.sampler(Sampler.Kind.TABLE);
    rays = Rays.of(resources, 1, 1);

    Bindings atlasInputs =
        textures.bindField(resources.bindings().image(atlas).uniform(layerData)).build();
    veilInputs = bindRays(resources.bindings().image(atlas)).build();
    blendInputs = distances.bindings(this::bindRays);
    shadow =
        setup.computePipeline(CloudPass.class, "shadow.comp.glsl").bindings(atlasInputs).build();
    panorama =
        setup.computePipeline(CloudPass.class, "panorama.comp.glsl").bindings(atlasInputs).build();
    veil = setup.computePipeline(CloudPass.class, "veil.comp.glsl").bindings(veilInputs).build();
    march =
        setup
            .pipeline(CloudPass.class, "fullscreen.vert.glsl", "march.frag.glsl")
            .targets(1, VK_FORMAT_UNDEFINED, PassSetup.COLOUR_FORMAT, PassSetup.COLOUR_FORMAT)
            .bindings(distances.bindings(set -> textures.bindField(set.uniform(layerData))))
            .build();
    Sampler slanting = setup.surfaceSampler(Sampler.Kind.REPEAT);
    cirrus =
        blended(setup, "fullscreen.vert.glsl", "cirrus.frag.glsl")
            .bindings(
                resources
                    .bindings()
                    .sampled(textures.cirrus(), slanting)
                    .uniform(layerData)
                    .build())
            .build();
    blend = blended(setup, "blend.vert.glsl", "blend.frag.glsl").bindings(blendInputs).build();
    bolts = new Bolts(setup);
  }

  private static PipelineBuilder blended(PassSetup setup, String vertex, String fragment) {
    return setup
        .scenePipeline(CloudPass.class, vertex, fragment)
        .depth(true, false)
        .blend(Blend.PREMULTIPLIED);
  }

  private Bindings.Builder bindRays(Bindings.Builder set) {
    return set.sampled(rays.light(), linear).sampled(rays.spans(), linear);
  }

  @Override
  public String name() {
    return "clouds";
  }

  @Override
  public void resize(Resources canvases, int width, int height) {
    spacing = Math.max(LEAST_SPACING[level], Math.ceilDiv(height, MOST_ROWS[level]));
    rays = Rays.of(canvases, Math.ceilDiv(width, spacing), Math.ceilDiv(height, spacing));
    for (Bindings set : List.of(veilInputs, blendInputs)) {
      set.replace(1, rays.light(), linear);
      set.replace(2, rays.spans(), linear);
    }
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    layer.write(frame.data(), layerData.data().position(Bindings.UNREAD_BYTES));
    if (cloudy(frame)) {
      int groups = atlas.spec().width() / GROUP;
      fillAtlas(commands, shadow, groups, groups);
      fillAtlas(commands, panorama, groups / 4, groups / 4);
      commands.use(atlas, Use.SHADER_READ);
    }
  }

  @Override
  public void drawTransparent(FrameState frame, Commands commands) {
    if (frame.data().weather.cirrus > 0) {
      commands.bind(cirrus);
      commands.draw(3, 1, 0, 0);
    }
  }

  @Override
  public boolean readsScene(FrameState frame) {
    return cloudy(frame);
  }

  @Override
  public void afterScene(FrameState frame, Commands commands) {
    if (!cloudy(frame)) {
      return;
    }
    commands.begin(rays.target());
    commands.bind(march);
    commands.push(commands.constants().putInt(spacing));
    commands.draw(3, 1, 0, 0);
    commands.end();
    commands.use(rays.light(), Use.SHADER_READ);
    commands.use(rays.spans(), Use.SHADER_READ);
    int groups = atlas.spec().width() / GROUP;
    fillAtlas(commands, veil, groups - groups / 4, groups / 4);
    commands.use(atlas, Use.SHADER_READ);
  }

  @Override
  public void drawOverScene(FrameState frame, Commands commands) {
    if (cloudy(frame)) {
      commands.bind(blend);
      commands.push(commands.constants().putInt(spacing));
      commands.draw(3, samples > 1 ? 2 : 1, 0, 0);
    }
    WeatherParameters weather = frame.data().weather;
    if (weather.flash > 0) {
      bolts.draw(weather.strokeSeed, commands);
    }
  }

  private void fillAtlas(Commands commands, Pipeline part, int columns, int rows) {
    commands.use(atlas, Use.COMPUTE_WRITE);
    commands.bind(part);
    commands.dispatch(columns, rows, 1);
  }

  /** Otherwise the atlas is stale, and {@code cloud_shadow.glsl} does not read it. */
  private static boolean cloudy(FrameState frame) {
    return frame.data().weather.cloudCover > 0;
  }
}
