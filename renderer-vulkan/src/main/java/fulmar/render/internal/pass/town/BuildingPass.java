package fulmar.render.internal.pass.town;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;

import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.Camera;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3dc;

/**
 * Draws the landscape's buildings, in one indirect draw for each view and {@link BlockMesh}. The
 * vertex shader shapes each block, and the fragment shader gives it windows, doors and courses.
 */
public final class BuildingPass implements Pass {
  /** A small part has shrunk to nothing when it would be this many pixels across. */
  private static final float LAST_PIXELS = 0.9f;

  /** Fascias and parapets have flattened out where a part of this many metres is gone. */
  private static final float TRIM_METRES = 0.5f;

  /** A part that is fewer of a cascade's texels across than this is lost in the shadow's filter. */
  private static final float LEAST_TEXELS = 1.5f;

  /** A reach at which no part ever shrinks. Metres. */
  private static final float EVERYWHERE = 1e12f;

  private final BlockMesh[] meshes = BlockMesh.values();
  private final Buffer[] indices = new Buffer[meshes.length];
  private final BlockChunks chunks;
  private final Quality quality;
  private final BlockList list;
  private final Buffer listed;
  private final Buffer arguments;

  /** Holds the count of triangles until its frame has finished. */
  private final Buffer tally;

  private final Pipeline scene;
  private final Pipeline shadows;

  /**
   * Where each draw starts in {@link #arguments}: one for each mesh, for the eye and each cascade.
   */
  private final int[] starts;

  /** Uploads them. */
  public BuildingPass(PassSetup setup, Landscape landscape, GroundMaps maps) {
    Resources resources = setup.resources();
    int views = 1 + setup.quality().shadowCascades();
    quality = setup.quality();
    chunks = new BlockChunks(PackedBlock.of(landscape));
    starts = new int[views * meshes.length + 1];
    listed =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, views * chunks.batchCount() * BlockList.ENTRY_BYTES);
    list = new BlockList(chunks.batchCount());
    arguments =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT,
            views * BlockList.GROUPS * Commands.INDEXED_COMMAND_BYTES);
    tally = resources.readbackBuffer(Long.BYTES);
    Arrays.setAll(
        indices, i -> resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, meshes[i].indices()));
    Buffer blocks =
        resources.buffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
            Math.max(1, chunks.blocks.size()) * PackedBlock.BYTES,
            out -> chunks.blocks.forEach(block -> block.write(out)));
    Bindings own = resources.bindings().storage(blocks).build();
    String vertex = "block.vert.glsl";
    scene = finish(setup.scenePipeline(BuildingPass.class, vertex, "block.frag.glsl"), own, maps);
    // A parapet's inner face is not drawn here, so its outer face casts both ways.
    shadows = finish(setup.shadowPipeline(BuildingPass.class, vertex, null).twoSided(), own, maps);
  }

  private static Pipeline finish(PipelineBuilder pipeline, Bindings own, GroundMaps maps) {
    maps.defineLevels(pipeline);
    return PackedBlock.define(pipeline)
        .define("TRIM_METRES", TRIM_METRES)
        .perInstance(BlockList.ENTRY_BYTES)
        .attribute(VK_FORMAT_R32_UINT, 0)
        .bindings(own)
        .build();
  }

  @Override
  public String name() {
    return "buildings";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    Vector3dc eye = frame.data().camera;
    float reach = reach(frame);
    ByteBuffer entries = listed.data();
    ByteBuffer draws = arguments.data();
    long triangles = 0;
    chunks.sortFrom(eye);
    for (int view = 0, draw = 0; view <= frame.cascadeCount(); view++) {
      Camera camera = view == 0 ? frame.eye(0) : frame.cascade(view - 1);
      if (view > 0 && frame.data().simplifies) {
        chunks.choose(camera, eye, reach, 0, LEAST_TEXELS * camera.pixelSize(), list);
      } else {
        chunks.choose(camera, eye, reach, TRIM_METRES * reach, 0, list);
      }
      list.writeEntries(entries);
      for (BlockMesh mesh : meshes) {
        starts[++draw] = list.writeCommands(mesh, draws);
      }
      triangles += list.triangles();
    }
    tally.data().putLong(triangles);
  }

  @Override
  public void count(Tally counts) {
    counts.addTriangles(tally.data().getLong());
  }

  @Override
  public void drawShadow(FrameState frame, int cascade, Commands commands) {
    draw(frame, 1 + cascade, shadows, commands);
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    draw(frame, 0, scene, commands);
  }

  /** Returns the metres out to which a part of one metre is drawn. */
  private float reach(FrameState frame) {
    float metres = quality.detail() / (LAST_PIXELS * frame.eye(0).pixelSize());
    return frame.data().simplifies ? metres : EVERYWHERE;
  }

  private void draw(FrameState frame, int view, Pipeline pipeline, Commands commands) {
    double x = frame.data().camera.x() * PackedBlock.STEPS_PER_METRE;
    double z = frame.data().camera.z() * PackedBlock.STEPS_PER_METRE;
    commands.bind(pipeline);
    commands.vertices(0, listed);
    for (BlockMesh mesh : meshes) {
      int draw = view * meshes.length + mesh.index();
      int count = starts[draw + 1] - starts[draw];
      if (count > 0) {
        ByteBuffer constants = commands.constants();
        constants.putInt((int) x).putInt((int) z);
        constants.putFloat((float) (x - (int) x)).putFloat((float) (z - (int) z));
        constants.putFloat(reach(frame)).putInt(mesh.sides());
        commands.push(constants.putFloat(GroundMaps.range(quality, frame)));
        commands.indices(indices[mesh.index()]);
        commands.drawIndexedIndirect(
            arguments, (long) starts[draw] * Commands.INDEXED_COMMAND_BYTES, count);
      }
    }
  }
}
