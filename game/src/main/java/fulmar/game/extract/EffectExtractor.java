package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.present.Effects;
import fulmar.systems.present.Lines;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Copies the post effects and debug lines into the frame. */
final class EffectExtractor {
  private final RenderFrame frame;
  private final Effects effects;
  private final Lines lines;
  private final Vector3d point = new Vector3d();
  private final Vector3f from = new Vector3f();
  private final Vector3f to = new Vector3f();

  EffectExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    effects = world.resource(Effects.class);
    lines = world.resource(Lines.class);
  }

  void extract() {
    frame.post.greyscale = effects.greyscale();
    frame.post.fade = effects.fade();
    frame.post.exposureStops = effects.exposureStops();
    frame.post.bloom = effects.bloom();
    for (int i = 0; i < lines.count(); i++) {
      from.set(lines.startOf(i, point).sub(frame.camera));
      to.set(lines.endOf(i, point).sub(frame.camera));
      frame.lines.add(from, to, lines.widthOf(i), lines.colourOf(i), lines.isDepthTested(i));
    }
  }
}
