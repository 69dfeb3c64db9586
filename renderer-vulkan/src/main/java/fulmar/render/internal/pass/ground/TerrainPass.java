package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SINT;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.Tally;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Draws the land, with one indirect draw for each {@link Shading}. It casts its shadows through
 * {@link LandShadow}, which reaches further than any cascade.
 */
public final class TerrainPass implements Pass {
  private final Terrain terrain;
  private final Quality quality;
  private final PatchList list = new PatchList();
  private final PatchChoice choice;

  private final LandShadow shadow;
  private final Buffer indices;
  private final Buffer instances;
  private final Buffer draws;
  private final Pipeline depth;
  private final Pipeline[] pipelines;
  private float range;
  private boolean rehearsing;

  /** Creates the pass for the terrain that the maps show. */
  public TerrainPass(PassSetup setup, GroundInputs inputs, Landscape landscape) {
    Resources resources = setup.resources();
    terrain = landscape.terrain();
    quality = setup.quality();
    choice = new PatchChoice(landscape, list);
    int capacity = choice.capacity();
    list.reserve(capacity);
    shadow = new LandShadow(setup, inputs.maps());
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, PatchMeshes.indices());
    instances =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, capacity * PatchList.INSTANCE_BYTES);
    draws =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, Shading.ALL.size() * PatchList.SHADING_BYTES);

    depth = pipeline(setup, inputs, Shading.EVERYTHING, null);
    pipelines =
        Shading.ALL.parallelStream()
            .map(shading -> pipeline(setup, inputs, shading, "terrain.frag.glsl"))
            .toArray(Pipeline[]::new);
  }

  private static Pipeline pipeline(
      PassSetup setup, GroundInputs inputs, Shading shading, @Nullable String fragment) {
    var pipeline = setup.scenePipeline(TerrainPass.class, "terrain.vert.glsl", fragment);
    pipeline.bindings(inputs.offerTo(pipeline).build());
    return shading
        .define(pipeline)
        .define("SQUARES", Patches.SQUARES)
        .define("MORPH_START", PatchChoice.MORPH_START)
        .define("TOLERANCE", PatchChoice.TOLERANCE)
        .define("HIDDEN_DEPTH", Patches.HIDDEN_DEPTH)
        .define("AWASH", PatchChoice.AWASH)
        .define("OPAQUE_SEA", PatchChoice.OPAQUE_SEA)
        .perInstance(PatchList.INSTANCE_BYTES)
        .attribute(VK_FORMAT_R32G32B32A32_SINT, 0)
        .build();
  }

  @Override
  public String name() {
    return "terrain";
  }

  @Override
  public boolean warmUp(FrameState frame, Commands commands) {
    rehearsing = true;
    return shadow.warmUp(frame.daylight().light(), commands);
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    range = GroundMaps.range(quality, frame);
    list.clear();
    choice.choose(frame, range);
    list.write(instances.data(), draws.data());
    shadow.update(frame.daylight().light(), commands);
  }

  /**
   * With its depth laid down first, no pixel of the land is shaded and then hidden by more land.
   */
  @Override
  public void drawOccluders(FrameState frame, Commands commands) {
    bind(depth, frame.data().camera, commands);
    commands.drawIndexedIndirect(draws, 0, pipelines.length * PatchList.DRAWS);
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    for (int shading = 0; shading < pipelines.length; shading++) {
      if (rehearsing || list.uses(shading)) {
        bind(pipelines[shading], frame.data().camera, commands);
        commands.drawIndexedIndirect(
            draws, (long) shading * PatchList.SHADING_BYTES, PatchList.DRAWS);
      }
      if (rehearsing) {
        // Some drivers compile at the first triangle, which must not be left until play.
        commands.drawIndexed(3, 1, 0, 0, 0);
      }
    }
    rehearsing = false;
  }

  private void bind(Pipeline pipeline, Vector3dc camera, Commands commands) {
    double east = camera.x() - terrain.originX();
    double south = camera.z() - terrain.originZ();
    int column = (int) (east / Terrain.CELL);
    int row = (int) (south / Terrain.CELL);
    commands.bind(pipeline);
    ByteBuffer constants = commands.constants().putInt(column).putInt(row);
    constants.putFloat((float) (east - column * Terrain.CELL));
    constants.putFloat((float) (south - row * Terrain.CELL));
    commands.push(constants.putFloat(range).putFloat(choice.lift()));
    commands.indices(indices);
    commands.vertices(0, instances);
  }

  @Override
  public void count(Tally tally) {
    // Once for its depth, and once for its colour.
    tally.addTriangles(2 * list.triangles());
  }
}
