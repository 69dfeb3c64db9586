package fulmar.render.internal.pass.particle;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import fulmar.render.frame.ParticleList;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.Tally;

/**
 * Draws all the particles, from the farthest to the nearest, in one draw. One compute shader lists
 * those in sight, and another puts them in order.
 */
public final class ParticlePass implements Pass {
  /**
   * The most particles at the lowest quality. Each level doubles it, up to a sort key's 15 bits.
   */
  private static final int SLOTS = 4096;

  private static final int GROUP = 64;

  private final Batches batches;
  private final Buffer inputs;
  private final Buffer listed;
  private final Buffer names;
  private final Buffer order;
  private final Buffer counts;
  private final Pipeline list;
  private final Pipeline sort;
  private final Pipeline draw;

  /** Creates the pass. */
  public ParticlePass(PassSetup setup) {
    Resources resources = setup.resources();
    int slots = SLOTS << setup.quality().level();
    batches = new Batches(slots);
    int storage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    inputs = resources.perFrameBuffer(storage, Batches.BYTES);
    listed =
        resources.buffer(
            storage | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT,
            Commands.COMMAND_BYTES + (long) slots * Integer.BYTES);
    names = resources.buffer(storage, (long) slots * Integer.BYTES);
    order = resources.buffer(storage, (long) slots * Integer.BYTES);
    counts = resources.readbackBuffer(Commands.COMMAND_BYTES);
    Bindings lists =
        resources.bindings().storage(listed).storage(inputs).storage(names).storage(order).build();
    list = define(setup.computePipeline(ParticlePass.class, "list.comp.glsl"), lists).build();
    sort = define(setup.computePipeline(ParticlePass.class, "sort.comp.glsl"), lists).build();
    Texture pictures = Puffs.texture(setup);
    Sampler sampler = resources.sampler(Sampler.Kind.REPEAT);
    Bindings drawn =
        setup
            .shared()
            .distances()
            .bindings(set -> set.storage(inputs).storage(order).sampled(pictures, sampler));
    draw =
        define(
                setup.scenePipeline(ParticlePass.class, "particle.vert.glsl", "particle.frag.glsl"),
                drawn)
            .strips()
            .twoSided()
            .depth(true, false)
            .blend(Blend.PREMULTIPLIED)
            .build();
  }

  private static PipelineBuilder define(PipelineBuilder pipeline, Bindings bindings) {
    return pipeline
        .bindings(bindings)
        .define("GROUP", GROUP)
        .define("LAYERS", LayerTable.CAPACITY)
        .define("WIND_SAMPLES", ParticleList.WIND_SAMPLES)
        .define("WIND_INTERVAL", ParticleList.WIND_INTERVAL);
  }

  @Override
  public String name() {
    return "particles";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    batches.write(frame.data(), frame.eye(0), inputs.data());
    commands.fill(listed, 0);
    if (batches.count() > 0) {
      commands.use(listed, Use.COMPUTE_WRITE);
      commands.use(names, Use.COMPUTE_WRITE);
      commands.use(order, Use.COMPUTE_WRITE);
      commands.bind(list);
      commands.dispatch(batches.count(), 1, 1);
      commands.use(listed, Use.COMPUTE_WRITE);
      commands.use(names, Use.COMPUTE_WRITE);
      commands.bind(sort);
      commands.dispatch(Math.ceilDiv(batches.usedSlots(), GROUP), 1, 1);
    }
    commands.copy(listed, counts);
    commands.use(listed, Use.DRAW_INPUT);
    commands.use(order, Use.DRAW_INPUT);
  }

  @Override
  public boolean readsScene(FrameState frame) {
    return batches.count() > 0;
  }

  @Override
  public void drawOverScene(FrameState frame, Commands commands) {
    if (batches.count() > 0) {
      commands.bind(draw);
      commands.drawIndirect(listed, 0, 1);
    }
  }

  @Override
  public void count(Tally tally) {
    tally.addTriangles(2L * counts.data().getInt(Integer.BYTES));
  }
}
