package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;
import static org.lwjgl.vulkan.VK13.*;

import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.Tally;

/**
 * Draws the frame's mesh instances and the landscape's props. However many models there are, it
 * takes one indirect draw for each cascade, and up to four for the eye.
 */
public final class MeshPass implements Pass {
  private static final String VERTEX = "mesh.vert.glsl";
  private static final String FRAGMENT = "mesh.frag.glsl";

  private final Batches batches;
  private final Draws draws;

  /** Each for plain instances, then for mirrored ones. */
  private final Pipeline[] opaque;

  private final Pipeline[] translucent;
  private final Pipeline shadow;

  /** Uploads the scenery's models and its landscape's props. */
  public MeshPass(PassSetup setup) {
    Scenery scenery = setup.scenery();
    var cast = new Cast(scenery.models(), scenery.landscape(), setup.quality());
    var store = new ModelStore(setup.resources(), cast.models());
    int cascades = setup.quality().shadowCascades();
    batches = new Batches(setup.resources(), cast, store, 1 + cascades, setup.quality().detail());
    draws = new Draws(setup.resources(), store, batches, cascades);
    var finishes = new Finishes(setup.resources(), cast, store);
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
          scene(setup, bindings, mirrored)
              .define("BLENDED", 1)
              .blend(Blend.ALPHA)
              .depth(true, false)
              .build();
    }
    shadow =
        inputs(setup.shadowPipeline(MeshPass.class, VERTEX, null), bindings).twoSided().build();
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
    draws.fill();
  }

  @Override
  public void drawShadow(FrameState frame, int cascade, Commands commands) {
    draws.draw(commands, Draws.SHADOW + cascade, shadow);
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    draws.draw(commands, Draws.OPAQUE, opaque[0]);
    draws.draw(commands, Draws.OPAQUE + 1, opaque[1]);
  }

  @Override
  public boolean readsScene(FrameState frame) {
    return false;
  }

  /** What is blended leaves no depth, so clouds drawn after it would cover it. */
  @Override
  public void drawOverScene(FrameState frame, Commands commands) {
    draws.draw(commands, Draws.TRANSLUCENT, translucent[0]);
    draws.draw(commands, Draws.TRANSLUCENT + 1, translucent[1]);
  }

  @Override
  public void count(Tally tally) {
    tally.addTriangles(draws.finishedTriangles());
  }
}
