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

  private static final int SIDE = Patches.SQUARES + 1;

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
    int west = column * Patches.SQUARES;
    int north = row * Patches.SQUARES;
    var own = new float[SIDE * SIDE];
    for (int i = 0; i < own.length; i++) {
      own[i] = height(heights, west + i % SIDE, north + i / SIDE);
    }
    var corners = new float[4];
    var worst = new float[LAST + 1];
    for (int level = 1; level <= LAST; level++) {
      int side = 1 << level;
      int span = Math.min(side, Patches.SQUARES);
      worst[level] = worst[level - 1];
      for (int z = 0; z < Patches.SQUARES; z += span) {
        for (int x = 0; x < Patches.SQUARES; x += span) {
          for (int i = 0; i < corners.length; i++) {
            corners[i] =
                side == span
                    ? own[(z + i / 2 * side) * SIDE + x + i % 2 * side]
                    : height(
                        heights, (west & -side) + i % 2 * side, (north & -side) + i / 2 * side);
          }
          float error =
              measure(own, z * SIDE + x, corners, side, (west + x) % side, (north + z) % side);
          worst[level] = Math.max(worst[level], error);
        }
      }
    }
    return worst;
  }

  /** Returns the error of the part of a square that lies in a leaf, and starts at u and v in it. */
  private static float measure(float[] own, int first, float[] corners, int side, int u, int v) {
    int span = Math.min(side, Patches.SQUARES);
    // What lies between these samples is in the errors of the finer levels.
    int step = Math.max(span / 4, 1);
    float worst = 0;
    for (int z = 0; z <= span; z += step) {
      for (int x = 0; x <= span; x += step) {
        int far = Math.max(u + x, v + z);
        int near = Math.min(u + x, v + z);
        float drawn =
            (corners[0] * (side - far)
                    + corners[u + x > v + z ? 1 : 2] * (far - near)
                    + corners[3] * near)
                / side;
        float real = own[first + z * SIDE + x];
        if (real > -Patches.HIDDEN_DEPTH || drawn > -Patches.HIDDEN_DEPTH) {
          float error =
              Math.abs(real - drawn)
                  * (real < SHORE_METRES || drawn < SHORE_METRES ? SHORE_WEIGHT : 1);
          worst = error > worst ? error : worst;
        }
      }
    }
    return worst;
  }

  private float height(FloatBuffer heights, int x, int z) {
    int cells = terrain.cells();
    return heights.get(Math.min(z, cells) * (cells + 1) + Math.min(x, cells));
  }
}
