package fulmar.render.internal.pass;

import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import java.nio.ByteBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The bindings of {@code cloud_shadow.glsl}, which the cloud pass writes. One atlas holds the
 * shadow map, and below it the panorama and the veil, so that they take a single sampler.
 */
public final class CloudInputs implements SharedPart {
  /** Half of the shadow map's width covers this many metres to each side of the camera. */
  private static final float SHADOW_CORE_METRES = 7000;

  /** The sine of the lowest light that casts shadows: the flat world's would have no end. */
  private static final float LOWEST_LIGHT = 0.05f;

  /** Below this sine the map stops narrowing with the ground, and keeps room for hills. */
  private static final float NARROWEST = 0.2f;

  private final Texture atlas;
  private final Sampler linear;

  CloudInputs(Resources resources, Quality quality) {
    int side = 128 * (quality.level() + 1);
    // It holds opacities, so zero is a cloudless sky.
    atlas =
        resources.texture(
            TextureSpec.of(PassSetup.COLOUR_FORMAT, side, side + side / 4).asStorage(),
            4 * Short.BYTES,
            (_, _) -> {});
    linear = resources.sampler(Sampler.Kind.TABLE);
  }

  @Override
  public String macro() {
    return "CLOUD_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {
    bindings.sampled(atlas, linear);
  }

  @Override
  public void write(FrameState frame, SharedValues values) {
    Vector3fc light = frame.daylight().light();
    float level = Vector3f.length(light.x(), 0, light.z());
    float east = level > 1e-4f ? light.x() / level : 1;
    float south = level > 1e-4f ? light.z() / level : 0;
    float sine = Math.clamp(light.y(), LOWEST_LIGHT, 1);
    float cosine = (float) Math.sqrt(1 - sine * sine);
    ByteBuffer out = values.open(SharedValues.Member.CLOUD_AXES);
    out.putFloat(south).putFloat(0).putFloat(-east).putFloat(SHADOW_CORE_METRES);
    out.putFloat(east * sine).putFloat(-cosine).putFloat(south * sine);
    out.putFloat(SHADOW_CORE_METRES * Math.max(sine, NARROWEST));
  }

  /** Returns the atlas, whose width is the side of the shadow map. */
  public Texture atlas() {
    return atlas;
  }
}
