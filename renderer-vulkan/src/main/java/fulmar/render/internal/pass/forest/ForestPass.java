package fulmar.render.internal.pass.forest;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;

import fulmar.assets.plants.Forest;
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
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws trees: meshes nearby, then impostors that blend three views, then impostors of one view.
 * Shadows are cast by impostors that face the light, unless the frame does not simplify.
 */
public final class ForestPass implements Pass {
  private static final int[] QUAD_CORNERS = {0, 1, 2, 0, 2, 3};

  /** Leaves break up a shadow's edge, so they need fewer taps than the ground does. */
  private static final int MAX_SHADOW_TAPS = 4;

  private final int meshTriangles;
  private final TreeCuller culler;
  private final Buffer indices;
  private final Pipeline meshes;
  private final Pipeline nearImpostors;
  private final Pipeline farImpostors;
  private final Pipeline shadows;
  private final Pipeline meshShadows;
  private boolean meshesCast;

  /**
   * Uploads a forest that has at least one tree, and bakes its impostors.
   *
   * @param ground the land that the trees stand on, if any is drawn
   */
  public ForestPass(PassSetup setup, Forest forest, @Nullable GroundMaps ground) {
    Resources resources = setup.resources();
    var models = new TreeModels(resources, forest.species(), setup.quality());
    meshTriangles = 2 * models.quads;
    culler = new TreeCuller(setup, forest, models, ground);

    var corners = new int[QUAD_CORNERS.length * Math.max(models.quads, TreeCuller.BATCH)];
    Arrays.setAll(corners, i -> i / 6 * 4 + QUAD_CORNERS[i % 6]);
    indices = resources.buffer(VK_BUFFER_USAGE_INDEX_BUFFER_BIT, corners);

    Bindings smooth =
        bindings(resources, models, culler.listed, setup.surfaceSampler(Sampler.Kind.CLAMP))
            .sampled(setup.shared().shadows().maps(), resources.sampler(Sampler.Kind.NEAREST))
            .build();
    // A caster keeps its size in a cascade, so it never steps between mip levels and reads one.
    Bindings quick =
        bindings(resources, models, culler.listed, resources.sampler(Sampler.Kind.TABLE)).build();
    int taps = Math.min(setup.quality().shadowTaps(), MAX_SHADOW_TAPS);
    meshes = finish(scene(setup, "tree_mesh", taps), models, smooth);
    nearImpostors = finish(scene(setup, "impostor", taps).define("NEAR", 1), models, smooth);
    // What is nearer also cross-fades, and so writes its own mask of samples.
    PipelineBuilder far = scene(setup, "impostor", 1);
    farImpostors = finish(setup.samples() > 1 ? far.alphaToCoverage() : far, models, smooth);
    var caster =
        setup.shadowPipeline(ForestPass.class, "impostor.vert.glsl", "impostor_shadow.frag.glsl");
    shadows = finish(caster, models, quick);
    var meshCaster =
        setup.shadowPipeline(ForestPass.class, "tree_mesh.vert.glsl", "tree_mesh_shadow.frag.glsl");
    meshShadows = finish(meshCaster, models, quick);
  }

  private static Bindings.Builder bindings(
      Resources resources, TreeModels models, Buffer listed, Sampler sampler) {
    return resources
        .bindings()
        .uniform(models.bounds)
        .storage(listed)
        .storage(models.vertices)
        .sampled(models.textures, sampler)
        .storage(models.windows)
        .sampled(models.impostorColours, sampler)
        .sampled(models.impostorSurfaces, sampler);
  }

  private static PipelineBuilder scene(PassSetup setup, String shader, int shadowTaps) {
    float anisotropy = Math.min(setup.quality().anisotropy(), setup.device().limits().anisotropy());
    return setup
        .scenePipeline(ForestPass.class, shader + ".vert.glsl", shader + ".frag.glsl")
        .define("ANISOTROPIC", anisotropy > 1 ? 1f : 0f)
        .define("SHADOW_TAPS", shadowTaps);
  }

  private static Pipeline finish(PipelineBuilder pipeline, TreeModels models, Bindings bindings) {
    return models.define(pipeline).bindings(bindings).twoSided().build();
  }

  @Override
  public String name() {
    return "forest";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    meshesCast = !frame.data().simplifies;
    culler.cull(frame, commands);
  }

  @Override
  public void drawShadow(FrameState frame, int cascade, Commands commands) {
    draw(commands, meshesCast ? meshShadows : shadows, TreeCuller.SHADOWS + cascade);
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    draw(commands, meshes, TreeCuller.MESHES);
    draw(commands, nearImpostors, TreeCuller.NEAR_IMPOSTORS);
    draw(commands, farImpostors, TreeCuller.FAR_IMPOSTORS);
  }

  @Override
  public void count(Tally tally) {
    long triangles = 0;
    for (int list = 0; list < TreeCuller.LISTS; list++) {
      boolean whole = list == TreeCuller.MESHES || (meshesCast && list >= TreeCuller.SHADOWS);
      triangles += culler.length(list) * (whole ? meshTriangles : 2L);
    }
    tally.addTrees(culler.treesSeen(), triangles);
  }

  private void draw(Commands commands, Pipeline pipeline, int list) {
    commands.bind(pipeline);
    commands.indices(indices);
    culler.draw(commands, list);
  }
}
