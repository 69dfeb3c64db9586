package fulmar.assets.plants;

/**
 * What aircraft hit: every tree as an upright trunk and an ellipsoid crown, sorted into a grid.
 * Immutable, so any number of threads may query it. Queries allocate nothing.
 */
public final class TreeGrid {
  /** What {@link #sweep} returns when the way is clear. */
  public static final double MISS = Double.POSITIVE_INFINITY;

  /** Metres along a cell's side. */
  private static final double CELL = 32;

  /** The solid share of a crown's radius: brushing the outermost twigs is forgiven. */
  private static final float SOLID_CROWN = 0.75f;

  // A tree's floats. Horizontal positions are relative to the corner of its cell.
  private static final int FOOT_X = 0;
  private static final int FOOT_Y = 1;
  private static final int FOOT_Z = 2;
  private static final int TRUNK_RADIUS = 3;
  private static final int CROWN_X = 4;
  private static final int CROWN_Y = 5;
  private static final int CROWN_Z = 6;
  private static final int CROWN_RADIUS = 7;
  private static final int CROWN_HALF_HEIGHT = 8;
  private static final int STRIDE = 9;

  private final double minX;
  private final double minZ;
  private final int columns;
  private final int rows;
  private final double reach;
  private final double top;
  private final int[] cellStart;
  private final float[] solids;

  /** Sorts a forest's trees into a grid. Build it once, before the first tick. */
  public TreeGrid(Forest forest) {
    var chunks = forest.chunks();
    minX = chunks.stream().mapToDouble(c -> c.x() - c.radius()).min().orElse(0);
    minZ = chunks.stream().mapToDouble(c -> c.z() - c.radius()).min().orElse(0);
    columns = column(chunks.stream().mapToDouble(c -> c.x() + c.radius()).max().orElse(0)) + 1;
    rows = row(chunks.stream().mapToDouble(c -> c.z() + c.radius()).max().orElse(0)) + 1;
    top = chunks.stream().mapToDouble(c -> c.y() + c.halfHeight()).max().orElse(0);
    var shapes = forest.species().stream().map(Species::shape);
    reach = Look.MAX_SCALE * shapes.mapToDouble(s -> s.crownRadius() + s.lean()).max().orElse(0);

    // A counting sort: each entry is first its cell's end, and is counted down to its start.
    cellStart = new int[columns * rows + 1];
    solids = new float[forest.treeCount() * STRIDE];
    for (var chunk : chunks) {
      for (int i = 0; i < chunk.count(); i++) {
        cellStart[cell(forest.tree(chunk, i))]++;
      }
    }
    for (int i = 1; i < cellStart.length; i++) {
      cellStart[i] += cellStart[i - 1];
    }
    for (var chunk : chunks) {
      for (int i = 0; i < chunk.count(); i++) {
        var tree = forest.tree(chunk, i);
        int at = --cellStart[cell(tree)] * STRIDE;
        store(at, tree, forest.species().get(tree.species()).shape());
      }
    }
  }

  /**
   * Moves a sphere along a straight line. The cost grows with the area of the line's bounding box,
   * so it suits steps of up to some tens of metres.
   *
   * @return the share of the way, from 0 to 1, at which it first touches a tree, or {@link #MISS}
   */
  public double sweep(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ, double radius) {
    if (Math.min(fromY, toY) - radius > top) {
      return MISS;
    }
    double margin = reach + radius;
    int firstColumn = Math.max(0, column(Math.min(fromX, toX) - margin));
    int lastColumn = Math.min(columns - 1, column(Math.max(fromX, toX) + margin));
    int lastRow = Math.min(rows - 1, row(Math.max(fromZ, toZ) + margin));
    double first = MISS;
    for (int row = Math.max(0, row(Math.min(fromZ, toZ) - margin)); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        double x = fromX - minX - column * CELL;
        double z = fromZ - minZ - row * CELL;
        int cell = row * columns + column;
        for (int i = cellStart[cell]; i < cellStart[cell + 1]; i++) {
          double t = touch(i * STRIDE, x, fromY, z, toX - fromX, toY - fromY, toZ - fromZ, radius);
          first = Math.min(first, t);
        }
      }
    }
    return first;
  }

  private double touch(
      int at, double x, double y, double z, double dx, double dy, double dz, double radius) {
    double wide = 1 / (solids[at + CROWN_RADIUS] + radius);
    double tall = 1 / (solids[at + CROWN_HALF_HEIGHT] + radius);
    double crown =
        enterUnitSphere(
            (x - solids[at + CROWN_X]) * wide,
            (y - solids[at + CROWN_Y]) * tall,
            (z - solids[at + CROWN_Z]) * wide,
            dx * wide,
            dy * tall,
            dz * wide);

    // The trunk runs from foot to crown. Shearing space by its lean stands it upright.
    double length = solids[at + CROWN_Y] - solids[at + FOOT_Y];
    double leanX = (solids[at + CROWN_X] - solids[at + FOOT_X]) / length;
    double leanZ = (solids[at + CROWN_Z] - solids[at + FOOT_Z]) / length;
    double up = y - solids[at + FOOT_Y];
    double thin = 1 / (solids[at + TRUNK_RADIUS] + radius);
    double trunk =
        enterUnitSphere(
            (x - solids[at + FOOT_X] - leanX * up) * thin,
            0,
            (z - solids[at + FOOT_Z] - leanZ * up) * thin,
            (dx - leanX * dy) * thin,
            0,
            (dz - leanZ * dy) * thin);
    boolean onTrunk = trunk < crown && up + dy * trunk >= -radius && up + dy * trunk <= length;
    return onTrunk ? trunk : crown;
  }

  private static double enterUnitSphere(
      double x, double y, double z, double dx, double dy, double dz) {
    double outside = x * x + y * y + z * z - 1;
    if (outside <= 0) {
      return 0;
    }
    double closing = -(x * dx + y * dy + z * dz);
    double discriminant = closing * closing - (dx * dx + dy * dy + dz * dz) * outside;
    if (closing <= 0 || discriminant < 0) {
      return MISS;
    }
    double t = outside / (closing + Math.sqrt(discriminant));
    return t <= 1 ? t : MISS;
  }

  private void store(int at, Forest.Tree tree, Species.Shape shape) {
    float x = (float) (tree.x() - minX - column(tree.x()) * CELL);
    float z = (float) (tree.z() - minZ - row(tree.z()) * CELL);
    float scale = tree.scale();
    float lean = shape.lean(tree.variant()) * scale;
    solids[at + FOOT_X] = x;
    solids[at + FOOT_Y] = (float) tree.y();
    solids[at + FOOT_Z] = z;
    solids[at + TRUNK_RADIUS] = shape.trunkRadius() * scale;
    solids[at + CROWN_X] = x + lean * (float) StrictMath.cos(tree.yaw());
    solids[at + CROWN_Y] = (float) tree.y() + (shape.height() + shape.crownBase()) / 2 * scale;
    solids[at + CROWN_Z] = z - lean * (float) StrictMath.sin(tree.yaw());
    solids[at + CROWN_RADIUS] = shape.crownRadius() * SOLID_CROWN * scale;
    solids[at + CROWN_HALF_HEIGHT] = (shape.height() - shape.crownBase()) / 2 * SOLID_CROWN * scale;
  }

  private int cell(Forest.Tree tree) {
    return row(tree.z()) * columns + column(tree.x());
  }

  private int column(double x) {
    return (int) Math.floor((x - minX) / CELL);
  }

  private int row(double z) {
    return (int) Math.floor((z - minZ) / CELL);
  }
}
