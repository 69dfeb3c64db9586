package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8_UNORM;

import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Pavement;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3dc;

/** The pavements, as {@code paving.glsl} reads them. */
final class Pavements implements Overlay {
  /** The floats of one pavement after its start, which is the only part that moves. */
  private static final int FIXED = 10;

  private final Pavement[] pavements;
  private final float[][] fixed;

  private final GroundMaps maps;
  private final Buffer data;
  private int binding;

  Pavements(PassSetup setup, GroundMaps maps, List<Pavement> pavements) {
    this.maps = maps;
    // Vulkan does not allow a buffer to be empty.
    int bytes = Math.max(pavements.size(), 1) * (2 + FIXED) * Float.BYTES;
    data = setup.resources().perFrameBuffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, bytes);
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
        case APRON, OVERRUN, STAND, HOLD -> 2;
      },
      pavement.surface().sealed() ? 1 : 0,
      0,
      0
    };
  }

  @Override
  public void bind(Bindings.Builder bindings) {
    binding = bindings.next();
    TextureSpec digits = TextureSpec.of(VK_FORMAT_R8_UNORM, Numerals.WIDTH, Numerals.HEIGHT);
    bindings
        .storage(data)
        .sampled(maps.texture(digits.withMips(), 1, Numerals::write), maps.clamped());
  }

  @Override
  public void define(PipelineBuilder pipeline) {
    pipeline.define("PAVING_BINDING", binding).define("NUMERAL_RAMP", Numerals.RAMP);
  }

  @Override
  public void prepare(FrameState frame) {
    Vector3dc camera = frame.data().camera;
    ByteBuffer out = data.data();
    for (int i = 0; i < pavements.length; i++) {
      out.putFloat((float) (pavements[i].x() - camera.x()));
      out.putFloat((float) (pavements[i].z() - camera.z()));
      for (float value : fixed[i]) {
        out.putFloat(value);
      }
    }
  }
}
