package fulmar.render.internal.pass.ground;

import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Yard;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Grids that list the roads and yards near each cell. A large pixel needs all that lies within its
 * reach, so there are coarser grids with wider margins and simpler roads.
 *
 * <p>The cells' array starts with the grids' north-west corner and the finest one's columns and
 * rows. Then comes an entry for each cell of each grid: zero, or where its list starts. A list is
 * the number of its pieces of road, the number of its yards, and their indices, the top yard first.
 */
final class RoadIndex {
  static final float FINEST_CELL = 32;

  /** Yards of fewer square metres than this are left out of the coarsest grid. */
  static final float SMALL_YARD = 1500;

  /**
   * One grid, with cells twice as wide as the last one's.
   *
   * @param pixel the metres across the longest pixel that it serves
   * @param tolerance the metres by which its roads may stray
   */
  record Level(float pixel, double tolerance) {}

  static final List<Level> LEVELS =
      List.of(new Level(8, 0.02), new Level(40, 0.25), new Level(120, 1));

  /** The metres that verges and the rounded corners of junctions add to a shape. */
  private static final double FRINGE = 4;

  private static final int HEADER = 4;
  private static final int COARSEST = 1 << (LEVELS.size() - 1);

  private final List<RoadShape> shapes = new ArrayList<>();

  /** Where each level's pieces start among the shapes, and then where the yards do. */
  private final int[] firsts = new int[LEVELS.size() + 1];

  private final int west;
  private final int north;
  private final int columns;
  private final int rows;

  RoadIndex(List<Road> roads, List<Yard> yards) {
    for (int level = 0; level < LEVELS.size(); level++) {
      for (int road = 0; road < roads.size(); road++) {
        RoadShape.addPieces(roads.get(road), road, LEVELS.get(level).tolerance, shapes);
      }
      firsts[level + 1] = shapes.size();
    }
    yards.reversed().forEach(yard -> shapes.add(RoadShape.Plot.of(yard)));
    double margin = margin(LEVELS.size() - 1) + 1;
    west = (int) (shapes.stream().mapToDouble(s -> s.x() - s.radius()).min().orElse(0) - margin);
    north = (int) (shapes.stream().mapToDouble(s -> s.z() - s.radius()).min().orElse(0) - margin);
    columns =
        count(shapes.stream().mapToDouble(s -> s.x() + s.radius()).max().orElse(0) + margin - west);
    rows =
        count(
            shapes.stream().mapToDouble(s -> s.z() + s.radius()).max().orElse(0) + margin - north);
  }

  private static int count(double metres) {
    return COARSEST * (int) Math.ceil(metres / (COARSEST * FINEST_CELL));
  }

  private static double margin(int level) {
    return LEVELS.get(level).pixel / 2 + FRINGE;
  }

  float[] shapes() {
    FloatBuffer out = FloatBuffer.allocate(Math.max(shapes.size(), 1) * RoadShape.FLOATS);
    shapes.forEach(shape -> shape.write(out));
    return out.array();
  }

  int[] cells() {
    int entries = firstEntry(LEVELS.size());
    var counts = new int[entries];
    visit(_ -> entry -> counts[entry]++);
    int length = entries + Arrays.stream(counts).map(count -> count == 0 ? 0 : 2 + count).sum();
    int[] cells = Arrays.copyOf(new int[] {west, north, columns, rows}, length);
    for (int entry = HEADER, free = entries; entry < entries; entry++) {
      if (counts[entry] > 0) {
        cells[entry] = free;
        free += 2 + counts[entry];
      }
    }
    visit(
        shape ->
            entry -> {
              int list = cells[entry];
              cells[list + 2 + cells[list] + cells[list + 1]] = shape;
              cells[shape < firsts[LEVELS.size()] ? list : list + 1]++;
            });
    return cells;
  }

  private int firstEntry(int level) {
    return level == 0
        ? HEADER
        : firstEntry(level - 1) + (columns >> (level - 1)) * (rows >> (level - 1));
  }

  /** Gives each shape's visitor the entries of the cells that must list it, roads before yards. */
  private void visit(IntFunction<IntConsumer> visitors) {
    for (int level = 0; level < LEVELS.size(); level++) {
      for (int piece = firsts[level]; piece < firsts[level + 1]; piece++) {
        visit(shapes.get(piece), level, visitors.apply(piece));
      }
      for (int index = firsts[LEVELS.size()]; index < shapes.size(); index++) {
        if (shapes.get(index) instanceof RoadShape.Plot plot
            && (level < LEVELS.size() - 1
                || plot.yard().length() * plot.yard().width() >= SMALL_YARD)) {
          visit(plot, level, visitors.apply(index));
        }
      }
    }
  }

  private void visit(RoadShape shape, int level, IntConsumer visitor) {
    double cell = FINEST_CELL * (1 << level);
    double reach = shape.radius() + margin(level);
    int first = firstEntry(level);
    int lastRow = (int) ((shape.z() + reach - north) / cell);
    int lastColumn = (int) ((shape.x() + reach - west) / cell);
    for (int row = (int) ((shape.z() - reach - north) / cell); row <= lastRow; row++) {
      for (int column = (int) ((shape.x() - reach - west) / cell); column <= lastColumn; column++) {
        double away = shape.distance(west + (column + 0.5) * cell, north + (row + 0.5) * cell);
        if (away < margin(level) + cell * Math.sqrt(0.5)) {
          visitor.accept(first + row * (columns >> level) + column);
        }
      }
    }
  }
}
