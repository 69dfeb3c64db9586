package fulmar.assets.terrain;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Shares;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * The ground: one square grid of heights, with a level sea floor all around it.
 *
 * <p>Each cell is two triangles, split from its north-west corner to its south-east one. The
 * renderer's finest level draws exactly these. A terrain never changes, and no query allocates.
 */
public final class Terrain {
  /** The side of a cell, in metres. */
  public static final double CELL = Grid.CELL;

  /** The height of the sea floor outside the grid, in metres. */
  public static final double SEA_FLOOR = Grid.SEA_FLOOR;

  private final Grid grid;
  private final float[] heights;
  private final Shares[] layers;
  private final double outside;
  private final double highest;
  private final Paving paving;

  /**
   * Takes over what the generator has made. A layer that is left out is zero. Like the types that
   * it takes, this is no part of the API.
   */
  public Terrain(Field heights, Map<Layer, Shares> layers, List<Pavement> pavements) {
    this(heights.area, heights.values, inOrder(heights.area, layers), SEA_FLOOR, pavements);
  }

  private Terrain(
      Grid grid, float[] heights, Shares[] layers, double outside, List<Pavement> pavements) {
    this.grid = grid;
    this.heights = heights;
    this.layers = layers;
    this.outside = outside;
    this.paving = new Paving(pavements);
    float top = (float) outside;
    for (float height : heights) {
      top = Math.max(top, height);
    }
    this.highest = top;
  }

  private static Shares[] inOrder(Grid grid, Map<Layer, Shares> layers) {
    return Stream.of(Layer.values())
        .map(layer -> Objects.requireNonNullElseGet(layers.get(layer), () -> new Shares(grid)))
        .toArray(Shares[]::new);
  }

  /** Returns level grass at the given height, without end. */
  public static Terrain flat(double height) {
    float level = (float) height;
    return sampled(new Grid(-128, -128, 32), (_, _) -> level, level);
  }

  /**
   * Returns grass in the shape of a function, in the open sea.
   *
   * @param originX east position of the north-west corner
   * @param originZ south position of the north-west corner
   * @param cells the number of cells along each side
   * @param height gives the height at x and z
   */
  public static Terrain of(double originX, double originZ, int cells, DoubleBinaryOperator height) {
    return sampled(new Grid(originX, originZ, cells), height, SEA_FLOOR);
  }

