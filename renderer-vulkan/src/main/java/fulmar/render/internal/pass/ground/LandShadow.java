package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.ShadowInputs;
import java.nio.ByteBuffer;
import java.util.stream.Collectors;
import org.joml.Vector3fc;

/** Keeps the mountains' shadows up to date, as {@link ShadowKeys} times it. */
final class LandShadow {
  private static final int GROUP = 8;

  /** Behind a loading screen, the first map is drawn in so many parts. */
  private static final int WARMING_PARTS = 32;

  private static final int EVERY_KEY = -1;

  private final Texture map;
  private final ShadowInputs shadows;
  private final Pipeline pipeline;
  private final ShadowKeys keys = new ShadowKeys();
  private int warmed;

  LandShadow(PassSetup setup, GroundMaps maps) {
    shadows = setup.shared().shadows();
    map = shadows.land();
    var skyline = new Skyline(maps.terrain());
    Texture tops =
        maps.texture(
            TextureSpec.of(VK_FORMAT_R32G32B32A32_SFLOAT, skyline.size(), skyline.size()),
            4 * Float.BYTES,
            skyline::write);
    Sampler linear = setup.resources().sampler(Sampler.Kind.TABLE);
    pipeline =
        setup
            .computePipeline(LandShadow.class, "land_shadow.comp.glsl")
            .bindings(
                setup
                    .resources()
                    .bindings()
                    .sampled(maps.relief(), linear)
                    .image(map)
                    .sampled(tops, setup.resources().sampler(Sampler.Kind.NEAREST))
                    .build())
            .define("SKYLINE_CELLS", Skyline.CELLS)
            .define(
                "RINGS",
                Skyline.RINGS.stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(",", "vec4(", ")")))
            .build();
  }

  /** Draws a part that has never been drawn, and returns whether there are more. */
  boolean warmUp(Vector3fc toLight, Commands commands) {
    if (warmed < WARMING_PARTS) {
      float from = (float) warmed++ / WARMING_PARTS;
      draw(from, (float) warmed / WARMING_PARTS, EVERY_KEY, toLight, commands);
      keys.reset(toLight);
    }
    return warmed < WARMING_PARTS;
  }

  void update(Vector3fc toLight, Commands commands) {
    if (keys.jumped(toLight)) {
      keys.reset(toLight);
      draw(0, 1, EVERY_KEY, toLight, commands);
    } else {
      float from = keys.advance(toLight);
      draw(from, keys.progress(), keys.hidden(), keys.light(keys.hidden()), commands);
    }
    ByteBuffer weights = shadows.landBlend();
    for (int key = 0; key < ShadowKeys.KEYS; key++) {
      weights.putFloat(keys.weight(key));
    }
  }

  /** Draws the rows between two shares of the map. */
  private void draw(float from, float to, int key, Vector3fc toLight, Commands commands) {
    int groups = Math.ceilDiv(map.spec().width(), GROUP);
    int first = (int) (from * groups);
    int count = (int) (to * groups) - first;
    if (count > 0) {
      commands.use(map, Use.COMPUTE_WRITE);
      commands.bind(pipeline);
      ByteBuffer constants = commands.constants();
      constants.putFloat(toLight.x()).putFloat(toLight.y()).putFloat(toLight.z());
      commands.push(constants.putInt(first * GROUP).putInt(key));
      commands.dispatch(groups, count, 1);
      commands.use(map, Use.SHADER_READ);
    }
  }
}
