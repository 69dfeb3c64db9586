package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Terrain;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * How high the land stands within several distances of each place. It tells the search for a
 * mountain's shadow how far to look, which over the open sea is nowhere.
 */
final class Skyline {
  /** The distances in metres, a channel for each. Nothing further off casts a shadow. */
  static final List<Integer> RINGS = List.of(250, 900, 2200, 6500);

  /** Cells along the side of a texel. */
  static final int CELLS = 32;

  /** Stands for no land, in metres. */
  private static final float NONE = -1e4f;

  private final int size;
  private final float[] tops;

  Skyline(Terrain terrain) {
    int side = terrain.cells() + 1;
    size = Math.ceilDiv(side, CELLS);
    tops = new float[size * size];
    Arrays.fill(tops, NONE);
    FloatBuffer heights = terrain.heightSamples();
    var line = new float[side];
    // Every other sample will do: the search looks further than these heights ask.
    for (int row = 0; row < side; row += 2) {
      heights.get(row * side, line);
      for (int column = 0; column < side; column += 2) {
        if (line[column] > 0) {
          int texel = row / CELLS * size + column / CELLS;
          tops[texel] = Math.max(tops[texel], line[column]);
        }
      }
    }
  }

  /** Returns the texels along a side. */
  int size() {
    return size;
  }

  /** Writes four floats for each texel. */
  void write(ByteBuffer out) {
    List<float[]> rings = RINGS.stream().map(this::within).toList();
    for (int texel = 0; texel < tops.length; texel++) {
      for (float[] ring : rings) {
        out.putFloat(ring[texel]);
      }
    }
  }

  private float[] within(int metres) {
    int reach = (int) Math.ceil(metres / (CELLS * Terrain.CELL));
    return spreadAndTurn(spreadAndTurn(tops, reach), reach);
  }

  private float[] spreadAndTurn(float[] from, int reach) {
    var to = new float[from.length];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        float top = NONE;
        for (int i = Math.max(column - reach, 0); i <= Math.min(column + reach, size - 1); i++) {
          top = Math.max(top, from[row * size + i]);
        }
        to[column * size + row] = top;
      }
    }
    return to;
  }
}