  private static Terrain sampled(Grid grid, DoubleBinaryOperator height, double outside) {
    var heights = new float[grid.count()];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = (float) height.applyAsDouble(grid.x(i % grid.side()), grid.z(i / grid.side()));
    }
    Shares[] layers = inOrder(grid, Map.of());
    Arrays.fill(layers[Layer.MOISTURE.index()].values, (byte) 128);
    Arrays.fill(layers[Layer.OPENNESS.index()].values, (byte) 255);
    Arrays.fill(layers[Layer.SWELL.index()].values, (byte) 255);
    return new Terrain(grid, heights, layers, outside, List.of());
  }

  /** Returns the same ground with these pavements on it, in place of any it had. */
  public Terrain paved(List<Pavement> pavements) {
    return new Terrain(grid, heights, layers, outside, pavements);
  }

  /** Returns the height of the ground, or of the sea bed, in metres above the sea. */
  public double height(double x, double z) {
    double u = (x - grid.originX()) / CELL;
    double v = (z - grid.originZ()) / CELL;
    if (!inside(u, v)) {
      return outside;
    }
    int side = grid.side();
    int at = ((int) v) * side + (int) u;
    u -= (int) u;
    v -= (int) v;
    double first = heights[at];
    double last = heights[at + side + 1];
    double corner = heights[u >= v ? at + 1 : at + side];
    return first + Math.max(u, v) * (corner - first) + Math.min(u, v) * (last - corner);
  }

  /** Stores the upward unit normal of the triangle at a point in {@code dest}, and returns it. */
  public Vector3d normal(double x, double z, Vector3d dest) {
    double u = (x - grid.originX()) / CELL;
    double v = (z - grid.originZ()) / CELL;
    if (!inside(u, v)) {
      return dest.set(0, 1, 0);
    }
    int side = grid.side();
    int at = ((int) v) * side + (int) u;
    boolean northEast = u - (int) u >= v - (int) v;
    double corner = heights[northEast ? at + 1 : at + side];
    double toCorner = heights[at] - corner;
    double fromCorner = corner - heights[at + side + 1];
    double east = northEast ? toCorner : fromCorner;
    double south = northEast ? fromCorner : toCorner;
    double length = Math.sqrt(east * east + CELL * CELL + south * south);
    return dest.set(east / length, CELL / length, south / length);
  }

  /** Returns what the ground is made of. */
  public Surface surface(double x, double z) {
    Surface paved = paving.surface(x, z);
    if (paved != null) {
      return paved;
    } else if (height(x, z) < 0) {
      return Surface.WATER;
    } else if (layer(Layer.SNOW, x, z) > 0.5) {
      return Surface.SNOW;
    } else if (layer(Layer.ROCK, x, z) > 0.5) {
      return Surface.ROCK;
    } else if (layer(Layer.SAND, x, z) > 0.5) {
      return Surface.SAND;
    }
    return layer(Layer.CANOPY, x, z) > 0.5 ? Surface.DIRT : Surface.GRASS;
  }

  /** Returns a layer's value, from 0 to 1. Outside the grid it is that of the nearest edge. */
  public double layer(Layer layer, double x, double z) {
    return layers[layer.index()].linear(x, z);
  }

  /** Returns the height of the highest ground: nothing above it can touch the terrain. */
  public double highest() {
    return highest;
  }

  /**
   * Returns a height that no ground exceeds within {@code reach} metres east or south of a point.
   */
  public double highest(double x, double z, double reach) {
    int firstColumn = (int) Math.floor((x - reach - grid.originX()) / CELL);
    int firstRow = (int) Math.floor((z - reach - grid.originZ()) / CELL);
    int lastColumn = (int) Math.floor((x + reach - grid.originX()) / CELL + 1);
    int lastRow = (int) Math.floor((z + reach - grid.originZ()) / CELL + 1);
    int cells = grid.cells();
    boolean within = firstColumn >= 0 && firstRow >= 0 && lastColumn <= cells && lastRow <= cells;
    float top = within ? Float.NEGATIVE_INFINITY : (float) outside;
    for (int row = Math.max(firstRow, 0); row <= Math.min(lastRow, cells); row++) {
      for (int column = Math.max(firstColumn, 0); column <= Math.min(lastColumn, cells); column++) {
        float sample = heights[row * (cells + 1) + column];
        top = sample > top ? sample : top;
      }
    }
    return top;
  }

  /** Returns the east position of the grid's north-west corner. */
  public double originX() {
    return grid.originX();
  }

  /** Returns the south position of the grid's north-west corner. */
  public double originZ() {
    return grid.originZ();
  }

  /** Returns the number of cells along each side. There is one more sample than that. */
  public int cells() {
    return grid.cells();
  }

  /** Returns the runways, taxiways and aprons. */
  public List<Pavement> pavements() {
    return paving.pavements();
  }

  /** Returns a read-only view of the heights, in rows from north to south, each west to east. */
  public FloatBuffer heightSamples() {
    return FloatBuffer.wrap(heights).asReadOnlyBuffer();
  }

  /** Returns a read-only view of a layer as unsigned bytes, in the order of the heights. */
  public ByteBuffer layerSamples(Layer layer) {
    return ByteBuffer.wrap(layers[layer.index()].values).asReadOnlyBuffer();
  }

  private boolean inside(double u, double v) {
    return u >= 0 && v >= 0 && u < grid.cells() && v < grid.cells();
  }
}
