package fulmar.render.internal.pass.sea;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import fulmar.render.frame.WakeList;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Target;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;

/**
 * A picture of the wakes on a level sea, as the eye would see it. The sea looks its water up there,
 * so a wake rides the waves, and has as much detail as its distance needs.
 */
final class WakeMap {
  private static final int FORMAT = VK_FORMAT_R16G16B16A16_SFLOAT;
  private static final int MOST_ROWS_AT_HIGH = 900;

  private final Buffer points;
  private final Pipeline pipeline;
  private final float mostRows;
  private Texture texture;
  private Target target;

  WakeMap(PassSetup setup) {
    Resources resources = setup.resources();
    mostRows = MOST_ROWS_AT_HIGH * setup.quality().detail();
    points =
        resources.perFrameBuffer(
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, WakeList.CAPACITY * WakeList.POINT_BYTES);
    pipeline =
        setup
            .pipeline(WakeMap.class, "wake.vert.glsl", "wake.frag.glsl")
            .targets(1, VK_FORMAT_UNDEFINED, FORMAT)
            .bindings(resources.bindings().storage(points).build())
            .define("LAST", WakeList.LAST)
            .define("JOINED", WakeList.JOINED)
            .define("SPLASH", WakeList.SPLASH)
            .strips()
            .twoSided()
            .blend(Blend.ADD)
            .build();
    resize(resources, 1, 1);
  }

  void resize(Resources canvases, int width, int height) {
    float scale = Math.min(mostRows / height, 1);
    int columns = Math.max(Math.round(scale * width), 1);
    texture =
        canvases.texture(TextureSpec.of(FORMAT, columns, Math.round(scale * height)).asTarget(1));
    target = new Target(0, null, texture);
  }

  Texture texture() {
    return texture;
  }

  /** Draws them, and leaves the picture ready to sample. */
  void draw(WakeList wakes, Commands commands) {
    commands.begin(target);
    if (wakes.count() > 0) {
      wakes.write(points.data());
      commands.bind(pipeline);
      commands.draw(4, wakes.count(), 0, 0);
    }
    commands.end();
    commands.use(texture, Use.SHADER_READ);
  }
}
