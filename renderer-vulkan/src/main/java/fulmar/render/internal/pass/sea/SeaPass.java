package fulmar.render.internal.pass.sea;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.ground.GroundMaps;
import org.jspecify.annotations.Nullable;

/**
 * Draws the sea. Its depth goes in with the opaque scene, after the terrain over which it thins;
 * its colour follows once that scene can be mirrored in it.
 */
public final class SeaPass implements Pass {
  private final SeaState state;
  private final Disc disc;
  private final WakeMap wakes;
  private final Mirror mirror;
  private final Sampler filtered;
  private final Bindings inputs;
  private final Pipeline depth;
  private final Pipeline colour;

  /** Creates the pass for a landscape's sea, over the bed that the maps show. */
  public SeaPass(PassSetup setup, GroundMaps maps, Landscape landscape) {
    Resources resources = setup.resources();
    state = new SeaState(resources, maps, landscape.waves());
    disc = new Disc(resources, setup.quality());
    wakes = new WakeMap(setup);
    mirror = new Mirror(setup, state, landscape.terrain());
    filtered = resources.sampler(Sampler.Kind.TABLE);
    inputs =
        state
            .bindings(resources)
            .sampled(SeaTextures.create(resources), setup.surfaceSampler(Sampler.Kind.REPEAT))
            .sampled(wakes.texture(), filtered)
            .sampled(mirror.colour(), filtered)
            .sampled(mirror.sway(), filtered)
            .build();
    depth = pipeline(setup, null).bindings(state.bindings(resources).build()).build();
    colour =
        pipeline(setup, "sea.frag.glsl")
            .bindings(inputs)
            .define("SEA_FLOOR", Terrain.SEA_FLOOR)
            .define("MAP_SIZE", (float) SeaTextures.SIZE)
            .define("TEXEL_DEVIATIONS", SeaTextures.DEVIATIONS)
            .depth(true, false)
            .blend(Blend.ALPHA)
            .build();
  }

  private PipelineBuilder pipeline(PassSetup setup, @Nullable String fragment) {
    PipelineBuilder pipeline = setup.scenePipeline(SeaPass.class, "sea.vert.glsl", fragment);
    return Disc.input(state.define(pipeline)).define("CHOP", Waves.CHOP);
  }

  @Override
  public String name() {
    return "sea";
  }

  @Override
  public void resize(Resources canvases, int width, int height) {
    wakes.resize(canvases, width, height);
    mirror.resize(canvases, width, height);
    inputs.replace(state.nextBinding() + 1, wakes.texture(), filtered);
    inputs.replace(state.nextBinding() + 2, mirror.colour(), filtered);
    inputs.replace(state.nextBinding() + 3, mirror.sway(), filtered);
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    state.write(frame.data());
    disc.choose(frame, state.heave(frame.data()));
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    commands.bind(depth);
    disc.draw(commands);
  }

  @Override
  public void afterScene(FrameState frame, Commands commands) {
    wakes.draw(frame.data().wakes, commands);
    mirror.draw(frame, commands);
  }

  @Override
  public void drawWater(FrameState frame, Commands commands) {
    commands.bind(colour);
    disc.draw(commands);
  }

  @Override
  public void count(Tally tally) {
    // Once for its depth, and once for its colour.
    tally.addTriangles(2 * disc.triangles());
  }
}
