package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;

/** The bindings of {@code sky.glsl}, which the sky pass writes. */
public final class SkyInputs implements SharedPart {
  private static final int LIGHT_BYTES = 17 * 16;

  private final Buffer light;
  private final Texture skyTable;
  private final Texture hazeTable;
  private final Sampler linear;

  SkyInputs(Resources resources, Quality quality) {
    light =
        resources.buffer(
            VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, LIGHT_BYTES);
    int level = quality.level();
    TextureSpec table =
        TextureSpec.of(PassSetup.COLOUR_FORMAT, 96 + 32 * level, 64 + 32 * level).asStorage();
    skyTable = resources.texture(table);
    hazeTable = resources.texture(table.withLayers(2));
    linear = resources.sampler(Sampler.Kind.REPEAT);
  }

  @Override
  public String macro() {
    return "SKY_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {
    bindings.uniform(light).sampled(skyTable, linear).sampled(hazeTable, linear);
  }

  /** Returns the colours of the light and of the ambient light. */
  public Buffer light() {
    return light;
  }

  /** Returns the sky's radiance by direction. */
  public Texture skyTable() {
    return skyTable;
  }

  /** Returns the colour that distance fades to, by direction, and in a second layer fog's top. */
  public Texture hazeTable() {
    return hazeTable;
  }
}
