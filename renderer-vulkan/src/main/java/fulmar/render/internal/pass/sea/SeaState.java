package fulmar.render.internal.pass.sea;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

import fulmar.assets.terrain.Waves;
import fulmar.render.frame.RenderFrame;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.PipelineBuilder;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;

/** The uniforms of {@code waves.glsl}, and the descriptor sets that start with them. */
final class SeaState {
  private static final double GRAVITY = 9.80665;

  /** The share of the ripples' slope variance in each band, from the longest. */
  private static final float[] RIPPLE_SHARES = {0, 0.02f, 0.09f, 0.21f, 0.33f, 0.22f, 0.08f};

  private static final int BANDS = RIPPLE_SHARES.length;
  private static final double BAND_RATIO = 2.83;

  /** Radians by which the bands run to alternate sides of the swell. */
  private static final double BAND_FAN = 0.3;

  // The ripples' slope variance: in still air, and for each metre a second of wind above the least
  // that ruffles water. With the swell's it comes near Cox and Munk's 0.003 + 0.00512 U.
  private static final double STILL_VARIANCE = 0.00012;
  private static final double VARIANCE_PER_WIND = 0.0032;
  private static final double LEAST_WIND = 0.95;

  private static final int BYTES = 32 * Waves.COUNT + 48 * BANDS + 32;

  private final Waves waves;
  private final GroundMaps maps;
  private final Buffer buffer;
  private final int firstBinding;
  private final double height;
  private final double[] wavelength = new double[BANDS];
  private final double[] directionX = new double[BANDS];
  private final double[] directionZ = new double[BANDS];
  private final double[] swellVariance = new double[BANDS];

  SeaState(Resources resources, GroundMaps maps, Waves waves) {
    this.waves = waves;
    this.maps = maps;
    buffer = resources.perFrameBuffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, BYTES);
    firstBinding = maps.bindings().next();
    double downwind = StrictMath.atan2(waves.directionZ(0), waves.directionX(0));
    for (int band = 0; band < BANDS; band++) {
      double angle = downwind + BAND_FAN * (band % 2 == 0 ? -1 : 1) * Math.sqrt(band / 2.0 + 0.1);
      wavelength[band] = Math.TAU / waves.wavenumber(0) / StrictMath.pow(BAND_RATIO, band);
      directionX[band] = StrictMath.cos(angle);
      directionZ[band] = StrictMath.sin(angle);
    }
    double squares = 0;
    for (int i = 0; i < Waves.COUNT; i++) {
      double steepness = waves.amplitude(i) * waves.wavenumber(i);
      double shorter = StrictMath.log(waves.wavenumber(i) / waves.wavenumber(0));
      swellVariance[(int) Math.round(shorter / StrictMath.log(BAND_RATIO))] +=
          steepness * steepness / 2;
      squares += waves.amplitude(i) * waves.amplitude(i) / 2;
    }
    height = 4 * Math.sqrt(squares);
  }

  /** Starts a set with the ground's maps, and then these uniforms at {@code SEA_BINDING}. */
  Bindings.Builder bindings(Resources owner) {
    return maps.bindings(owner).uniform(buffer);
  }

  /** Returns the number of the first binding that is added to {@link #bindings}. */
  int nextBinding() {
    return firstBinding + 1;
  }

  /** Defines what {@code waves.glsl} needs. */
  PipelineBuilder define(PipelineBuilder pipeline) {
    return pipeline
        .define("SEA_BINDING", firstBinding)
        .define("WAVE_COUNT", Waves.COUNT)
        .define("BAND_COUNT", BANDS);
  }

  /** Returns the most metres by which a frame's waves can move the water: all crests at once. */
  float heave(RenderFrame frame) {
    double sum = 0;
    for (int i = 0; i < Waves.COUNT; i++) {
      sum += waves.amplitude(i);
    }
    return (float) sum * frame.weather.waves;
  }

  void write(RenderFrame frame) {
    Vector3dc camera = frame.camera;
    float scale = frame.weather.waves;
    float wind = frame.weather.meanWind.length();
    double ripples = STILL_VARIANCE + VARIANCE_PER_WIND * Math.max(wind - LEAST_WIND, 0);
    ByteBuffer out = buffer.data();
    for (int i = 0; i < Waves.COUNT; i++) {
      put(out, waves.directionX(i), waves.directionZ(i));
      put(out, waves.wavenumber(i), scale * waves.amplitude(i));
      put(out, waves.phase(i, camera.x(), camera.z(), frame.seconds), 0);
      put(out, 0, 0);
    }
    double swell = 0;
    for (int band = 0; band < BANDS; band++) {
      writeMotion(band, camera, frame.seconds, out);
      put(out, scale * scale * swellVariance[band], ripples * RIPPLE_SHARES[band]);
      put(out, 0, 0);
      swell += scale * scale * swellVariance[band];
    }
    put(out, waves.directionX(0), waves.directionZ(0));
    put(out, scale * height, wind);
    put(out, swell, ripples);
  }

  /** In deep water a group goes at half its waves' speed, and their phase makes up the rest. */
  private void writeMotion(int band, Vector3dc camera, double seconds, ByteBuffer out) {
    double tile = SeaTextures.WAVES_IN_TILE * wavelength[band];
    double travel = 0.5 * Math.sqrt(GRAVITY * wavelength[band] / Math.TAU) * seconds;
    double along = directionX[band] * camera.x() + directionZ[band] * camera.z() - travel;
    double across = directionX[band] * camera.z() - directionZ[band] * camera.x();
    double phase = Math.TAU * fraction(travel / wavelength[band]);
    put(out, directionX[band], directionZ[band]);
    put(out, fraction(along / tile), fraction(across / tile));
    put(out, Math.cos(phase), Math.sin(phase));
    put(out, wavelength[band], 1 / tile);
  }

  private static double fraction(double value) {
    return value - Math.floor(value);
  }

  private static void put(ByteBuffer out, double first, double second) {
    out.putFloat((float) first).putFloat((float) second);
  }
}
