package fulmar.render.internal.pass.lights;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;

import fulmar.assets.cars.internal.Cars;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.LightList;
import fulmar.render.frame.WeatherParameters;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.LampInputs;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws lamps: their posts, their points of light, their streaks on wet ground, and the halos,
 * shafts and glow that they make in the air; and the cars. What they light is {@code
 * lamplight.glsl}'s job.
 */
public final class LightPass implements Pass {
  private static final int QUADS_IN_A_SHAFT = 5;

  private final LampInputs lamps;
  private final @Nullable Posts posts;
  private final @Nullable Traffic traffic;
  private final Buffer quads;
  private final Pipeline sprites;
  private final Pipeline streaks;
  private final Pipeline halos;
  private final Pipeline shafts;
  private final Pipeline glow;

  /** Makes the pipelines, and the traffic if there is a landscape. */
  public LightPass(PassSetup setup) {
    lamps = setup.shared().lamps();
    posts = lamps.posts().isEmpty() ? null : new Posts(setup, lamps.posts());
    Landscape landscape = setup.scenery().landscape();
    Cars cars = landscape == null ? null : new Cars(landscape.roads(), landscape.terrain());
    traffic = cars == null || cars.all().isEmpty() ? null : new Traffic(setup, cars);
    int most =
        Math.max(
            lamps.mostSprites(),
            Math.max(traffic == null ? 0 : traffic.quads(), QUADS_IN_A_SHAFT * LightList.CAPACITY));
    var corners = new int[] {0, 1, 2, 2, 1, 3};
    quads =
        setup
            .resources()
            .buffer(
                VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
                IntStream.range(0, 6 * most).map(i -> i / 6 * 4 + corners[i % 6]).toArray());

    sprites = blended(setup, "lamp.vert.glsl", "sprite.frag.glsl").build();
    Bindings distances = setup.shared().distances().bindings(more -> more);
    streaks = overScene(setup, distances, "streak.vert.glsl", "streak.frag.glsl").build();
    glow = overScene(setup, distances, "fullscreen.vert.glsl", "glow.frag.glsl").build();
    halos =
        overScene(setup, distances, "halo.vert.glsl", "air.frag.glsl")
            .define("STEPS", 5)
            .define("BRIGHTEST", 2f)
            .build();
    shafts =
        overScene(setup, distances, "shaft.vert.glsl", "air.frag.glsl")
            .define("SHAFT", 1)
            .define("STEPS", 8)
            .define("BRIGHTEST", 0.8f)
            .build();
  }

  static PipelineBuilder blended(PassSetup setup, String vertex, String fragment) {
    return setup
        .scenePipeline(LightPass.class, vertex, fragment)
        .twoSided()
        .depth(true, false)
        .blend(Blend.PREMULTIPLIED);
  }

  private static PipelineBuilder overScene(
      PassSetup setup, Bindings distances, String vertex, String fragment) {
    return setup
        .scenePipeline(LightPass.class, vertex, fragment)
        .bindings(distances)
        .twoSided()
        .depth(false, false)
        .blend(Blend.ADD);
  }

  @Override
  public String name() {
    return "lights";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    if (posts != null) {
      posts.prepare(frame);
    }
    if (traffic != null) {
      traffic.prepare(frame);
    }
  }

  @Override
  public void drawShadow(FrameState frame, int cascade, Commands commands) {
    if (posts != null) {
      posts.draw(1 + cascade, commands);
    }
    if (traffic != null) {
      traffic.draw(1 + cascade, commands);
    }
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    if (posts != null) {
      posts.draw(0, commands);
    }
    if (traffic != null) {
      traffic.draw(0, commands);
    }
  }

  @Override
  public void drawTransparent(FrameState frame, Commands commands) {
    draw(sprites, lamps.sprites(), commands);
    if (traffic != null && lamps.dusk().progress() > 0) {
      traffic.drawLamps(quads, commands);
    }
  }

  @Override
  public boolean readsScene(FrameState frame) {
    return lamps.dusk().power() > 0 && lamps.sprites() > 0;
  }

  @Override
  public void drawOverScene(FrameState frame, Commands commands) {
    if (!readsScene(frame)) {
      return;
    }
    WeatherParameters weather = frame.data().weather;
    boolean thick = weather.fog + weather.rain + weather.snow > 0;
    if (weather.wetness > 0) {
      draw(streaks, lamps.fixedSprites(), commands);
    }
    if (lamps.fixedSprites() > 0) {
      commands.bind(glow);
      commands.draw(3, 1, 0, 0);
    }
    if (thick) {
      draw(halos, lamps.sprites(), commands);
    }
    if (thick ? lamps.hasShafts() : lamps.hasBeams()) {
      draw(shafts, QUADS_IN_A_SHAFT * (lamps.sprites() - lamps.fixedSprites()), commands);
    }
  }

  private void draw(Pipeline pipeline, int count, Commands commands) {
    if (count > 0) {
      commands.bind(pipeline);
      commands.indices(quads);
      commands.drawIndexed(6 * count, 1, 0, 0, 0);
    }
  }
}
