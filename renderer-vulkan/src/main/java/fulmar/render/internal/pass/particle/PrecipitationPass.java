package fulmar.render.internal.pass.particle;

import fulmar.render.frame.ParticleList;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.WeatherParameters;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Blend;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3f;

/**
 * Draws rain and snow in boxes around the eye, and the rain's splashes. Each box repeats a pattern
 * of drops that is fixed in the falling air, so the eye moves through it. A drop in an outer box
 * stands for many.
 */
public final class PrecipitationPass implements Pass {
  /**
   * One of the boxes.
   *
   * @param side in metres
   * @param count its drops or flakes in a downpour or a blizzard, at high quality
   * @param drop the width of a drop, in metres
   * @param flake the same of a flake
   */
  private record Box(float side, int count, float drop, float flake) {}

  private static final List<Box> BOXES =
      List.of(
          new Box(150, 36_000, 0.04f, 0.1f),
          new Box(48, 40_000, 0.012f, 0.038f),
          new Box(16, 18_000, 0.0048f, 0.018f),
          new Box(5, 2000, 0.0022f, 0.01f));

  private static final int SPLASHES = 12_000;

  // Metres a second at which the fastest drops and flakes fall.
  private static final float RAIN_SPEED = 11;
  private static final float SNOW_SPEED = 1.7f;

  /** A box has so many patterns, each a little slower, so that it does not fall as one. */
  private static final int PATTERNS = 4;

  private static final float SLOWER = 0.1f;

  /** The share of the clouds' depth over which what falls from them thins out. */
  private static final float SOURCE_DEPTH = 0.45f;

  /** Metres a second of the eye's beyond which splashes would only flicker. */
  private static final float SPLASH_SPEED = 30;

  private final float share;
  private final Pipeline fall;
  private final Pipeline splashes;

  /** Creates the pass. */
  public PrecipitationPass(PassSetup setup) {
    share = Math.min(setup.quality().detail(), 1.3f);
    Bindings distances = setup.shared().distances().bindings(set -> set);
    fall = pipeline(setup, "fall", distances);
    splashes = pipeline(setup, "splash", distances);
  }

  private static Pipeline pipeline(PassSetup setup, String name, Bindings bindings) {
    return setup
        .scenePipeline(PrecipitationPass.class, name + ".vert.glsl", name + ".frag.glsl")
        .bindings(bindings)
        .define("PATTERNS", PATTERNS)
        .strips()
        .twoSided()
        .depth(true, false)
        .blend(Blend.PREMULTIPLIED)
        .build();
  }

  @Override
  public String name() {
    return "precipitation";
  }

  @Override
  public boolean readsScene(FrameState frame) {
    return frame.data().weather.rain > 0;
  }

  @Override
  public void drawOverScene(FrameState state, Commands commands) {
    RenderFrame frame = state.data();
    WeatherParameters weather = frame.weather;
    float depth = SOURCE_DEPTH * Math.max(weather.cloudTop - weather.cloudBase, 1);
    float below = Math.clamp(1 - ((float) frame.camera.y - weather.cloudBase) / depth, 0, 1);
    float rain = below * Math.min(weather.rain, 1);
    float snow = below * Math.min(weather.snow, 1);
    float slow = Math.min(2 - 2 * frame.particles.eyeVelocity.length() / SPLASH_SPEED, 1);
    if (rain > 0 && slow > 0) {
      float count = SPLASHES * share * rain;
      commands.bind(splashes);
      commands.push(commands.constants().putFloat(count).putFloat(slow));
      commands.draw(4, (int) Math.ceil(count), 0, 0);
    }
    if (rain > 0 || snow > 0) {
      commands.bind(fall);
    }
    // Only the last and smallest box has drops within arm's reach.
    for (int box = 0; box < BOXES.size() - (frame.view(0).sheltered ? 1 : 0); box++) {
      draw(frame, box, rain, false, commands);
      draw(frame, box, snow, true, commands);
    }
  }

  private void draw(RenderFrame frame, int index, float amount, boolean snow, Commands commands) {
    if (!(amount > 0)) {
      return;
    }
    Box box = BOXES.get(index);
    ParticleList particles = frame.particles;
    ByteBuffer out = commands.constants();
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      float speed = (snow ? SNOW_SPEED : RAIN_SPEED) * (1 - SLOWER * pattern);
      out.putFloat(wrapped(particles.airTravel.x - frame.camera.x, box));
      out.putFloat(wrapped(-speed * frame.seconds - frame.camera.y, box));
      out.putFloat(wrapped(particles.airTravel.y - frame.camera.z, box));
      out.putFloat(speed);
    }
    Vector3f eye = particles.eyeVelocity;
    float count = box.count * share * amount;
    // Where there are fewer, each is larger.
    float width = (snow ? box.flake : box.drop) / (float) Math.sqrt(Math.sqrt(share));
    out.putFloat(eye.x).putFloat(eye.y).putFloat(eye.z).putFloat(box.side);
    out.putFloat(count).putFloat(width).putFloat(snow ? 1 : 0).putInt(index);
    commands.push(out);
    commands.draw(4, (int) Math.ceil(count), 0, 0);
  }

  private static float wrapped(double metres, Box box) {
    double sides = metres / box.side;
    return (float) (sides - Math.floor(sides));
  }
}
