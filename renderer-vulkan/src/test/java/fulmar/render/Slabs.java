package fulmar.render;

import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import org.joml.Vector3d;

/** A scene for tests: level grey squares in the world, lit, hazed and casting shadows. */
final class Slabs implements Pass {
  record Slab(double x, double y, double z, float side, float turn, float albedo) {}

  private final Slab[] slabs;
  private final Pipeline scene;
  private final Pipeline shadow;

  Slabs(PassSetup setup, Slab... slabs) {
    this.slabs = slabs;
    scene =
        setup
            .scenePipeline(Slabs.class, "slab.vert.glsl", "slab.frag.glsl")
            .strips()
            .twoSided()
            .build();
    shadow = setup.shadowPipeline(Slabs.class, "slab.vert.glsl", null).strips().build();
  }

  static Studio studio(Quality quality, int msaa, int size, Slab... slabs) {
    return Studio.open(
        quality, msaa, Scenery.empty(), size, size, setup -> new Slabs(setup, slabs));
  }

  @Override
  public String name() {
    return "slabs";
  }

  @Override
  public void drawShadow(FrameState frame, int cascade, Commands commands) {
    draw(shadow, frame, commands);
  }

  @Override
  public void drawScene(FrameState frame, Commands commands) {
    draw(scene, frame, commands);
  }

  private void draw(Pipeline pipeline, FrameState frame, Commands commands) {
    commands.bind(pipeline);
    Vector3d camera = frame.data().camera;
    for (Slab slab : slabs) {
      commands.push(
          commands
              .constants()
              .putFloat((float) (slab.x() - camera.x))
              .putFloat((float) (slab.y() - camera.y))
              .putFloat((float) (slab.z() - camera.z))
              .putFloat(slab.albedo())
              .putFloat(slab.side() / 2)
              .putFloat(slab.turn()));
      commands.draw(4, 1, 0, 0);
    }
  }
}
