package fulmar.render.internal.pass.sky;

import static org.lwjgl.vulkan.VK13.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.pass.Daylight;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Keeps the sky's tables up to date, and draws sky, sun, moon and stars behind everything. */
public final class SkyPass implements Pass {
  /** The discs' radii when high, in radians. They are larger than life, as the eye remembers. */
  private static final float SUN_RADIUS = 0.011f;

  private static final float MOON_RADIUS = 0.02f;

  /** How many times larger they look at the horizon. */
  private static final float HORIZON_SIZE = 1.8f;

  /** The magnitudes that a high full moon takes from the faintest star that shows. */
  private static final float MOON_MAGNITUDES = 1.1f;

  private final SkyTables tables;
  private final Pipeline sky;
  private final Pipeline stars;
  private final Vector3f axis = new Vector3f();

  /** Computes what depends on the air alone, the moon's face and the stars. */
  public SkyPass(PassSetup setup) {
    Resources resources = setup.resources();
    var baked = new Bakery(setup);
    tables = new SkyTables(setup, baked);
    Sampler round = resources.sampler(Sampler.Kind.REPEAT);
    sky =
        setup
            .scenePipeline(SkyPass.class, "fullscreen.vert.glsl", "sky.frag.glsl")
            .bindings(
                resources
                    .bindings()
                    .sampled(tables.backdrop(), round)
                    .sampled(baked.transmittance, resources.sampler(Sampler.Kind.TABLE))
                    .sampled(baked.moon, resources.sampler(Sampler.Kind.CLAMP))
                    .sampled(baked.galaxy, round)
                    .build())
            .depth(true, false)
            .build();
    Buffer catalogue = resources.buffer(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, StarChart.stars());
    stars =
        setup
            .scenePipeline(SkyPass.class, "stars.vert.glsl", "stars.frag.glsl")
            .bindings(
                resources.bindings().sampled(tables.backdrop(), round).storage(catalogue).build())
            .strips()
            .twoSided()
            .depth(true, false)
            .blend(Blend.ADD)
            .build();
  }

  @Override
  public String name() {
    return "sky";
  }

  @Override
  public void prepare(FrameState frame, Commands commands) {
    tables.update(frame, commands);
  }

  /** The sky comes first of what is blended, so that only the pixels that show it pay for it. */
  @Override
  public void drawTransparent(FrameState frame, Commands commands) {
    commands.bind(sky);
    push(frame, commands);
    commands.draw(3, 1, 0, 0);
    // One star is drawn by day too, unseen, so that no driver waits until dusk to compile them.
    commands.bind(stars);
    push(frame, commands);
    commands.draw(4, frame.daylight().night() > 0 ? StarChart.COUNT : 1, 0, 0);
  }

  /** Gives the constants of {@code heavens.glsl}. */
  private void push(FrameState frame, Commands commands) {
    Daylight daylight = frame.daylight();
    Quaternionf turn = frame.data().heavens.stars;
    ByteBuffer out = commands.constants();
    out.putFloat(turn.x).putFloat(turn.y).putFloat(turn.z).putFloat(turn.w);
    put(StarChart.GALACTIC_POLE, turn, out).putFloat(faintestMagnitude(daylight));
    put(StarChart.GALACTIC_CENTRE, turn, out).putFloat(SUN_RADIUS * size(daylight.sun()));
    put(StarChart.ECLIPTIC_POLE, turn, out).putFloat(MOON_RADIUS * size(daylight.moon()));
    commands.push(out);
  }

  private ByteBuffer put(Vector3fc equatorial, Quaternionf turn, ByteBuffer out) {
    turn.transform(equatorial, axis);
    return out.putFloat(axis.x).putFloat(axis.y).putFloat(axis.z);
  }

  private static float size(Vector3fc direction) {
    return HORIZON_SIZE + (1 - HORIZON_SIZE) * Daylight.smoothstep(0, 0.5f, direction.y());
  }

  /** The first stars come out with the sun 4 degrees down, and the last with it 14 down. */
  private static float faintestMagnitude(Daylight daylight) {
    float moon = daylight.moonLitShare() * Daylight.smoothstep(-0.05f, 0.25f, daylight.moon().y());
    float twilight = -2 - 0.82f * (Daylight.degreesUp(daylight.sun()) + 2);
    return Math.min(twilight, StarChart.FAINTEST + 0.7f - MOON_MAGNITUDES * moon * moon);
  }
}
