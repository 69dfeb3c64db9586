package fulmar.render.internal.pass.ground;

import fulmar.assets.airports.Runway;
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

  /** Metres around a pavement that its shader may touch. */
  private static final double VERGE = 60;

  private final int cells;
  private final int[] across;
  private final float[][] lowest;
  private final float[][] highest;
  private final int[][] firstPavement;
  private final int[][] endPavement;

  Patches(Terrain terrain) {
    cells = terrain.cells();
    int levels = 1;
    while (SQUARES << (levels - 1) < cells) {
      levels++;
    }
    across = new int[levels];
    lowest = new float[levels][];
    highest = new float[levels][];
    firstPavement = new int[levels][];
    endPavement = new int[levels][];
    for (int level = 0; level < levels; level++) {
      across[level] = Math.ceilDiv(cells, SQUARES << level);
      int count = across[level] * across[level];
      lowest[level] = new float[count];
      highest[level] = new float[count];
      firstPavement[level] = new int[count];
      endPavement[level] = new int[count];
      Arrays.fill(lowest[level], Float.POSITIVE_INFINITY);
      Arrays.fill(highest[level], Float.NEGATIVE_INFINITY);
    }
    FloatBuffer heights = terrain.heightSamples();
    for (int leaf = 0; leaf < lowest[0].length; leaf++) {
      measure(heights, leaf % across[0], leaf / across[0]);
    }
    // A taxiway's holding points are measured from the runway listed before it, so runs start
    // there.
    int runway = 0;
    for (int index = 0; index < terrain.pavements().size(); index++) {
      runway = terrain.pavements().get(index).use() == Pavement.Use.RUNWAY ? index : runway;
      mark(terrain, index, runway);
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

  private void mark(Terrain terrain, int index, int runway) {
    Pavement p = terrain.pavements().get(index);
    var axes = new Runway(p.x(), p.z(), p.heading(), p.length(), p.width(), 0, p.surface());
    double reach = size(0) * Math.sqrt(0.5) + VERGE;
    for (int row = 0; row < across[0]; row++) {
      for (int column = 0; column < across[0]; column++) {
        double x = terrain.originX() + (column + 0.5) * size(0);
        double z = terrain.originZ() + (row + 0.5) * size(0);
        boolean near =
            Math.abs(axes.across(x, z)) < p.width() / 2 + reach
                && Math.abs(axes.along(x, z) - p.length() / 2) < p.length() / 2 + reach;
        for (int level = 0; near && level < levels(); level++) {
          int at = index(level, column >> level, row >> level);
          firstPavement[level][at] =
              endPavement[level][at] == 0 ? runway : firstPavement[level][at];
          endPavement[level][at] = index + 1;
        }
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

  /** Returns the first of a run of the terrain's pavements that includes all on a patch. */
  int firstPavement(int level, int index) {
    return firstPavement[level][index];
  }

  /** Returns the end of that run: 0 if the patch has none. */
  int endPavement(int level, int index) {
    return endPavement[level][index];
  }
}
