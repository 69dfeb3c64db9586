package fulmar.systems.flight.internal;

import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * A coarse ceiling over the terrain: one cheap look-up says that nothing nearby is higher. It lets
 * an aircraft aloft skip its collision tests, and a route be planned clear of the hills.
 */
public final class Skyline {
  /** The ceiling at a point holds for at least this many metres around it. */
  public static final double MARGIN = 64;

  /** Metres above the ceiling that no tree, wave or structure reaches. */
  public static final double CLUTTER = 64;

  private static final int CELLS_PER_BLOCK = (int) (MARGIN / Terrain.CELL);

  /** Blocks beyond each edge: one that the margin reaches into, and one for the world outside. */
  private static final int BORDER = 2;

  /** A district is 2 to this power blocks wide, so that all their ceilings stay in the cache. */
  private static final int DISTRICT_BITS = 3;

  private final double originX;
  private final double originZ;
  private final int side;
  private final float[] tops;
  private final float[] roofs;
  private final int districts;
  private final float[] districtTops;

  /** Surveys a terrain, and what stands on it. */
  public Skyline(Terrain terrain, SolidGrid solids) {
    originX = terrain.originX() - BORDER * MARGIN;
    originZ = terrain.originZ() - BORDER * MARGIN;
    side = Math.ceilDiv(terrain.cells(), CELLS_PER_BLOCK) + 2 * BORDER;
    tops = new float[side * side];
    roofs = new float[side * side];
    districts = (side >> DISTRICT_BITS) + 1;
    districtTops = new float[districts * districts];
    float[] own = highestInEachBlock(terrain);
    for (int block = 0; block < tops.length; block++) {
      int column = block % side;
      int row = block / side;
      double x = originX + (column + 0.5) * MARGIN;
      roofs[block] = (float) solids.top(x, originZ + (row + 0.5) * MARGIN, 1.5 * MARGIN);
      // Only what towers over the trees counts, so that no terminal closes its own approach.
      float top = roofs[block] - (float) CLUTTER;
      for (int j = Math.max(row - 1, 0); j <= Math.min(row + 1, side - 1); j++) {
        for (int i = Math.max(column - 1, 0); i <= Math.min(column + 1, side - 1); i++) {
          top = Math.max(top, own[j * side + i]);
        }
      }
      tops[block] = top;
      districtTops[district(column, row)] = Math.max(districtTops[district(column, row)], top);
    }
  }

  /** Reads each row of samples once. Those on a block's edge count on both sides of it. */
  private float[] highestInEachBlock(Terrain terrain) {
    var highest = new float[side * side];
    Arrays.fill(highest, (float) Math.max(0, terrain.height(originX, originZ)));
    FloatBuffer heights = terrain.heightSamples();
    var samples = new float[terrain.cells() + 1];
    for (int row = 0; row < samples.length; row++) {
      heights.get(row * samples.length, samples);
      int below = (row / CELLS_PER_BLOCK + BORDER) * side + BORDER;
      int above = row % CELLS_PER_BLOCK == 0 ? below - side : below;
      for (int first = 0, block = 0; first < terrain.cells(); first += CELLS_PER_BLOCK, block++) {
        float top = 0;
        for (int i = Math.min(first + CELLS_PER_BLOCK, terrain.cells()); i >= first; i--) {
          top = samples[i] > top ? samples[i] : top;
        }
        if (top > 0) {
          highest[below + block] = Math.max(highest[below + block], top);
          highest[above + block] = Math.max(highest[above + block], top);
        }
      }
    }
    return highest;
  }

  /** Returns a height that neither land nor sea level exceeds within {@link #MARGIN} of a point. */
  public double ceiling(double x, double z) {
    return tops[block(x, z)];
  }

  /** Returns the same for buildings and props: minus infinity where there are none. */
  public double roofs(double x, double z) {
    return roofs[block(x, z)];
  }

  /** Returns whether a point is less than {@link #CLUTTER} above the ceiling. */
  public boolean isAmongClutter(double x, double y, double z) {
    int column = index(x - originX);
    int row = index(z - originZ);
    return y < districtTops[district(column, row)] + CLUTTER
        && y < tops[row * side + column] + CLUTTER;
  }

  private int block(double x, double z) {
    return index(z - originZ) * side + index(x - originX);
  }

  private int district(int column, int row) {
    return (row >> DISTRICT_BITS) * districts + (column >> DISTRICT_BITS);
  }

  private int index(double metres) {
    return (int) Ramp.clamp(metres * (1 / MARGIN), 0, side - 1);
  }
}
