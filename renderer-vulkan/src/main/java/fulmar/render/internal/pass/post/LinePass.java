package fulmar.render.internal.pass.post;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.frame.LineList;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;

/** Draws the frame's debug lines, each as a quad that is shaded by its distance from the line. */
public final class LinePass implements Pass {
  private final Buffer lines;
  private final Pipeline pipeline;

  /** Creates the pass. */
  public LinePass(PassSetup setup) {
    lines =
        setup
            .resources()
            .perFrameBuffer(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, LineList.CAPACITY * LineList.BYTES);
    pipeline =
        setup
            .scenePipeline(LinePass.class, "line.vert.glsl", "line.frag.glsl")
            .perInstance(LineList.BYTES)
            .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
            .attribute(VK_FORMAT_R32G32B32_SFLOAT, 12)
            .attribute(VK_FORMAT_R32_SFLOAT, 24)
            .attribute(VK_FORMAT_R8G8B8A8_UNORM, 28)
            .attribute(VK_FORMAT_R32_SINT, 32)
            .strips()
            .twoSided()
            .depth(true, false)
            .blend(Blend.ALPHA)
            .build();
  }

  @Override
  public String name() {
    return "lines";
  }

  @Override
  public boolean readsScene(FrameState frame) {
    return false;
  }

  @Override
  public void drawOverScene(FrameState frame, Commands commands) {
    LineList list = frame.data().lines;
    if (list.count() > 0) {
      list.copyTo(lines.data());
      commands.bind(pipeline);
      commands.vertices(0, lines);
      commands.draw(4, list.count(), 0, 0);
    }
  }
}
