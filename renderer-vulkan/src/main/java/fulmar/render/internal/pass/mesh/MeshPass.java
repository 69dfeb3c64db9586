package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Prop;
import fulmar.assets.world.Landscape;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.util.List;

/**
 * Draws the frame's mesh instances and the landscape's props. A model takes one draw in each view
 * and one more for its translucent parts, however many parts and instances it has.
 */
public final class MeshPass implements Pass {
  private static final String VERTEX = "mesh.vert.glsl";
  private static final String FRAGMENT = "mesh.frag.glsl";

  private final ModelStore store;
  private final Batches batches;

  /** Each for plain instances, then for mirrored ones. */
  private final Pipeline[] opaque;

  private final Pipeline[] translucent;
  private final Pipeline[] shadow;

  /** Uploads the scenery's models and its landscape's props. */
  public MeshPass(PassSetup setup) {
    Landscape landscape = setup.scenery().landscape();
    List<Prop> props = landscape == null ? List.of() : landscape.props();
    Cast cast = new Cast(setup.scenery().models(), props);
    List<Model> models = cast.models();
    store = new ModelStore(setup.resources(), models);
    batches = new Batches(setup.resources(), cast, store, 1 + setup.quality().shadowCascades());
    Finishes finishes = new Finishes(setup.resources(), models);
    Bindings bindings =
        setup
            .resources()
            .bindings()
            .storage(batches.poses)
            .storage(finishes.parts)
            .storage(finishes.decals)
            .storage(finishes.edges)
            .build();
    opaque = new Pipeline[2];
    translucent = new Pipeline[2];
    for (int mirrored = 0; mirrored < 2; mirrored++) {
      opaque[mirrored] = scene(setup, bindings, mirrored).build();
      translucent[mirrored] =
          scene(setup, bindings, mirrored).blend(Blend.ALPHA).depth(true, false).build();
    }
    Pipeline caster =
        inputs(setup.shadowPipeline(MeshPass.class, VERTEX, null), bindings).twoSided().build();
    shadow = new Pipeline[] {caster, caster};
  }

  private static PipelineBuilder scene(PassSetup setup, Bindings bindings, int mirrored) {
    PipelineBuilder builder =
        inputs(setup.scenePipeline(MeshPass.class, VERTEX, FRAGMENT), bindings);
    return mirrored == 1 ? builder.mirrored() : builder;
  }

  private static PipelineBuilder inputs(PipelineBuilder builder, Bindings bindings) {
    return builder
        .bindings(bindings)
        .perVertex(ModelStore.VERTEX_BYTES)
        .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
        .attribute(VK_FORMAT_R32_SINT, 12)
        .attribute(VK_FORMAT_R16G16B16A16_SNORM, 16)
        .attribute(VK_FORMAT_R16G16B16A16_SFLOAT, 24)
        .perInstance(Integer.BYTES)
        .attribute(VK_FORMAT_R32_SINT, 0);
  }

  @Override
  public String name() {
    return "meshes";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    batches.fill(frame);
  }

  @Override
  public void drawShadow(FrameState frame, int cascade, Commands commands) {
    draw(commands, 1 + cascade, shadow, true, true);
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    draw(commands, 0, opaque, true, false);
  }

  @Override
  public void drawTransparent(FrameState frame, Commands commands) {
    draw(commands, 0, translucent, false, true);
  }

  private void draw(
      Commands commands, int view, Pipeline[] pipelines, boolean solid, boolean seeThrough) {
    for (int mirrored = 0; mirrored < 2; mirrored++) {
      boolean bound = false;
      for (int model = 0; model < store.size(); model++) {
        ModelStore.Entry entry = store.get(model);
        int first = solid ? entry.firstIndex() : entry.firstTranslucentIndex();
        int end = seeThrough ? entry.endIndex() : entry.firstTranslucentIndex();
        int batch = batches.batch(view, model, mirrored);
        if (first == end || batches.count(batch) == 0) {
          continue;
        }
        if (!bound) {
          commands.bind(pipelines[mirrored]);
          commands.vertices(0, store.vertices);
          commands.vertices(1, batches.instances);
          commands.indices(store.indices);
          bound = true;
        }
        commands.drawIndexed(end - first, batches.count(batch), first, 0, batches.first(batch));
      }
    }
  }
}
