package fulmar.render.internal.pass.ground;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.PassSetup;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Keeps the mountains' shadows up to date. While the light creeps, one band of the map is redrawn
 * in each frame; when it jumps, all of it is.
 */
final class LandShadow {
  private static final int GROUP = 8;
  private static final int BANDS = 32;

  /** Radians by which a band may lag the light before it cannot wait for its turn. */
  private static final float JUMP = 0.05f;

  private final Texture map;
  private final Pipeline pipeline;

  private final Vector3f[] drawnFor = new Vector3f[BANDS];
  private int band;
  private int warmed;

  LandShadow(PassSetup setup, GroundMaps maps) {
    map = setup.shared().shadows().land();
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
    for (int i = 0; i < BANDS; i++) {
      drawnFor[i] = new Vector3f();
    }
  }

  /** Draws a band that has never been drawn, and returns whether there are more. */
  boolean warmUp(Vector3fc toLight, Commands commands) {
    if (warmed < BANDS) {
      draw(warmed++, 1, toLight, commands);
    }
    return warmed < BANDS;
  }

  void update(Vector3fc toLight, Commands commands) {
    band = (band + 1) % BANDS;
    float lag = drawnFor[band].distance(toLight);
    if (lag > JUMP) {
      draw(0, BANDS, toLight, commands);
    } else if (lag > 0) {
      draw(band, 1, toLight, commands);
    }
  }

  private void draw(int first, int count, Vector3fc toLight, Commands commands) {
    int groups = Math.ceilDiv(map.spec().width(), GROUP);
    int groupsPerBand = Math.ceilDiv(groups, BANDS);
    commands.use(map, Use.COMPUTE_WRITE);
    commands.bind(pipeline);
    commands.push(commands.constants().putInt(first * groupsPerBand * GROUP));
    commands.dispatch(groups, count * groupsPerBand, 1);
    commands.use(map, Use.SHADER_READ);
    for (int i = first; i < first + count; i++) {
      drawnFor[i].set(toLight);
    }
  }
}
