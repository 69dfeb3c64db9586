package fulmar.render;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import org.joml.Vector4f;

/** Fills the picture with the value of one of the functions in {@code cloud_shadow.glsl}. */
final class CloudProbe implements Pass {
  /** A position, and in w the number of the function. */
  static final class Question {
    final Vector4f position = new Vector4f();
    boolean asked;
  }

  private final Question question;
  private final Pipeline pipeline;

  CloudProbe(PassSetup setup, Question question) {
    this.question = question;
    pipeline =
        setup
            .scenePipeline(CloudProbe.class, "fullscreen.vert.glsl", "cloud_probe.frag.glsl")
            .depth(false, false)
            .build();
  }

  @Override
  public String name() {
    return "probe";
  }

  @Override
  public void drawOverScene(FrameState frame, Commands commands) {
    if (question.asked) {
      Vector4f at = question.position;
      commands.bind(pipeline);
      commands.push(
          commands.constants().putFloat(at.x).putFloat(at.y).putFloat(at.z).putFloat(at.w));
      commands.draw(3, 1, 0, 0);
    }
  }
}
