package fulmar.assets.plants;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * What aircraft hit: every tree as a leaning trunk and an ellipsoid crown. It lists only which
 * chunks reach into each of its cells, and searches their trees where the forest keeps them.
 * Immutable, so any number of threads may query it. Queries allocate nothing.
 */
public final class TreeGrid {
  /** What {@link #sweep} returns when the way is clear. */
  public static final double MISS = Double.POSITIVE_INFINITY;

  /** Metres along a cell's side. */
  private static final double CELL = 96;

  private final Forest forest;
  private final Forest.Chunk[] chunks;
  private final Solid[] solids;
  private final double minX;
  private final double minZ;
  private final int columns;
  private final int rows;
  private final double reach;
  private final double top;
  private final int[] cellStart;
  private final int[] members;

  /** Indexes a forest's chunks. The cost does not grow with the number of trees. */
  public TreeGrid(Forest forest) {
    this.forest = forest;
    var all = forest.chunks();
    chunks = all.toArray(Forest.Chunk[]::new);
    solids = new Solid[forest.species().size() * Species.VARIANTS];
    Arrays.setAll(
        solids,
        model ->
            Solid.of(
                forest.species().get(model / Species.VARIANTS).shape(), model % Species.VARIANTS));
    minX = all.stream().mapToDouble(c -> c.x() - c.radius()).min().orElse(0);
    minZ = all.stream().mapToDouble(c -> c.z() - c.radius()).min().orElse(0);
    columns = column(all.stream().mapToDouble(c -> c.x() + c.radius()).max().orElse(0)) + 1;
    rows = row(all.stream().mapToDouble(c -> c.z() + c.radius()).max().orElse(0)) + 1;
    top = all.stream().mapToDouble(c -> c.y() + c.halfHeight()).max().orElse(0);
    reach = Look.MAX_SCALE * Stream.of(solids).mapToDouble(Solid::reach).max().orElse(0);

    // A counting sort: each entry is first its cell's end, and is counted down to its start.
    cellStart = new int[columns * rows + 1];
    all.forEach(chunk -> forEachCell(chunk, cell -> cellStart[cell]++));
    for (int i = 1; i < cellStart.length; i++) {
      cellStart[i] += cellStart[i - 1];
    }
    members = new int[cellStart[columns * rows]];
    for (int i = 0; i < chunks.length; i++) {
      int member = i;
      forEachCell(chunks[i], cell -> members[--cellStart[cell]] = member);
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
    double lowest = Math.min(fromY, toY) - radius;
    if (lowest > top) {
      return MISS;
    }
    int firstColumn = Math.max(0, column(Math.min(fromX, toX) - radius));
    int lastColumn = Math.min(columns - 1, column(Math.max(fromX, toX) + radius));
    int firstRow = Math.max(0, row(Math.min(fromZ, toZ) - radius));
    int lastRow = Math.min(rows - 1, row(Math.max(fromZ, toZ) + radius));
    double first = MISS;
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        int cell = row * columns + column;
        for (int i = cellStart[cell]; i < cellStart[cell + 1]; i++) {
          Forest.Chunk chunk = chunks[members[i]];
          // A chunk is searched once, from the first cell that it shares with the line.
          if (lowest <= chunk.y() + chunk.halfHeight()
              && column == Math.max(firstColumn, column(chunk.x() - chunk.radius()))
              && row == Math.max(firstRow, row(chunk.z() - chunk.radius()))) {
            double x = fromX - chunk.x();
            double y = fromY - chunk.y();
            double z = fromZ - chunk.z();
            double t = search(chunk, x, y, z, toX - fromX, toY - fromY, toZ - fromZ, radius);
            first = Math.min(first, t);
          }
        }
      }
    }
    return first;
  }

  /** Positions are relative to the chunk's centre. */
  private double search(
      Forest.Chunk chunk,
      double x,
      double y,
      double z,
      double dx,
      double dy,
      double dz,
      double radius) {
    double west = Math.min(x, x + dx) - radius;
    double east = Math.max(x, x + dx) + radius;
    double north = Math.min(z, z + dz) - radius;
    double south = Math.max(z, z + dz) + radius;
    double lowest = Math.min(y, y + dy) - radius;
    int end = chunk.first() + chunk.count();
    int firstStrip = Math.max(Forest.strip(north - reach), forest.stripOf(chunk.first()));
    int lastStrip = Math.min(Forest.strip(south + reach), forest.stripOf(end - 1));
    double first = MISS;
    for (int strip = firstStrip; strip <= lastStrip; strip++) {
      for (int i = forest.seek(chunk, strip, west - reach);
          i < end && forest.stripOf(i) == strip && forest.x(i) <= east + reach;
          i++) {
        int look = forest.look(i);
        Solid solid = solids[Look.model(look)];
        double scale = Look.scale(look);
        double footX = forest.x(i);
        double footY = forest.y(i);
        double footZ = forest.z(i);
        double away =
            Math.max(Math.max(west - footX, footX - east), Math.max(north - footZ, footZ - south));
        if (away <= solid.reach() * scale && lowest <= footY + solid.top() * scale) {
          double t = solid.touch(look, x - footX, y - footY, z - footZ, dx, dy, dz, radius);
          first = Math.min(first, t);
        }
      }
    }
    return first;
  }

  private void forEachCell(Forest.Chunk chunk, IntConsumer action) {
    int lastColumn = column(chunk.x() + chunk.radius());
    for (int row = row(chunk.z() - chunk.radius()); row <= row(chunk.z() + chunk.radius()); row++) {
      for (int column = column(chunk.x() - chunk.radius()); column <= lastColumn; column++) {
        action.accept(row * columns + column);
      }
    }
  }

  private int column(double x) {
    return (int) Math.floor((x - minX) / CELL);
  }

  private int row(double z) {
    return (int) Math.floor((z - minZ) / CELL);
  }
}
