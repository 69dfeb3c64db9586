package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * The terrain as a quadtree of square patches. At level 0 a patch's finest squares are the
 * terrain's cells, and each level above doubles them.
 */
final class Patches {
  /** The most squares along a patch's side. */
  static final int SQUARES = 16;

  /** The sea is opaque over ground that is deeper than this many metres. */
  static final float HIDDEN_DEPTH = 3;

  private final int cells;
  private final int[] across;
  private final float[][] lowest;
  private final float[][] highest;

  /** The bits of {@link Contents} that any of a patch's leaves has, and that all of them have. */
  private final byte[][] some;

  private final byte[][] every;

  Patches(Landscape landscape) {
    cells = landscape.terrain().cells();
    int levels = 1;
    while (SQUARES << (levels - 1) < cells) {
      levels++;
    }
    across = new int[levels];
    lowest = new float[levels][];
    highest = new float[levels][];
    some = new byte[levels][];
    every = new byte[levels][];
    for (int level = 0; level < levels; level++) {
      across[level] = Math.ceilDiv(cells, SQUARES << level);
      int count = across[level] * across[level];
      lowest[level] = new float[count];
      highest[level] = new float[count];
      some[level] = new byte[count];
      every[level] = new byte[count];
      Arrays.fill(lowest[level], Float.POSITIVE_INFINITY);
      Arrays.fill(highest[level], Float.NEGATIVE_INFINITY);
      Arrays.fill(every[level], (byte) Contents.ALL);
    }
    FloatBuffer heights = landscape.terrain().heightSamples();
    for (int leaf = 0; leaf < lowest[0].length; leaf++) {
      measure(heights, leaf % across[0], leaf / across[0]);
    }
    var contents = new Contents(landscape, this);
    for (int leaf = 0; leaf < lowest[0].length; leaf++) {
      // A leaf that is not drawn has nothing, not even nearness, so it sets its patches apart.
      int bits = sunken(0, leaf) ? 0 : contents.of(leaf) | Contents.NEAR;
      for (int level = 0; level < levels; level++) {
        int at = index(level, (leaf % across[0]) >> level, (leaf / across[0]) >> level);
        some[level][at] |= (byte) bits;
        every[level][at] &= (byte) bits;
      }
    }
  }

  private void measure(FloatBuffer heights, int column, int row) {
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (int z = row * SQUARES; z <= Math.min((row + 1) * SQUARES, cells); z++) {
      for (int x = column * SQUARES; x <= Math.min((column + 1) * SQUARES, cells); x++) {
        float height = heights.get(z * (cells + 1) + x);
        low = height < low ? height : low;
        high = height > high ? height : high;
      }
    }
    for (int level = 0; level < levels(); level++) {
      int at = index(level, column >> level, row >> level);
      lowest[level][at] = Math.min(lowest[level][at], low);
      highest[level][at] = Math.max(highest[level][at], high);
    }
  }

  /** Returns the side of a patch in metres. */
  static float size(int level) {
    return (float) Terrain.CELL * (SQUARES << level);
  }

  /** Returns the number of levels. The last has one patch. */
  int levels() {
    return across.length;
  }

  /** Returns the number of patches along the terrain's side. */
  int across(int level) {
    return across[level];
  }

  int index(int level, int column, int row) {
    return row * across[level] + column;
  }

  float lowest(int level, int index) {
    return lowest[level][index];
  }

  float highest(int level, int index) {
    return highest[level][index];
  }

  /** Returns whether the sea hides all of a patch. */
  boolean sunken(int level, int index) {
    return highest[level][index] < -HIDDEN_DEPTH;
  }

  /** Returns the {@link Contents} of a patch, which is not yet known to be near. */
  int contents(int level, int index) {
    return some[level][index] & ~Contents.NEAR;
  }

  /** Returns whether parts of a patch could be drawn with less, or left out. */
  boolean mixed(int level, int index) {
    return some[level][index] != every[level][index];
  }
}
