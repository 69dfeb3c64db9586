package fulmar.render.internal.pass.sea;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import fulmar.assets.terrain.Terrain;
import fulmar.render.internal.device.Bindings;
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
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.SceneDistances;

/**
 * A small picture of what the sea mirrors besides the sky. It is made from the scene that has just
 * been drawn, so nothing is drawn twice.
 */
final class Mirror {
  private static final int COLOUR = PassSetup.COLOUR_FORMAT;
  private static final int SWAY = VK_FORMAT_R16G16_SFLOAT;
  private static final int RANGE = VK_FORMAT_R32G32_SFLOAT;
  private static final int MOST_ROWS_AT_HIGH = 540;
  private static final int GROUP = 8;

  /** The weight of a texel that is wholly covered. A small share of it is still a half float. */
  private static final float SWAY_WEIGHT = 16;

  /** The radians between the taps of the last blur. The first has them a texel or so apart. */
  private static final float WIDEST_STRIDE = 0.036f;

  /** A mirror's colour and sway, and the set that reads them. */
  private record Sheet(Texture colour, Texture sway, Target target, Bindings inputs) {
    void end(Commands commands) {
      commands.end();
      commands.use(colour, Use.SHADER_READ);
      commands.use(sway, Use.SHADER_READ);
    }
  }

  /** All that has the picture's size. */
  private final class Sized {
    final Texture copy;
    final Texture ranges;
    final Target copyTarget;
    final Buffer nearest;
    final Bindings scatterInputs;
    final Bindings resolveInputs;
    final Sheet first;
    final Sheet second;
    final Target streakTarget;

    Sized(Resources resources, int width, int height) {
      copy = resources.texture(TextureSpec.of(COLOUR, width, height).asTarget(1));
      ranges = resources.texture(TextureSpec.of(RANGE, width, height).asTarget(1));
      copyTarget = new Target(0, null, copy, ranges);
      nearest = resources.buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, 4L * width * height);
      scatterInputs =
          state.bindings(resources).sampled(ranges, unfiltered).storage(nearest).build();
      resolveInputs = state.bindings(resources).sampled(copy, filtered).storage(nearest).build();
      first = sheet(resources, width, height);
      second = sheet(resources, width, height);
      streakTarget = new Target(0, null, second.colour, second.sway).continuing();
    }

    private Sheet sheet(Resources resources, int width, int height) {
      Texture colour = resources.texture(TextureSpec.of(COLOUR, width, height).asTarget(1));
      Texture sway = resources.texture(TextureSpec.of(SWAY, width, height).asTarget(1));
      Bindings inputs =
          state.bindings(resources).sampled(colour, filtered).sampled(sway, filtered).build();
      return new Sheet(colour, sway, new Target(0, null, colour, sway), inputs);
    }
  }

  private final SeaState state;
  private final SceneDistances distances;
  private final Sampler filtered;
  private final Sampler unfiltered;
  private final float mostRows;
  private final Bindings sceneInputs;
  private final Pipeline copier;
  private final Pipeline scatter;
  private final Pipeline resolve;
  private final Pipeline blur;
  private final Streaks streaks;
  private Sized sized;

  Mirror(PassSetup setup, SeaState state, Terrain terrain) {
    this.state = state;
    Resources resources = setup.resources();
    distances = setup.shared().distances();
    filtered = resources.sampler(Sampler.Kind.TABLE);
    unfiltered = resources.sampler(Sampler.Kind.NEAREST);
    mostRows = MOST_ROWS_AT_HIGH * setup.quality().detail();
    sized = new Sized(resources, 1, 1);
    sceneInputs = distances.bindings(set -> set.sampled(distances.colour(), unfiltered));
    copier = fullscreen(setup, "mirror_copy.frag.glsl", RANGE).bindings(sceneInputs).build();
    scatter =
        state
            .define(setup.computePipeline(Mirror.class, "mirror_scatter.comp.glsl"))
            .bindings(sized.scatterInputs)
            .build();
    resolve =
        fullscreen(setup, "mirror.frag.glsl", SWAY)
            .define("LAND_TOP", (float) Math.max(terrain.highest(), 1))
            .bindings(sized.resolveInputs)
            .build();
    blur = fullscreen(setup, "mirror_blur.frag.glsl", SWAY).bindings(sized.first.inputs).build();
    streaks =
        new Streaks(
            setup,
            pipeline(setup, "streak.vert.glsl", "streak.frag.glsl", SWAY)
                .bindings(sized.resolveInputs));
  }

  private PipelineBuilder fullscreen(PassSetup setup, String shader, int secondFormat) {
    return pipeline(setup, "fullscreen.vert.glsl", shader, secondFormat);
  }

  private PipelineBuilder pipeline(
      PassSetup setup, String vertex, String fragment, int secondFormat) {
    return state
        .define(setup.pipeline(Mirror.class, vertex, fragment))
        .define("SWAY_WEIGHT", SWAY_WEIGHT)
        .targets(1, VK_FORMAT_UNDEFINED, COLOUR, secondFormat);
  }

  void resize(Resources canvases, int width, int height) {
    int shrink = Math.max((int) Math.ceil(height / mostRows), 2);
    sized = new Sized(canvases, Math.ceilDiv(width, shrink), Math.ceilDiv(height, shrink));
    sceneInputs.replace(1, distances.colour(), unfiltered);
  }

  /** Returns the {@code colour} of {@code mirror.frag.glsl}, blurred. */
  Texture colour() {
    return sized.second.colour;
  }

  /** Returns its {@code sway}. */
  Texture sway() {
    return sized.second.sway;
  }

  /** Draws both, and leaves them ready to sample. */
  void draw(FrameState frame, Commands commands) {
    commands.use(distances.colour(), Use.SHADER_READ);
    commands.begin(sized.copyTarget);
    cover(copier, sceneInputs, commands);
    commands.end();
    commands.use(sized.copy, Use.SHADER_READ);
    commands.use(sized.ranges, Use.SHADER_READ);

    int width = sized.copyTarget.width();
    int height = sized.copyTarget.height();
    commands.fill(sized.nearest, -1);
    commands.use(sized.nearest, Use.COMPUTE_WRITE);
    commands.bind(scatter);
    commands.bind(sized.scatterInputs);
    commands.dispatch(Math.ceilDiv(width, GROUP), Math.ceilDiv(height, GROUP), 1);
    commands.use(sized.nearest, Use.SHADER_READ);

    commands.begin(sized.first.target);
    cover(resolve, sized.resolveInputs, commands);
    sized.first.end(commands);

    float widest = WIDEST_STRIDE;
    float finest = Math.min(1.2f * frame.eye(0).pixelSize() * frame.height() / height, widest);
    blur(sized.first, sized.second, finest, commands);
    blur(sized.second, sized.first, (float) Math.sqrt(finest * widest), commands);
    blur(sized.first, sized.second, widest, commands);
    if (streaks.shown()) {
      commands.begin(sized.streakTarget);
      streaks.draw(sized.resolveInputs, commands);
      sized.second.end(commands);
    }
  }

  private void blur(Sheet from, Sheet to, float stride, Commands commands) {
    commands.begin(to.target);
    commands.bind(blur);
    commands.bind(from.inputs);
    commands.push(commands.constants().putFloat(stride));
    commands.draw(3, 1, 0, 0);
    to.end(commands);
  }

  private static void cover(Pipeline pipeline, Bindings inputs, Commands commands) {
    commands.bind(pipeline);
    commands.bind(inputs);
    commands.draw(3, 1, 0, 0);
  }
}
