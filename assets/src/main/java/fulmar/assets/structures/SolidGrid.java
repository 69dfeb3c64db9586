package fulmar.assets.structures;

import fulmar.assets.mesh.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * What aircraft and cameras hit: buildings' boxes, which are solid throughout, and props by their
 * own triangles, sorted into a grid. Immutable, so any number of threads may query it. Queries
 * allocate nothing.
 */
public final class SolidGrid {
  /** What {@link #sweep} returns when the way is clear. */
  public static final double MISS = Double.POSITIVE_INFINITY;

  /** Metres along a cell's side, unless that would take more than {@link #MOST_CELLS} to a side. */
  private static final double CELL = 64;

  private static final int MOST_CELLS = 1024;

  /** A hit is its share's bits above its solid's number, so that the least comes first. */
  private static final long NO_HIT = (long) Float.floatToRawIntBits(Float.POSITIVE_INFINITY) << 32;

  private final Solid[] solids;
  private final double west;
  private final double north;
  private final double perMetre;
  private final int columns;
  private final int rows;
  private final int[] cellStart;
  private final int[] members;
  private final float[] tops;

  /** Sorts them into a grid. Build it once, before the first tick. */
  public SolidGrid(List<Box> buildings, List<Prop> props) {
    var all = new ArrayList<Solid>(buildings.size() + props.size());
    buildings.forEach(box -> all.add(Solid.of(box)));
    var shells = new IdentityHashMap<Model, Shell>();
    props.forEach(
        prop -> all.add(Solid.of(prop, shells.computeIfAbsent(prop.model(), Shell::new))));
    solids = all.toArray(Solid[]::new);

    west = all.stream().mapToDouble(Solid::west).min().orElse(0);
    north = all.stream().mapToDouble(Solid::north).min().orElse(0);
    double wide = all.stream().mapToDouble(Solid::east).max().orElse(0) - west;
    double deep = all.stream().mapToDouble(Solid::south).max().orElse(0) - north;
    perMetre = 1 / Math.max(CELL, Math.max(wide, deep) / MOST_CELLS);
    columns = (int) (wide * perMetre) + 1;
    rows = (int) (deep * perMetre) + 1;

    // A counting sort: each entry is first its cell's end, and is counted down to its start.
    cellStart = new int[columns * rows + 1];
    tops = new float[columns * rows];
    Arrays.fill(tops, Float.NEGATIVE_INFINITY);
    for (Solid solid : solids) {
      float top = Math.nextUp((float) solid.top());
      eachCell(solid, cell -> cellStart[cell]++);
      eachCell(solid, cell -> tops[cell] = Math.max(tops[cell], top));
    }
    for (int i = 1; i < cellStart.length; i++) {
      cellStart[i] += cellStart[i - 1];
    }
    members = new int[cellStart[columns * rows]];
    for (int i = 0; i < solids.length; i++) {
      int member = i;
      eachCell(solids[i], cell -> members[--cellStart[cell]] = member);
    }
  }

  /**
   * Moves a sphere along a straight step. The cost grows with the step's bounding box, so it suits
   * steps of up to some tens of metres.
   *
   * @param seconds the simulated time, which says where moving parts are
   * @return the share of the step, from 0 to 1, at which it first touches, or {@link #MISS}
   */
  public double sweep(Vector3dc from, Vector3dc step, double radius, double seconds) {
    return Float.intBitsToFloat((int) (firstHit(from, step, radius, seconds) >>> 32));
  }

  /** Returns what the same {@link #sweep} touches first, or null if it touches nothing. */
  public Prop.@Nullable Kind struck(Vector3dc from, Vector3dc step, double radius, double seconds) {
    long hit = firstHit(from, step, radius, seconds);
    return hit == NO_HIT ? null : solids[(int) hit].kind();
  }

  /**
   * Returns a height that nothing exceeds within {@code reach} metres east or south of a point.
   * With nothing near, it is negative infinity.
   */
  public double top(double x, double z, double reach) {
    float top = Float.NEGATIVE_INFINITY;
    int lastColumn = lastColumn(x + reach);
    for (int row = firstRow(z - reach); row <= lastRow(z + reach); row++) {
      for (int column = firstColumn(x - reach); column <= lastColumn; column++) {
        top = Math.max(top, tops[row * columns + column]);
      }
    }
    return top;
  }

  private long firstHit(Vector3dc from, Vector3dc step, double radius, double seconds) {
    int firstColumn = firstColumn(from.x() + Math.min(step.x(), 0) - radius);
    int lastColumn = lastColumn(from.x() + Math.max(step.x(), 0) + radius);
    int firstRow = firstRow(from.z() + Math.min(step.z(), 0) - radius);
    int lastRow = lastRow(from.z() + Math.max(step.z(), 0) + radius);
    double lowest = from.y() + Math.min(step.y(), 0) - radius;
    long first = NO_HIT;
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        int cell = row * columns + column;
        for (int i = cellStart[cell]; lowest <= tops[cell] && i < cellStart[cell + 1]; i++) {
          Solid solid = solids[members[i]];
          // What lies in several cells is tried only in the first of them that the step covers.
          if ((column == firstColumn || column == firstColumn(solid.west()))
              && (row == firstRow || row == firstRow(solid.north()))) {
            float share = (float) solid.sweep(from, step, radius, seconds);
            first = Math.min(first, (long) Float.floatToRawIntBits(share) << 32 | members[i]);
          }
        }
      }
    }
    return first;
  }

  private void eachCell(Solid solid, IntConsumer action) {
    for (int row = firstRow(solid.north()); row <= lastRow(solid.south()); row++) {
      for (int column = firstColumn(solid.west()); column <= lastColumn(solid.east()); column++) {
        action.accept(row * columns + column);
      }
    }
  }

  private int firstColumn(double x) {
    return Math.max(0, (int) Math.floor((x - west) * perMetre));
  }

  private int lastColumn(double x) {
    return Math.min(columns - 1, (int) Math.floor((x - west) * perMetre));
  }

  private int firstRow(double z) {
    return Math.max(0, (int) Math.floor((z - north) * perMetre));
  }

  private int lastRow(double z) {
    return Math.min(rows - 1, (int) Math.floor((z - north) * perMetre));
  }
}
