package fulmar.game.extract;

import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.present.Stains;
import fulmar.systems.present.internal.Ring;
import fulmar.systems.present.internal.Sheet;

/** Copies what is painted on the land into the frame. */
final class StainExtractor {
  private final RenderFrame frame;
  private final Stains stains;

  StainExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    stains = world.resource(Stains.class);
  }

  void extract() {
    for (int i = 0; i < stains.rings(); i++) {
      Ring ring = stains.ring(i);
      frame.stains.ring(east(ring.x), south(ring.z), ring.inner, ring.outer, ring.colour);
    }
    for (int i = 0; i < stains.sheets(); i++) {
      Sheet it = stains.sheet(i);
      frame.stains.sheet(
          east(it.x), south(it.z), it.heading, it.cell, it.columns, it.rows, it.words);
    }
  }

  private float east(double x) {
    return (float) (x - frame.camera.x);
  }

  private float south(double z) {
    return (float) (z - frame.camera.z);
  }
}
