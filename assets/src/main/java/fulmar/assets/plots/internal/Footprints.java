package fulmar.assets.plots.internal;

import fulmar.assets.internal.Grid;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Footprints, sorted into a grid. One thread may add to it; after that, any number may ask. */
public final class Footprints {
  private static final double CELL = 48;

  private final Grid grid;
  private final double reach;
  private final int side;
  private final Footprint[][] cells;

  /** Starts empty. Distances will be known up to {@code reach} metres. */
  public Footprints(Grid grid, double reach) {
    this.grid = grid;
    this.reach = reach;
    side = (int) (grid.cells() * Grid.CELL / CELL) + 1;
    cells = new Footprint[side * side][];
    Arrays.fill(cells, new Footprint[0]);
  }

  /** Adds them all, and returns itself. */
  public Footprints addAll(Collection<Footprint> footprints) {
    footprints.forEach(this::add);
    return this;
  }

  /** Adds one. */
  public void add(Footprint footprint) {
    Footprint near = footprint.grown(reach);
    anyCell(
        near,
        cell -> {
          cells[cell] = Arrays.copyOf(cells[cell], cells[cell].length + 1);
          cells[cell][cells[cell].length - 1] = footprint;
          return false;
        });
  }

  /** Returns the metres from a point to the nearest: zero inside one, and at most the reach. */
  public double distance(double x, double z) {
    double nearest = reach;
    for (Footprint footprint : cells[row(z) * side + column(x)]) {
      nearest = Math.min(nearest, footprint.distance(x, z));
    }
    return nearest;
  }

  /** Returns whether any shares ground with this one. */
  public boolean overlap(Footprint other) {
    return anyCell(other, cell -> Stream.of(cells[cell]).anyMatch(other::overlaps));
  }

  private boolean anyCell(Footprint over, IntPredicate test) {
    double wide = over.reach(1, 0);
    double deep = over.reach(0, 1);
    for (int row = row(over.z() - deep); row <= row(over.z() + deep); row++) {
      for (int column = column(over.x() - wide); column <= column(over.x() + wide); column++) {
        double x = grid.originX() + (column + 0.5) * CELL;
        double z = grid.originZ() + (row + 0.5) * CELL;
        if (over.distance(x, z) < 0.75 * CELL && test.test(row * side + column)) {
          return true;
        }
      }
    }
    return false;
  }

  private int column(double x) {
    return Math.clamp((long) ((x - grid.originX()) / CELL), 0, side - 1);
  }

  private int row(double z) {
    return Math.clamp((long) ((z - grid.originZ()) / CELL), 0, side - 1);
  }
}
