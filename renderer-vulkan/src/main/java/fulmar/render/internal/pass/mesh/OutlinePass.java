package fulmar.render.internal.pass.mesh;

import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_ALWAYS;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_NOT_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.Tally;
import fulmar.render.internal.pass.mesh.Outlined.Run;
import org.jspecify.annotations.Nullable;

/**
 * Outlines instances. Each one's whole silhouette goes into the stencil, and its shell is then
 * drawn pushed out along its normals wherever the stencil is clear. That leaves a band just outside
 * it, where the scene's distances are those of other things: so it never counts as hiding itself.
 */
public final class OutlinePass implements Pass {
  /** The band is a pixel wide for so many of the scene's rows. */
  private static final float ROWS_PER_PIXEL = 380;

  private static final float LEAST_PIXELS = 1.6f;

  /** The silhouette is pushed out this far too, which closes the gaps round control surfaces. */
  private static final float SEAL_PIXELS = 0.35f;

  /** Markers are drawn again this much nearer, to be found in the depth that they left. */
  private static final float MARKER_LIFT = 1.01f;

  private static final int OUTLINE_STENCIL = 1;
  private static final int HIGHLIGHT_STENCIL = 2;

  private final Outlined outlined;
  private final Pipeline mask;
  private final Pipeline markers;
  private final Pipeline band;

  /** Makes a shell for each of the scenery's models. */
  public OutlinePass(PassSetup setup) {
    outlined = new Outlined(setup.resources(), setup.scenery().models());
    Bindings own = setup.shared().distances().bindings(more -> more.storage(outlined.poses));
    mask = pipeline(setup, null, own).depth(false, false).stencil(VK_COMPARE_OP_ALWAYS).build();
    markers = pipeline(setup, null, own).depth(true, false).stencil(VK_COMPARE_OP_ALWAYS).build();
    // The band marks the stencil too, so that each sample is blended once.
    band =
        pipeline(setup, "outline.frag.glsl", own)
            .define("BAND", 1)
            .attribute(VK_FORMAT_R8G8B8A8_UNORM, 4)
            .depth(false, false)
            .stencil(VK_COMPARE_OP_NOT_EQUAL)
            .blend(Blend.ALPHA)
            .build();
  }

  private static PipelineBuilder pipeline(
      PassSetup setup, @Nullable String fragment, Bindings own) {
    return setup
        .scenePipeline(OutlinePass.class, "outline.vert.glsl", fragment)
        .bindings(own)
        .perVertex(ShellStore.VERTEX_BYTES)
        .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
        .attribute(VK_FORMAT_R32_SINT, 12)
        .attribute(VK_FORMAT_R16G16B16A16_SFLOAT, 16)
        .perInstance(Outlined.INSTANCE_BYTES)
        .attribute(VK_FORMAT_R32_SINT, 0);
  }

  @Override
  public String name() {
    return "outline";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    outlined.fill(frame);
  }

  @Override
  public boolean readsScene(FrameState frame) {
    return !outlined.outlines.isEmpty() || !outlined.highlights.isEmpty();
  }

  @Override
  public void drawOverScene(FrameState frame, Commands commands) {
    float pixels = SEAL_PIXELS + Math.max(LEAST_PIXELS, frame.height() / ROWS_PER_PIXEL);
    draw(outlined.outlines, mask, SEAL_PIXELS, commands);
    draw(outlined.markers, markers, SEAL_PIXELS, commands);
    draw(outlined.outlines, band, pixels, commands);
    draw(outlined.highlights, mask, SEAL_PIXELS, commands);
    draw(outlined.highlights, band, pixels, commands);
  }

  private void draw(Run run, Pipeline pipeline, float pixels, Commands commands) {
    if (run.isEmpty()) {
      return;
    }
    boolean inPlainView = run.equals(outlined.highlights);
    commands.bind(pipeline);
    commands.stencil(inPlainView ? HIGHLIGHT_STENCIL : OUTLINE_STENCIL);
    commands.push(
        commands
            .constants()
            .putFloat(pixels)
            .putFloat(run.equals(outlined.markers) ? MARKER_LIFT : 1)
            .putInt(inPlainView ? 1 : 0));
    run.draw(commands);
  }

  @Override
  public void count(Tally tally) {
    tally.addTriangles(outlined.finishedTriangles());
  }
}
