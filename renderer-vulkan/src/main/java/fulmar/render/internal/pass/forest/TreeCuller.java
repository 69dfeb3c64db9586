package fulmar.render.internal.pass.forest;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Runs {@code cull.comp.glsl}, which sorts trees into lists and writes a draw for each list. */
final class TreeCuller {
  static final int MESHES = 0;
  static final int NEAR_IMPOSTORS = 1;
  static final int FAR_IMPOSTORS = 2;

  /** The first of the cascades' lists. */
  static final int SHADOWS = 3;

  static final int LISTS = 7;

  /** Impostors in one instance. An instance for each would leave most of a GPU idle. */
  static final int BATCH = 256;

  private static final int TREE_BYTES = Forest.TREE_WORDS * Integer.BYTES;
  private static final int COUNTS_BYTES = 8 * Integer.BYTES;
  private static final int COMMANDS_BYTES = LISTS * Commands.INDEXED_COMMAND_BYTES;
  private static final int MAX_VIEWS = 1 + LISTS - SHADOWS;

  /** The most trees in all lists together: the 128 MiB that any device can bind. */
  private static final int MAX_CAPACITY = (128 << 20) / TREE_BYTES;

  /** The lists, end to end. */
  final Buffer listed;

  private final float detail;
  private final ChunkQueue queue;
  private final Buffer planes;
  private final Buffer chunks;
  private final Buffer verdicts;
  private final Buffer counts;
  private final Buffer draws;
  private final Buffer readback;
  private final Pipeline judge;
  private final Pipeline allot;
  private final Pipeline gather;

  TreeCuller(PassSetup setup, Forest forest, TreeModels models, @Nullable GroundMaps ground) {
    Resources resources = setup.resources();
    int storage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    int chunkCount = forest.chunks().size();
    // Room for every tree in the eye and in two cascades, and a neighbourhood in the others.
    int capacity = (int) Math.min(MAX_CAPACITY, (3L * forest.treeCount() / BATCH + 256) * BATCH);
    detail = setup.quality().detail();
    queue = new ChunkQueue(forest);
    planes =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, MAX_VIEWS * Camera.PLANES * 4 * Float.BYTES);
    chunks = resources.perFrameBuffer(storage, chunkCount * ChunkQueue.ENTRY_BYTES);
    verdicts = resources.buffer(storage, (long) forest.treeCount() * Integer.BYTES);
    counts = resources.buffer(storage, (long) chunkCount * COUNTS_BYTES);
    listed = resources.buffer(storage, (long) capacity * TREE_BYTES);
    int drawBytes = COMMANDS_BYTES + COUNTS_BYTES;
    draws = resources.buffer(storage | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, drawBytes);
    readback = resources.readbackBuffer(drawBytes);
    Buffer trees =
        resources.buffer(
            storage,
            forest.treeCount() * TREE_BYTES,
            bytes -> bytes.asIntBuffer().put(forest.packedTrees()));
    Bindings.Builder inputs =
        resources
            .bindings()
            .uniform(models.bounds)
            .storage(listed)
            .uniform(planes)
            .storage(chunks)
            .storage(trees)
            .storage(verdicts)
            .storage(counts)
            .storage(draws);
    if (ground != null) {
      ground.addHeights(inputs);
    }
    Bindings bindings = inputs.build();
    judge = step(setup, models, bindings, "judge").build();
    allot = step(setup, models, bindings, "allot").build();
    PipelineBuilder gathering = step(setup, models, bindings, "gather");
    if (ground != null) {
      ground.defineLevels(gathering);
    }
    gather = gathering.build();
  }

  private static PipelineBuilder step(
      PassSetup setup, TreeModels models, Bindings bindings, String function) {
    return models
        .define(setup.computePipeline(TreeCuller.class, "cull.comp.glsl"))
        .define("STEP", function)
        .define("LEVEL_FULL", ChunkLevel.FULL)
        .define("LEVEL_MESH", ChunkLevel.MESH)
        .bindings(bindings);
  }

  void cull(FrameState frame, Commands commands) {
    int chunkCount = queue.write(frame, chunks.data());
    writePlanes(frame, planes.data());
    ByteBuffer constants = commands.constants();
    constants.putInt(chunkCount).putInt((int) (listed.size() / TREE_BYTES));
    constants.putFloat(ChunkLevel.meshReach(detail)).putFloat(ChunkLevel.impostorReach(detail));

    commands.use(verdicts, Use.COMPUTE_WRITE);
    run(commands, judge, constants, chunkCount);
    commands.use(listed, Use.COMPUTE_WRITE);
    commands.use(draws, Use.COMPUTE_WRITE);
    run(commands, allot, constants, 1);
    run(commands, gather, constants, chunkCount);
    commands.copy(draws, readback);
    commands.use(draws, Use.DRAW_INPUT);
    commands.use(listed, Use.DRAW_INPUT);
  }

  /** Draws one list with the bound pipeline and indices. */
  void draw(Commands commands, int list) {
    commands.drawIndexedIndirect(draws, (long) list * Commands.INDEXED_COMMAND_BYTES, 1);
  }

  /** Returns the length of a list in the frame that has finished. */
  int length(int list) {
    return readback.data().getInt(COMMANDS_BYTES + list * Integer.BYTES);
  }

  /** Returns the trees that the eye saw in that frame. One that is cross-fading counts once. */
  int treesSeen() {
    return length(LISTS);
  }

  /** Each step writes the counts or reads them, so their barrier keeps the steps in order. */
  private void run(Commands commands, Pipeline step, ByteBuffer constants, int groups) {
    commands.use(counts, Use.COMPUTE_WRITE);
    commands.bind(step);
    commands.push(constants);
    commands.dispatch(groups, 1, 1);
  }

  private static void writePlanes(FrameState frame, ByteBuffer out) {
    for (int view = 0; view <= frame.cascadeCount(); view++) {
      Camera camera = view == 0 ? frame.eye(0) : frame.cascade(view - 1);
      for (int i = 0; i < Camera.PLANES * 4; i++) {
        out.putFloat(camera.plane(i / 4, i % 4));
      }
    }
  }
}
