package fulmar.render.internal.pass.sky;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.device.Use;
import fulmar.render.internal.pass.Daylight;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/** The slow work of the sky: the light that the air scatters, for the sun and for the moon. */
final class Keys {
  /** The heights of the eye, in metres, for which a key has a tile. */
  private static final float[] HEIGHTS = {0, 700, 2000, 5000, 12_000};

  /** A light that is lower than this adds nothing to the sky. */
  private static final float LOWEST_DEGREES = -18.5f;

  private final int columns;
  private final int rows;
  private final Texture atlas;
  private final Pipeline pipeline;
  private final KeyRing sun;
  private final KeyRing moon;
  private float heightRow;

  Keys(PassSetup setup, Bakery baked) {
    Resources resources = setup.resources();
    columns = 24 + 16 * setup.quality().level();
    rows = 32 + 16 * setup.quality().level();
    sun = new KeyRing(HEIGHTS.length, rows / Bakery.GROUP);
    moon = new KeyRing(HEIGHTS.length, rows / Bakery.GROUP);
    int width = 2 * KeyRing.SLOTS * columns;
    int height = HEIGHTS.length * rows;
    // Filtering at a tile's edge touches the next, which must not be NaN before it is first made.
    atlas =
        resources.texture(
            TextureSpec.of(PassSetup.COLOUR_FORMAT, width, height).asStorage(),
            BufferUtils.createByteBuffer(width * height * 4 * Short.BYTES));
    Sampler linear = resources.sampler(Sampler.Kind.TABLE);
    pipeline =
        reader(setup, "key.comp.glsl")
            .bindings(
                resources
                    .bindings()
                    .sampled(baked.transmittance, linear)
                    .sampled(baked.multipleScattering, linear)
                    .image(atlas)
                    .build())
            .build();
  }

  /** Starts a compute pipeline that knows the size of a tile. */
  PipelineBuilder reader(PassSetup setup, String shader) {
    return setup
        .computePipeline(Keys.class, shader)
        .define("KEY_SIZE", "ivec2(" + columns + "," + rows + ")");
  }

  Texture atlas() {
    return atlas;
  }

  /** Does this frame's share of the work. */
  void update(FrameState frame, Commands commands) {
    float eye = (float) frame.data().camera.y;
    int height = 0;
    while (height + 2 < HEIGHTS.length && eye > HEIGHTS[height + 1]) {
      height++;
    }
    float part = (eye - HEIGHTS[height]) / (HEIGHTS[height + 1] - HEIGHTS[height]);
    heightRow = height + Math.clamp(part, 0, 0.9999f);
    work(sun, 0, frame.daylight().sun(), height, commands);
    work(moon, KeyRing.SLOTS, frame.daylight().moon(), height, commands);
    commands.use(atlas, Use.SHADER_READ);
  }

  /** Gives the bound pipeline the constants of {@code clear_sky.glsl}. */
  void push(FrameState frame, Commands commands) {
    ByteBuffer constants = commands.constants();
    put(sun, 0, constants).putFloat(heightRow);
    put(moon, KeyRing.SLOTS, constants).putFloat(frame.daylight().deck());
    commands.push(constants);
  }

  private static ByteBuffer put(KeyRing ring, int column, ByteBuffer constants) {
    return constants
        .putFloat(column + ring.slot(0))
        .putFloat(column + ring.slot(1))
        .putFloat(ring.share());
  }

  private void work(KeyRing ring, int column, Vector3fc toLight, int height, Commands commands) {
    int jobs = ring.plan(Math.max(Daylight.degreesUp(toLight), LOWEST_DEGREES), height);
    for (int i = 0; i < jobs; i++) {
      KeyRing.Job job = ring.job(i);
      commands.use(atlas, Use.COMPUTE_WRITE);
      commands.bind(pipeline);
      commands.push(
          commands
              .constants()
              .putInt(column + job.slot)
              .putInt(job.height)
              .putInt(job.firstBand * Bakery.GROUP)
              .putFloat((float) Math.sin(Math.toRadians(job.degrees)))
              .putFloat(HEIGHTS[job.height]));
      commands.dispatch(columns / Bakery.GROUP, job.bands, 1);
    }
  }
}
