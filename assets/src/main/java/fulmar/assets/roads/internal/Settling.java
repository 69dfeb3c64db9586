package fulmar.assets.roads.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the terrain's own triangles keep to each line's gradient, which benches alone do not at
 * junctions and in hairpins. Wherever a piece is too steep, the six samples under its ends are
 * moved by the least that mends it, until none is: Kaczmarz's method, for inequalities.
 */
final class Settling {
  private static final int MOST_SWEEPS = 600;

  // Shares of a kind's gradient: the most that is let be, and what a piece is brought down to.
  private static final double TOLERATED = 0.975;
  private static final double AIM = 0.94;

  private final Field heights;
  private final Reserve reserve;
  private final int[] samples = new int[6];
  private final double[] weights = new double[6];
  private int count;

  private Settling(Field heights, Reserve reserve) {
    this.heights = heights;
    this.reserve = reserve;
  }

  /** Changes the heights in place, and then seats the lines on them. */
  static void settle(List<Line> lines, Field heights, Reserve reserve) {
    var settling = new Settling(heights, reserve);
    List<Line> unsettled = lines;
    for (int sweep = 0; sweep < MOST_SWEEPS && !unsettled.isEmpty(); sweep++) {
      // Mending one line may disturb another, so now and then, and at the end, all are checked.
      List<Line> due = sweep % 25 == 0 ? lines : unsettled;
      unsettled = settling.sweep(due);
      if (unsettled.isEmpty() && due.size() < lines.size()) {
        unsettled = lines;
      }
    }
    lines.forEach(settling::seat);
  }

  /** Returns the lines that needed mending. */
  private List<Line> sweep(List<Line> lines) {
    var mended = new ArrayList<Line>();
    for (Line line : lines) {
      boolean moved = false;
      double here = ground(line, 0);
      for (int i = 0; i < line.pieces(); i++) {
        double next = ground(line, i + 1);
        double most = line.kind.steepest() * line.run(i);
        if (!line.bridged[i] && Math.abs(next - here) > TOLERATED * most) {
          moved |= mend(line, i, next - here - Math.copySign(AIM * most, next - here));
          next = ground(line, i + 1);
        }
        here = next;
      }
      if (moved) {
        mended.add(line);
      }
    }
    return mended;
  }

  private double ground(Line line, int node) {
    return heights.faceted(line.x[node], line.z[node]);
  }

  private boolean mend(Line line, int piece, double excess) {
    count = 0;
    addTriangle(line.x[piece + 1], line.z[piece + 1], 1);
    addTriangle(line.x[piece], line.z[piece], -1);
    double norm = 0;
    for (int i = 0; i < count; i++) {
      weights[i] = reserve.isFixed(x(i), z(i)) ? 0 : weights[i];
      norm += weights[i] * weights[i];
    }
    // A sample with little say would have to become a spike.
    if (norm < 0.02) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      double old = heights.values[samples[i]];
      heights.values[samples[i]] =
          (float) reserve.allowed(x(i), z(i), old, old - excess * weights[i] / norm);
    }
    return true;
  }

  private double x(int entry) {
    return heights.x(samples[entry] % heights.side);
  }

  private double z(int entry) {
    return heights.z(samples[entry] / heights.side);
  }

  private void addTriangle(double x, double z, int sign) {
    double u = Math.clamp((x - heights.x(0)) / heights.spacing, 0, heights.side - 1.001);
    double v = Math.clamp((z - heights.z(0)) / heights.spacing, 0, heights.side - 1.001);
    int first = ((int) v) * heights.side + (int) u;
    u -= (int) u;
    v -= (int) v;
    add(first, sign * (1 - Math.max(u, v)));
    add(first + (u >= v ? 1 : heights.side), sign * Math.abs(u - v));
    add(first + heights.side + 1, sign * Math.min(u, v));
  }

  private void add(int sample, double weight) {
    for (int i = 0; i < count; i++) {
      if (samples[i] == sample) {
        weights[i] += weight;
        return;
      }
    }
    samples[count] = sample;
    weights[count++] = weight;
  }

  /** Puts nodes on the ground, and tilts each deck to meet its abutments where they now are. */
  private void seat(Line line) {
    int last = 0;
    double lastShift = 0;
    for (int i = 0; i < line.size(); i++) {
      if (!line.aloft(i)) {
        double shift = ground(line, i) - line.y[i];
        for (int between = last + 1; between < i; between++) {
          line.y[between] += Curves.mix(lastShift, shift, (between - last) / (double) (i - last));
        }
        line.y[i] = ground(line, i);
        if (i - last > 1) {
          ease(line, last, i);
        }
        last = i;
        lastShift = shift;
      }
    }
  }

  /** Takes out of a deck any steepness that tilting it has added. */
  private static void ease(Line line, int from, int to) {
    double gradient = TOLERATED * line.kind.steepest();
    for (int i = from + 1; i < to; i++) {
      double most = gradient * line.run(i - 1);
      line.y[i] = Math.clamp(line.y[i], line.y[i - 1] - most, line.y[i - 1] + most);
    }
    for (int i = to - 1; i > from; i--) {
      double most = gradient * line.run(i);
      line.y[i] = Math.clamp(line.y[i], line.y[i + 1] - most, line.y[i + 1] + most);
    }
  }
}
