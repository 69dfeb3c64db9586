package fulmar.render;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import java.util.stream.Stream;

/** The steps of a frame that passes take, in order. */
enum Step {
  PREPARE("prepare"),
  SHADOW("drawShadow"),
  OCCLUDERS("drawOccluders"),
  OPAQUE("drawScene"),
  AFTER_SCENE("afterScene"),
  WATER("drawWater"),
  TRANSPARENT("drawTransparent"),
  OVER_SCENE("drawOverScene");

  /** The method of {@link Pass} that it calls. */
  final String method;

  Step(String method) {
    this.method = method;
  }

  /** Returns whether a pass has this step's method, so that the others get no label or lap. */
  boolean isTakenBy(Pass pass) {
    return Stream.of(pass.getClass().getMethods())
        .anyMatch(each -> each.getName().equals(method) && each.getDeclaringClass() != Pass.class);
  }

  void take(Pass pass, FrameState frame, int cascade, Commands commands) {
    switch (this) {
      case PREPARE -> pass.prepare(frame, commands);
      case SHADOW -> pass.drawShadow(frame, cascade, commands);
      case OCCLUDERS -> pass.drawOccluders(frame, commands);
      case OPAQUE -> pass.drawScene(frame, commands);
      case AFTER_SCENE -> pass.afterScene(frame, commands);
      case WATER -> pass.drawWater(frame, commands);
      case TRANSPARENT -> pass.drawTransparent(frame, commands);
      case OVER_SCENE -> pass.drawOverScene(frame, commands);
    }
  }
}
