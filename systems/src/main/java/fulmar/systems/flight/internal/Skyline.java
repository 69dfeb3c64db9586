package fulmar.systems.flight.internal;

import fulmar.assets.terrain.Terrain;
import java.nio.FloatBuffer;

/**
 * A coarse ceiling over the terrain: one cheap look-up says that nothing nearby is higher. It lets
 * an aircraft aloft skip its collision tests, and a route be planned clear of the hills.
 */
public final class Skyline {
  /** The ceiling at a point holds for at least this many metres around it. */
  public static final double MARGIN = 64;

  private static final int CELLS_PER_BLOCK = (int) (MARGIN / Terrain.CELL);

  /** Blocks beyond each edge: one that the margin reaches into, and one for the world outside. */
  private static final int BORDER = 2;

  private final double originX;
  private final double originZ;
  private final int side;
  private final float[] tops;

  /** Surveys a terrain. */
  public Skyline(Terrain terrain) {
    originX = terrain.originX() - BORDER * MARGIN;
    originZ = terrain.originZ() - BORDER * MARGIN;
    side = Math.ceilDiv(terrain.cells(), CELLS_PER_BLOCK) + 2 * BORDER;
    tops = new float[side * side];
    float outside = (float) Math.max(0, terrain.height(originX, originZ));
    FloatBuffer heights = terrain.heightSamples();
    for (int block = 0; block < tops.length; block++) {
      int firstColumn = (block % side - BORDER - 1) * CELLS_PER_BLOCK;
      int firstRow = (block / side - BORDER - 1) * CELLS_PER_BLOCK;
      int lastColumn = Math.min(terrain.cells(), firstColumn + 3 * CELLS_PER_BLOCK);
      int lastRow = Math.min(terrain.cells(), firstRow + 3 * CELLS_PER_BLOCK);
      float top = outside;
      for (int row = Math.max(0, firstRow); row <= lastRow; row++) {
        for (int column = Math.max(0, firstColumn); column <= lastColumn; column++) {
          top = Math.max(top, heights.get(row * (terrain.cells() + 1) + column));
        }
      }
      tops[block] = top;
    }
  }

  /** Returns a height that neither land nor sea level exceeds within {@link #MARGIN} of a point. */
  public double ceiling(double x, double z) {
    int column = (int) Ramp.clamp((x - originX) * (1 / MARGIN), 0, side - 1);
    int row = (int) Ramp.clamp((z - originZ) * (1 / MARGIN), 0, side - 1);
    return tops[row * side + column];
  }
}
