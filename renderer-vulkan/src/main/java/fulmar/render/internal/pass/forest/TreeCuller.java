package fulmar.render.internal.pass.forest;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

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
import org.joml.Vector3dc;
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
  // The table of horizon.glsl has so many bearings, and so many distances along each.
  private static final int HORIZON_RAYS = 1024;
  private static final int HORIZON_RINGS = 64;
  private static final int GROUP = 64;

  /** The most trees in all lists together: the 128 MiB that any device can bind. */
  private static final int MAX_CAPACITY = (128 << 20) / TREE_BYTES;

  /** The lists, end to end. */
  final Buffer listed;

  private final float detail;
  private final ChunkQueue queue;
  private final Buffer entries;
  private final Buffer horizon;
  private final Buffer verdicts;
  private final Buffer counts;
  private final Buffer draws;
  private final Buffer readback;
  private final @Nullable Pipeline survey;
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
    entries = resources.perFrameBuffer(storage, chunkCount * Integer.BYTES);
    horizon = resources.buffer(storage, (long) HORIZON_RAYS * HORIZON_RINGS * Float.BYTES);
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
            .storage(entries)
            .storage(
                resources.buffer(storage, chunkCount * ChunkQueue.CHUNK_BYTES, queue::writeChunks))
            .storage(trees)
            .storage(verdicts)
            .storage(counts)
            .storage(draws);
    if (ground != null) {
      ground.addHeights(inputs.storage(horizon));
    }
    Bindings bindings = inputs.build();
    survey = ground == null ? null : step(setup, models, bindings, ground, "survey");
    judge = step(setup, models, bindings, ground, "judge");
    allot = step(setup, models, bindings, ground, "allot");
    gather = step(setup, models, bindings, ground, "gather");
  }

  private static Pipeline step(
      PassSetup setup,
      TreeModels models,
      Bindings bindings,
      @Nullable GroundMaps ground,
      String function) {
    PipelineBuilder step = setup.computePipeline(TreeCuller.class, "cull.comp.glsl");
    if (ground != null) {
      ground.defineLevels(step);
    }
    return models
        .define(step)
        .define("STEP", function)
        .define("GROUP", GROUP + "u")
        .define("HORIZON_RAYS", HORIZON_RAYS)
        .define("HORIZON_RINGS", HORIZON_RINGS)
        .define("LEVEL_SHIFT", ChunkQueue.LEVEL_SHIFT)
        .define("FOR_EYE", ChunkQueue.FOR_EYE + "u")
        .define("FOR_SHADOWS", ChunkQueue.FOR_SHADOWS + "u")
        .define("LEVEL_FULL", ChunkLevel.FULL)
        .define("LEVEL_MESH", ChunkLevel.MESH)
        .bindings(bindings)
        .build();
  }

  void cull(FrameState frame, Commands commands) {
    int chunkCount = queue.write(frame, entries.data());
    ByteBuffer constants = commands.constants();
    for (int i = 0; i < Camera.SIDES * 4; i++) {
      constants.putFloat(frame.eye(0).plane(i / 4, i % 4));
    }
    Vector3dc camera = frame.data().camera;
    int capacity = (int) (listed.size() / TREE_BYTES);
    ChunkQueue.putPlace(constants, camera.x(), camera.y(), camera.z(), chunkCount, capacity);
    constants.putFloat(ChunkLevel.meshReach(detail)).putFloat(ChunkLevel.impostorReach(detail));
    constants.putInt(frame.data().simplifies ? 1 : 0);

    if (survey != null) {
      commands.use(horizon, Use.COMPUTE_WRITE);
      run(commands, survey, constants, HORIZON_RAYS / GROUP);
      commands.use(horizon, Use.SHADER_READ);
    }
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
}
