package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SINT;

import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;

/**
 * Draws the land in two instanced draws: the patches that have pavements, and the rest. It casts
 * its shadows through {@link LandShadow}, which reaches further than any cascade.
 */
public final class TerrainPass implements Pass {

  private static final int INDICES = 6 * Patches.SQUARES * Patches.SQUARES;

  private final Terrain terrain;
  private final PatchChoice choice;
  private final Overlay[] overlays;
  private final LandShadow shadow;
  private final Buffer indices;
  private final Buffer instances;
  private final Pipeline bare;
  private final Pipeline paved;

  /** Creates the pass for the terrain that the maps show. */
  public TerrainPass(PassSetup setup, GroundMaps maps, Landscape landscape) {
    Resources resources = setup.resources();
    terrain = maps.terrain();
    choice = new PatchChoice(terrain, maps.range());
    overlays =
        new Overlay[] {
          new Pavements(setup, maps, terrain.pavements()),
          new RoadOverlay(setup, landscape.roads(), landscape.yards())
        };
    shadow = new LandShadow(setup, maps);
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, Patches.indices());
    instances =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, choice.capacity() * PatchChoice.INSTANCE_BYTES);
    Sampler nearest = resources.sampler(Sampler.Kind.NEAREST);
    Bindings.Builder own =
        maps.bindings()
            .sampled(maps.heights(), nearest)
            .sampled(
                maps.layers(2, Layer.MOISTURE, Layer.CLEARED, Layer.OPENNESS, Layer.BUILT),
                maps.clamped())
            .sampled(
                maps.layers(2, Layer.FLOW, Layer.SCREE, Layer.HEATH, Layer.FARMED), maps.clamped())
            .sampled(maps.codes(Layer.CROP, Layer.ROWS, Layer.FIELD_EDGE), nearest);
    maps.addFacets(own);
    for (Overlay overlay : overlays) {
      overlay.bind(own);
    }
    Bindings bindings = own.build();
    bare = pipeline(setup, bindings).build();
    paved = pipeline(setup, bindings).define("PAVED", 1).build();
  }

  private PipelineBuilder pipeline(PassSetup setup, Bindings bindings) {
    PipelineBuilder pipeline =
        setup
            .scenePipeline(TerrainPass.class, "terrain.vert.glsl", "terrain.frag.glsl")
            .bindings(bindings)
            .define("CELL", Terrain.CELL)
            .define("CROP_SHADES", Crop.SHADES)
            .define("EDGE_METRES", Layer.EDGE_METRES)
            .define("SQUARES", Patches.SQUARES)
            .define("MORPH_START", PatchChoice.MORPH_START)
            .perInstance(PatchChoice.INSTANCE_BYTES)
            .attribute(VK_FORMAT_R32G32B32A32_SINT, 0);
    for (Overlay overlay : overlays) {
      overlay.define(pipeline);
    }
    return pipeline;
  }

  @Override
  public String name() {
    return "terrain";
  }

  @Override
  public boolean warmUp(FrameState frame, Commands commands) {
    return shadow.warmUp(frame.daylight().light(), commands);
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    choice.choose(frame.data().camera, frame.eye(0));
    choice.write(instances.data());
    for (Overlay overlay : overlays) {
      overlay.prepare(frame);
    }
    shadow.update(frame.daylight().light(), commands);
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    Vector3dc camera = frame.data().camera;
    draw(paved, choice.bareCount(), choice.pavedCount(), camera, commands);
    draw(bare, 0, choice.bareCount(), camera, commands);
  }

  private void draw(Pipeline pipeline, int first, int count, Vector3dc camera, Commands commands) {
    if (count == 0) {
      return;
    }
    double east = camera.x() - terrain.originX();
    double south = camera.z() - terrain.originZ();
    int column = (int) (east / Terrain.CELL);
    int row = (int) (south / Terrain.CELL);
    commands.bind(pipeline);
    ByteBuffer constants = commands.constants().putInt(column).putInt(row);
    constants.putFloat((float) (east - column * Terrain.CELL));
    constants.putFloat((float) (south - row * Terrain.CELL));
    commands.push(constants.putFloat(choice.range()).putFloat(choice.lift()));
    commands.indices(indices);
    commands.vertices(0, instances);
    commands.drawIndexed(INDICES, count, 0, 0, first);
  }
}
