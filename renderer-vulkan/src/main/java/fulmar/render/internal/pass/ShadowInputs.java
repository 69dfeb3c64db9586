package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;

import fulmar.assets.terrain.Terrain;
import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The bindings of {@code shadow.glsl}. */
public final class ShadowInputs implements SharedPart {
  static final int FORMAT = VK_FORMAT_D32_SFLOAT;

  private final Texture maps;
  private final Texture land;
  private final SharedValues values;
  private final Sampler comparing;
  private final Sampler linear;

  ShadowInputs(
      Resources resources, Quality quality, @Nullable Terrain terrain, SharedValues values) {
    this.values = values;
    maps =
        resources.texture(
            TextureSpec.of(FORMAT, quality.shadowSize(), quality.shadowSize())
                .withLayers(quality.shadowCascades())
                .asTarget(1));
    int cellsPerTexel = quality == Quality.LOW ? 4 : 2;
    int size = terrain == null ? 1 : Math.ceilDiv(terrain.cells(), cellsPerTexel);
    land =
        resources.texture(
            TextureSpec.of(PassSetup.COLOUR_FORMAT, size, size).asStorage(),
            4 * Short.BYTES,
            (_, _) -> {});
    comparing = resources.sampler(Sampler.Kind.SHADOW);
    linear = resources.sampler(Sampler.Kind.TABLE);
  }

  @Override
  public String macro() {
    return "SHADOW_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {
    bindings.sampled(maps, comparing).sampled(land, linear);
  }

  @Override
  public void write(FrameState frame, SharedValues values) {
    landBlend().putFloat(1).putFloat(0).putFloat(0);
  }

  /** Returns the shadow maps, a layer for each cascade. */
  public Texture maps() {
    return maps;
  }

  /** Returns the height below which mountains hide the light, which the terrain pass writes. */
  public Texture land() {
    return land;
  }

  /** Returns the weights of the three heights in {@link #land}, which the terrain pass writes. */
  public ByteBuffer landBlend() {
    return values.open(SharedValues.Member.LAND_BLEND);
  }
}
