package fulmar.render.internal.pass.ground;

import java.nio.ByteBuffer;

/** A square that tiles, with a height and a tone for each texel. */
final class Swatch {
  /** Every channel is written about a mean of one half, with this standard deviation. */
  private static final float SPREAD = 0.17f;

  final int size;
  final float[] heights;
  final float[] tones;

  Swatch(int size) {
    this.size = size;
    heights = new float[size * size];
    tones = new float[size * size];
  }

  /** Returns the index of a texel, from any column and row. The size is a power of two. */
  int at(int column, int row) {
    return (row & (size - 1)) * size + (column & (size - 1));
  }

  /** Writes four bytes for each texel: one more channel, the slopes along u and v, and the tone. */
  void write(float[] red, ByteBuffer out) {
    var alongU = new float[heights.length];
    var alongV = new float[heights.length];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        alongU[at(column, row)] = heights[at(column + 1, row)] - heights[at(column - 1, row)];
        alongV[at(column, row)] = heights[at(column, row + 1)] - heights[at(column, row - 1)];
      }
    }
    float[][] channels = {red, alongU, alongV, tones};
    for (int channel = 0; channel < channels.length; channel++) {
      put(channels[channel], out, out.position() + channel);
    }
    out.position(out.position() + channels.length * heights.length);
  }

  private static void put(float[] values, ByteBuffer out, int first) {
    double sum = 0;
    double squares = 0;
    for (float value : values) {
      sum += value;
      squares += value * value;
    }
    float mean = (float) (sum / values.length);
    float gain = SPREAD / (float) Math.sqrt(Math.max(squares / values.length - mean * mean, 1e-12));
    for (int i = 0; i < values.length; i++) {
      int level = (int) (128 + 255 * gain * (values[i] - mean));
      out.put(first + 4 * i, (byte) Math.max(Math.min(level, 255), 0));
    }
  }
}
