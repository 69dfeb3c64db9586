package fulmar.render.internal.pass.ground;

import fulmar.assets.world.Pavement;
import fulmar.assets.world.Runway;
import fulmar.assets.world.Surface;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3dc;

/** The pavements, as {@code paving.glsl} reads them. */
final class Pavements {
  /** The floats of one pavement after its start, which is the only part that moves. */
  private static final int FIXED = 10;

  private final Pavement[] pavements;
  private final float[][] fixed;

  Pavements(List<Pavement> pavements) {
    this.pavements = pavements.toArray(Pavement[]::new);
    fixed = pavements.stream().map(Pavements::describe).toArray(float[][]::new);
  }

  private static float[] describe(Pavement pavement) {
    var axes = new Runway(0, 0, pavement.heading(), 0, 0, 0, pavement.surface());
    return new float[] {
      (float) axes.directionX(),
      (float) axes.directionZ(),
      (float) pavement.width() / 2,
      (float) pavement.length() / 2,
      axes.number(),
      axes.reciprocal().number(),
      switch (pavement.use()) {
        case RUNWAY -> 0;
        case TAXIWAY -> 1;
        case APRON -> 2;
      },
      pavement.surface() == Surface.ASPHALT ? 1 : 0,
      0,
      0
    };
  }

  /** Returns the size of their buffer, which Vulkan does not allow to be empty. */
  int bytes() {
    return Math.max(pavements.length, 1) * (2 + FIXED) * Float.BYTES;
  }

  void write(Vector3dc camera, ByteBuffer out) {
    for (int i = 0; i < pavements.length; i++) {
      out.putFloat((float) (pavements[i].x() - camera.x()));
      out.putFloat((float) (pavements[i].z() - camera.z()));
      for (float value : fixed[i]) {
        out.putFloat(value);
      }
    }
  }
}
