package fulmar.assets.roads.internal;

import fulmar.assets.internal.Curves;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * An estimate of the cost from anywhere to a goal, by Dijkstra's search on a coarse grid. It knows
 * that a climb takes length, but nothing of curves.
 */
final class Guide {
  static final float UNKNOWN = Float.POSITIVE_INFINITY;

  private static final int STEP = 2;
  private static final int[] EAST = {1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1, 0, 1, 1, 2};
  private static final int[] SOUTH = {0, 1, 1, 2, 1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1};

  private static final double[] LENGTHS =
      IntStream.range(0, EAST.length).mapToDouble(i -> Curves.length(EAST[i], SOUTH[i])).toArray();

  /** The metres of a rise that a cutting or an embankment absorbs in each move. */
  private static final double ABSORBED = 0.5;

  /** What a metre costs beside another road, beyond the first. */
  private static final double BESIDE = 1.2;

  private final Country country;
  private final Web web;
  private final int side;
  private final double spacing;
  private final float[] costs;
  private final Heap open = new Heap();

  Guide(Country country, Web web) {
    this.web = web;
    this.country = country;
    side = (country.ground.side - 1) / STEP + 1;
    spacing = STEP * country.ground.spacing;
    costs = new float[side * side];
    Arrays.fill(costs, UNKNOWN);
  }

  /** Returns the index of the cell nearest to a point. */
  int cell(double x, double z) {
    int column = Math.clamp(Math.round((x - country.ground.x(0)) / spacing), 0, side - 1);
    return Math.clamp(Math.round((z - country.ground.z(0)) / spacing), 0, side - 1) * side + column;
  }

  /** Says where the goal is. */
  void aim(Terminus goal) {
    switch (goal) {
      case Terminus.Joints joints ->
          joints
              .costs()
              .forEach(
                  (node, cost) -> {
                    Line line = web.line(node.line());
                    offer(cell(line.x[node.index()], line.z[node.index()]), cost);
                  });
      case Terminus.Open point -> {
        int from = cell(point.x() - point.reach(), point.z() - point.reach());
        int to = cell(point.x() + point.reach(), point.z() + point.reach());
        for (int row = from / side; row <= to / side; row++) {
          for (int column = from % side; column <= to % side; column++) {
            double away =
                Curves.length(
                    country.ground.x(STEP * column) - point.x(),
                    country.ground.z(STEP * row) - point.z());
            int at = sample(column, row);
            if (away < point.reach()
                && country.ground.values[at] > Country.WET
                && country.fromTaken[at] > 0) {
              offer(row * side + column, point.shortfall(Math.max(away - spacing * 0.75, 0)));
            }
          }
        }
      }
    }
  }

  /** Spreads from the goal to the first of the starts, and then as far as a detour might go. */
  void spread(BitSet starts, double gradient) {
    var settled = new BitSet(costs.length);
    double farthest = Double.MAX_VALUE;
    while (!open.isEmpty()) {
      int cell = open.take();
      if (settled.get(cell)) {
        continue;
      } else if (costs[cell] > farthest) {
        return;
      } else if (starts.get(cell)) {
        farthest = Math.min(farthest, 1.3 * costs[cell] + 2500);
      }
      settled.set(cell);
      spreadFrom(cell % side, cell / side, settled, 1 / gradient);
    }
  }

  private void spreadFrom(int west, int north, BitSet settled, double runPerRise) {
    double own = costs[north * side + west];
    for (int move = 0; move < EAST.length; move++) {
      int column = west + EAST[move];
      int row = north + SOUTH[move];
      int next = row * side + column;
      double length = spacing * LENGTHS[move];
      boolean inside = column >= 0 && row >= 0 && column < side && row < side;
      // No move costs less than its length, which spares most of them the full reckoning.
      if (inside && own + length < costs[next] && !settled.get(next)) {
        offer(next, own + cost(sample(west, north), sample(column, row), length, runPerRise));
      }
    }
  }

  private double cost(int from, int to, double length, double runPerRise) {
    int middle = (from + to) / 2;
    if (country.inland[to] < -Country.BRIDGE_REACH
        || country.fromTaken[to] <= 0
        || country.fromTaken[middle] <= 0) {
      return UNKNOWN;
    }
    float[] ground = country.ground.values;
    double rise =
        Math.max(Math.abs(Math.max(ground[to], 2) - Math.max(ground[from], 2)) - ABSORBED, 0);
    double needed = Math.max(length, rise * runPerRise);
    double effort = rise * runPerRise / needed;
    double toll = (country.toll[from] + 2 * country.toll[middle] + country.toll[to]) / 4;
    double bridge = ground[middle] < Country.WET ? Search.BRIDGE : 0;
    return needed * (1 + toll + Search.CLIMB * effort * effort)
        + length * (bridge + (web.passes(middle) ? BESIDE : 0));
  }

  private int sample(int column, int row) {
    return STEP * (row * country.ground.side + column);
  }

  private void offer(int cell, double cost) {
    if (cost < costs[cell]) {
      costs[cell] = (float) cost;
      open.add(cost, cell);
    }
  }

  /** Returns the estimate at a point, from those corners of its cell that have one. */
  double estimate(double x, double z) {
    double u = (x - country.ground.x(0)) / spacing;
    double v = (z - country.ground.z(0)) / spacing;
    if (u < 0 || v < 0 || u >= side - 1 || v >= side - 1) {
      return UNKNOWN;
    }
    int first = ((int) v) * side + (int) u;
    u -= (int) u;
    v -= (int) v;
    double sum = 0;
    double weights = 0;
    for (int corner = 0; corner < 4; corner++) {
      float cost = costs[first + (corner & 1) + (corner >> 1) * side];
      if (cost != UNKNOWN) {
        double weight = ((corner & 1) == 0 ? 1 - u : u) * (corner < 2 ? 1 - v : v) + 1e-6;
        sum += weight * cost;
        weights += weight;
      }
    }
    return weights == 0 ? UNKNOWN : sum / weights;
  }
}
