package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Terrain;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * The terrain as a quadtree of square patches. Every patch is the same mesh: at level 0 its squares
 * are the terrain's cells, and each level above doubles them.
 */
final class Patches {
  /** The squares along a patch's side. */
  static final int SQUARES = 16;

  private final int cells;
  private final int[] across;
  private final float[][] lowest;
  private final float[][] highest;
  private final boolean[][] paved;

  Patches(Terrain terrain) {
    cells = terrain.cells();
    int levels = 1;
    while (SQUARES << (levels - 1) < cells) {
      levels++;
    }
    across = new int[levels];
    lowest = new float[levels][];
    highest = new float[levels][];
    paved = new boolean[levels][];
    for (int level = 0; level < levels; level++) {
      across[level] = Math.ceilDiv(cells, SQUARES << level);
      int count = across[level] * across[level];
      lowest[level] = new float[count];
      highest[level] = new float[count];
      paved[level] = new boolean[count];
      Arrays.fill(lowest[level], Float.POSITIVE_INFINITY);
      Arrays.fill(highest[level], Float.NEGATIVE_INFINITY);
    }
    FloatBuffer heights = terrain.heightSamples();
    for (int leaf = 0; leaf < lowest[0].length; leaf++) {
      measure(heights, leaf % across[0], leaf / across[0]);
    }
    for (Pavement pavement : terrain.pavements()) {
      Pavements.cover(pavement, terrain.originX(), terrain.originZ(), size(0), this::markPaved);
    }
  }

  private void measure(FloatBuffer heights, int column, int row) {
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (int z = row * SQUARES; z <= Math.min((row + 1) * SQUARES, cells); z++) {
      for (int x = column * SQUARES; x <= Math.min((column + 1) * SQUARES, cells); x++) {
        low = Math.min(low, heights.get(z * (cells + 1) + x));
        high = Math.max(high, heights.get(z * (cells + 1) + x));
      }
    }
    for (int level = 0; level < levels(); level++) {
      int at = index(level, column >> level, row >> level);
      lowest[level][at] = Math.min(lowest[level][at], low);
      highest[level][at] = Math.max(highest[level][at], high);
    }
  }

  private void markPaved(int column, int row) {
    if (column >= 0 && row >= 0 && column < across[0] && row < across[0]) {
      for (int level = 0; level < levels(); level++) {
        paved[level][index(level, column >> level, row >> level)] = true;
      }
    }
  }

  /** Returns the triangles of a patch, split as the terrain's cells are. Vertices go in rows. */
  static int[] indices() {
    var indices = new int[6 * SQUARES * SQUARES];
    int side = SQUARES + 1;
    for (int square = 0; square < SQUARES * SQUARES; square++) {
      int first = square / SQUARES * side + square % SQUARES;
      int last = first + side + 1;
      int[] corners = {first, last, first + 1, first, first + side, last};
      System.arraycopy(corners, 0, indices, 6 * square, 6);
    }
    return indices;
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

  /** Returns whether a patch comes near any pavement. */
  boolean paved(int level, int index) {
    return paved[level][index];
  }
}
