package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.render.internal.device.Texture;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns a terrain's samples into rows of texels. */
final class Texels {
  /** The rows of a square map, for one thread. */
  interface Rows {
    /** Writes one row's texels, in the machine's byte order. */
    void write(int row, int[] out);
  }

  private static final int EVEN_BYTES = 0x00ff00ff;

  private final Terrain terrain;
  private final int side;

  Texels(Terrain terrain) {
    this.terrain = terrain;
    side = terrain.cells() + 1;
  }

  /** Returns rows of so many ints for a texture. Each thread gets working space of its own. */
  static Texture.Rows shared(int width, Supplier<Rows> source) {
    ThreadLocal<Rows> rows = ThreadLocal.withInitial(source);
    ThreadLocal<int[]> lines = ThreadLocal.withInitial(() -> new int[width]);
    return (row, out) -> {
      rows.get().write(row, lines.get());
      out.asIntBuffer().put(lines.get());
    };
  }

  /** Four half floats for each sample: the slopes east and south, the height and the swell. */
  Rows relief() {
    FloatBuffer heights = terrain.heightSamples();
    ByteBuffer swells = terrain.layerSamples(Layer.SWELL);
    var north = new float[side];
    var here = new float[side];
    var south = new float[side];
    var swell = new byte[side];
    float perSpan = (float) (0.5 / Terrain.CELL);
    return (row, out) -> {
      heights.get(Math.max(row - 1, 0) * side, north).get(row * side, here);
      heights.get(Math.min(row + 1, side - 1) * side, south);
      swells.get(row * side, swell);
      for (int i = 0; i < side; i++) {
        float east = here[Math.min(i + 1, side - 1)] - here[Math.max(i - 1, 0)];
        out[2 * i] = halves(east * perSpan, (south[i] - north[i]) * perSpan);
        out[2 * i + 1] = halves(here[i], (swell[i] & 0xff) * (1 / 255f));
      }
    };
  }

  /** Up to four layers for each sample, a byte each. */
  Rows layers(Layer... channels) {
    ByteBuffer[] sources =
        Stream.of(channels).map(terrain::layerSamples).toArray(ByteBuffer[]::new);
    var bytes = new byte[4][side];
    return (row, out) -> {
      for (int channel = 0; channel < sources.length; channel++) {
        sources[channel].get(row * side, bytes[channel]);
      }
      interleave(bytes[0], bytes[1], bytes[2], bytes[3], out);
    };
  }

  /** The same over the same square, interpolated at the centres of fewer texels. */
  Rows layers(int size, Layer... channels) {
    Rows full = layers(channels);
    var north = new int[side];
    var south = new int[side];
    // Where each texel's centre lies among the samples, in 256ths of a cell.
    var centres = new int[size];
    Arrays.setAll(centres, i -> (int) (256 * ((i + 0.5) * side / size - 0.5)));
    return (row, out) -> {
      full.write(centres[row] >> 8, north);
      full.write((centres[row] >> 8) + 1, south);
      for (int i = 0; i < size; i++) {
        int west = centres[i] >> 8;
        out[i] =
            mix(
                mix(north[west], north[west + 1], centres[i] & 0xff),
                mix(south[west], south[west + 1], centres[i] & 0xff),
                centres[row] & 0xff);
      }
    };
  }

  private static void interleave(byte[] red, byte[] green, byte[] blue, byte[] alpha, int[] out) {
    for (int i = 0; i < red.length; i++) {
      out[i] = (red[i] & 0xff) | (green[i] & 0xff) << 8 | (blue[i] & 0xff) << 16 | alpha[i] << 24;
    }
  }

  /** Mixes four bytes at once, two at a time in the halves of an int. The share is in 256ths. */
  private static int mix(int from, int to, int share) {
    if (from == to) {
      return from;
    }
    int even = (from & EVEN_BYTES) * (256 - share) + (to & EVEN_BYTES) * share;
    int odd = ((from >>> 8) & EVEN_BYTES) * (256 - share) + ((to >>> 8) & EVEN_BYTES) * share;
    return (((even + 0x800080) >>> 8) & EVEN_BYTES) | ((odd + 0x800080) & ~EVEN_BYTES);
  }

  private static int halves(float low, float high) {
    return (Float.floatToFloat16(low) & 0xffff) | Float.floatToFloat16(high) << 16;
  }
}
