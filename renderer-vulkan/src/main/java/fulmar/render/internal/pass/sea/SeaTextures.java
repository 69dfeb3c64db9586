package fulmar.render.internal.pass.sea;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The two tiling layers from which the sea takes all its detail.
 *
 * <p>The first is a band of waves that run along u: the complex slope along them in red and green,
 * and across them in blue and alpha. Turning its phase while it drifts at the group's speed moves
 * the waves as real ones move, for one lookup. The second has complex wave faces of every size in
 * red and green, smooth noise in blue, and foam's lace in alpha.
 */
final class SeaTextures {
  static final int SIZE = 512;

  /** The band's middle wavelength fits into a tile so many times. */
  static final int WAVES_IN_TILE = 36;

  /** The standard deviations that a channel spans. */
  static final float DEVIATIONS = 7;

  /** The band's width: the deviation of the logarithm of its wavenumbers. */
  private static final double BAND_WIDTH = 0.36;

  private static final int LACE_CELLS = 28;
  private static final int RANKS = 4096;

  private final Spectrum along = new Spectrum(SIZE, 1, (u, v) -> u * band(u, v));
  private final Spectrum across = new Spectrum(SIZE, 1, (u, v) -> v * band(u, v));
  private final Spectrum faces = new Spectrum(SIZE, 2, SeaTextures::faces);
  private final Spectrum noise = new Spectrum(SIZE, 3, SeaTextures::noise);
  private final float slopes = (float) Math.hypot(along.deviation(), across.deviation());
  private final float faceDeviation = faces.deviation();
  private final float noiseDeviation = noise.deviation();
  private final byte[] lace = lace();

  private SeaTextures() {}

  static Texture create(Resources resources) {
    var spec = TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, SIZE, SIZE).withLayers(2).withMips();
    return resources.texture(spec, 4, new SeaTextures()::write);
  }

  private void write(int row, ByteBuffer out) {
    for (int i = row % SIZE * SIZE; out.hasRemaining(); i++) {
      if (row < SIZE) {
        out.put(unorm(along.real[i] / slopes)).put(unorm(along.imaginary[i] / slopes));
        out.put(unorm(across.real[i] / slopes)).put(unorm(across.imaginary[i] / slopes));
      } else {
        out.put(unorm(faces.real[i] / faceDeviation));
        out.put(unorm(faces.imaginary[i] / faceDeviation));
        out.put(unorm(noise.real[i] / noiseDeviation)).put(lace[i]);
      }
    }
  }

  /** Waves fan out to either side of the wind, and none runs against it. */
  private static double band(double u, double v) {
    double squared = u * u + v * v;
    if (u <= 0 || squared > 12 * WAVES_IN_TILE * WAVES_IN_TILE) {
      return 0;
    }
    double cycles = Math.sqrt(squared);
    double off = StrictMath.log(cycles / WAVES_IN_TILE) / BAND_WIDTH;
    return StrictMath.exp(-off * off / 4) * u / (cycles * squared);
  }

  /** As much in each octave, but for the longest. */
  private static double faces(double u, double v) {
    double squared = u * u + v * v;
    return v <= 0 || squared > SIZE * SIZE / 9.0 ? 0 : v / (squared + 60);
  }

  private static double noise(double u, double v) {
    double squared = u * u + v * v;
    if (squared < 4 || squared > SIZE * SIZE / 25.0) {
      return 0;
    }
    return StrictMath.pow(squared + 30, -0.66);
  }

  /** The walls between bent cells of two sizes, ranked so that every level is as common. */
  private byte[] lace() {
    double[] jitter = new SplittableRandom(4).doubles(18L * LACE_CELLS * LACE_CELLS).toArray();
    var levels = new int[SIZE * SIZE];
    var below = new int[RANKS + 1];
    for (int row = 0; row < SIZE; row++) {
      for (int column = 0; column < SIZE; column++) {
        int i = row * SIZE + column;
        double first = noise.real[i] / noiseDeviation;
        double second = noise.imaginary[i] / noiseDeviation;
        double u = (column + 3.2 * first) / SIZE;
        double v = (row + 3.2 * second) / SIZE;
        double open =
            holes(jitter, LACE_CELLS, u, v)
                + 0.55 * holes(jitter, 3 * LACE_CELLS, u, v)
                + 0.09 * faces.real[i] / faceDeviation
                + 0.07 * second;
        levels[i] = Math.clamp((int) (RANKS * (0.75 - 0.3 * open)), 0, RANKS - 1);
        below[levels[i] + 1]++;
      }
    }
    Arrays.parallelPrefix(below, Integer::sum);
    var ranked = new byte[levels.length];
    for (int i = 0; i < levels.length; i++) {
      ranked[i] = (byte) (255L * below[levels[i]] / levels.length);
    }
    return ranked;
  }

  /** 0 on the wall between two cells, and 1 in a cell's middle. */
  private static double holes(double[] jitter, int cells, double u, double v) {
    double x = (u + 1) * cells;
    double y = (v + 1) * cells;
    double nearest = 9;
    double next = 9;
    for (int j = (int) y - 1; j <= (int) y + 1; j++) {
      for (int i = (int) x - 1; i <= (int) x + 1; i++) {
        int at = 2 * (j % cells * cells + i % cells);
        double east = i + jitter[at] - x;
        double south = j + jitter[at + 1] - y;
        double squared = east * east + south * south;
        next = Math.min(next, Math.max(nearest, squared));
        nearest = Math.min(nearest, squared);
      }
    }
    return 1 - Math.sqrt(nearest / next);
  }

  private static byte unorm(float deviations) {
    return (byte) Math.clamp(Math.round(255 * (0.5f + deviations / DEVIATIONS)), 0, 255);
  }
}
