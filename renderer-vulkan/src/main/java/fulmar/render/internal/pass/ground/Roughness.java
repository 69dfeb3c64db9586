package fulmar.render.internal.pass.ground;

import fulmar.assets.terrain.Terrain;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** How far each coarser level of the land strays from the true heights, patch by patch. */
final class Roughness {
  /** The coarsest level that is measured. Its squares are a kilometre wide. */
  private static final int LAST = 7;

  /** On a beach a small error in height moves the waterline far, so there it counts more. */
  private static final float SHORE_WEIGHT = 4;

  private static final float SHORE_METRES = 2;

  private final Terrain terrain;

  /** For each level of patch, {@link PatchMeshes#COUNT} errors for each patch. */
  private final float[][] errors;

  Roughness(Terrain terrain, Patches patches) {
    this.terrain = terrain;
    int across = patches.across(0);
    var leaves = new float[across * across][];
    Arrays.parallelSetAll(
        leaves,
        leaf ->
            patches.sunken(0, leaf) ? new float[LAST + 1] : measure(leaf % across, leaf / across));
    errors = new float[patches.levels()][];
    for (int level = 0; level < errors.length; level++) {
      float[] own = new float[patches.across(level) * patches.across(level) * PatchMeshes.COUNT];
      for (int leaf = 0; leaf < leaves.length; leaf++) {
        int first =
            PatchMeshes.COUNT
                * patches.index(level, (leaf % across) >> level, (leaf / across) >> level);
        for (int mesh = 0; mesh < PatchMeshes.COUNT; mesh++) {
          float error = level + mesh > LAST ? Float.MAX_VALUE : leaves[leaf][level + mesh];
          own[first + mesh] = Math.max(own[first + mesh], error);
        }
      }
      errors[level] = own;
    }
  }

  /** Returns the most metres by which one of the {@link PatchMeshes} strays on a patch. */
  float error(int level, int index, int mesh) {
    return errors[level][PatchMeshes.COUNT * index + mesh];
  }

  /** Returns a leaf's error at each level, none less than the one before. */
  private float[] measure(int column, int row) {
    FloatBuffer heights = terrain.heightSamples();
    var worst = new float[LAST + 1];
    for (int level = 1; level <= LAST; level++) {
      worst[level] = worst[level - 1];
      // What lies between these samples is in the errors of the finer levels.
      int step = Math.clamp((1 << level) / 4, 1, 4);
      for (int z = row * Patches.SQUARES; z <= (row + 1) * Patches.SQUARES; z += step) {
        for (int x = column * Patches.SQUARES; x <= (column + 1) * Patches.SQUARES; x += step) {
          float real = Math.max(height(heights, x, z), -Patches.HIDDEN_DEPTH);
          float drawn = Math.max(drawn(heights, x, z, 1 << level), -Patches.HIDDEN_DEPTH);
          boolean shore = Math.min(real, drawn) < SHORE_METRES;
          worst[level] =
              Math.max(worst[level], Math.abs(real - drawn) * (shore ? SHORE_WEIGHT : 1));
        }
      }
    }
    return worst;
  }

  private float drawn(FloatBuffer heights, int x, int z, int side) {
    int west = x & -side;
    int north = z & -side;
    int u = x - west;
    int v = z - north;
    float corner =
        u > v ? height(heights, west + side, north) : height(heights, west, north + side);
    return (height(heights, west, north) * (side - Math.max(u, v))
            + height(heights, west + side, north + side) * Math.min(u, v)
            + corner * Math.abs(u - v))
        / side;
  }

  private float height(FloatBuffer heights, int x, int z) {
    int cells = terrain.cells();
    return heights.get(Math.min(z, cells) * (cells + 1) + Math.min(x, cells));
  }
}
