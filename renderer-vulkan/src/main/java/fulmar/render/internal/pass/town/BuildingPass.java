package fulmar.render.internal.pass.town;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_UINT;

import fulmar.assets.world.Landscape;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3dc;

/**
 * Draws the landscape's buildings, in at most three draws for the eye and two for each cascade. The
 * vertex shader shapes each block, and the fragment shader gives it windows, doors and courses.
 */
public final class BuildingPass implements Pass {
  /** A small part has shrunk to nothing when it would be this many pixels across. */
  private static final float LAST_PIXELS = 0.9f;

  /** Fascias and parapets have flattened out where a part of this many metres is gone. */
  private static final float TRIM_METRES = 0.5f;

  private final BlockMesh[] meshes = BlockMesh.values();
  private final Buffer[] indices = new Buffer[meshes.length];
  private final float detail;
  private final BlockChunks chunks;
  private final Buffer listed;
  private final Pipeline scene;
  private final Pipeline shadows;

  /** Where each list starts in {@link #listed}: one for each mesh, for the eye and each cascade. */
  private final int[] starts;

  /** Uploads them. */
  public BuildingPass(PassSetup setup, Landscape landscape, GroundMaps maps) {
    Resources resources = setup.resources();
    int views = 1 + setup.quality().shadowCascades();
    detail = setup.quality().detail();
    chunks = new BlockChunks(PackedBlock.of(landscape));
    starts = new int[views * meshes.length + 1];
    listed =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
            views * chunks.batchCount() * BlockChunks.ENTRY_BYTES);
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
        .perInstance(BlockChunks.ENTRY_BYTES)
        .attribute(VK_FORMAT_R32G32_UINT, 0)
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
    ByteBuffer out = listed.data();
    chunks.sortFrom(eye);
    for (int view = 0, list = 0; view <= frame.cascadeCount(); view++) {
      if (view == 0) {
        chunks.choose(frame.eye(0), eye, reach, TRIM_METRES * reach);
      } else {
        chunks.choose(frame.cascade(view - 1), eye, reach, 0);
      }
      for (BlockMesh mesh : meshes) {
        starts[list + 1] = starts[list] + chunks.write(mesh, out);
        list++;
      }
    }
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
    return detail / (LAST_PIXELS * frame.eye(0).pixelSize());
  }

  private void draw(FrameState frame, int view, Pipeline pipeline, Commands commands) {
    double x = frame.data().camera.x() * PackedBlock.STEPS_PER_METRE;
    double z = frame.data().camera.z() * PackedBlock.STEPS_PER_METRE;
    commands.bind(pipeline);
    commands.vertices(0, listed);
    for (BlockMesh mesh : meshes) {
      int list = view * meshes.length + mesh.index();
      int count = starts[list + 1] - starts[list];
      if (count > 0) {
        ByteBuffer constants = commands.constants();
        constants.putInt((int) x).putInt((int) z);
        constants.putFloat((float) (x - (int) x)).putFloat((float) (z - (int) z));
        commands.push(constants.putFloat(reach(frame)).putInt(mesh.sides()));
        commands.indices(indices[mesh.index()]);
        commands.drawIndexed(mesh.indexCount(), count, 0, 0, starts[list]);
      }
    }
  }
}
