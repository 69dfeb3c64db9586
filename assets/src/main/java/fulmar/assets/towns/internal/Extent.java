package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Polyline;
import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import fulmar.assets.towns.Town;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** Where one town may spread. Its edge is ragged, and it gives way to smaller neighbours. */
final class Extent {
  /** Metres by which lots may stand beyond the edge. */
  static final double FRINGE = 30;

  private static final double RAGGED = 120;
  private static final double MARGIN = 260;
  private static final int STEP = 2;

  final TownPlan plan;
  final Noise noise;
  private final Field depth;

  Extent(TownPlan plan, long seed, Workers workers) {
    this.plan = plan;
    Town town = plan.town();
    noise = new Noise(seed).named("town " + town.id());
    double reach = plan.outline().isEmpty() ? 1.4 * town.radius() : 0;
    for (Polyline.Point point : plan.outline()) {
      reach = Math.max(reach, Math.abs(point.x() - town.x()));
      reach = Math.max(reach, Math.abs(point.z() - town.z()));
    }
    int half = STEP * (int) Math.ceil((reach + MARGIN) / Grid.CELL / STEP);
    var grid = new Grid(town.x() - half * Grid.CELL, town.z() - half * Grid.CELL, 2 * half);
    DoubleBinaryOperator drawn = drawn();
    double ragged = plan.isCamp() ? 0 : Math.min(RAGGED, town.radius() / 5);
    depth =
        new Field(grid, STEP)
            .fill(
                workers,
                (x, z) -> drawn.applyAsDouble(x, z) + ragged * noise.fractal(x, z, 380, 3));
  }

  private DoubleBinaryOperator drawn() {
    Town town = plan.town();
    if (plan.isCamp()) {
      Footprint compound = plan.compound();
      return (x, z) -> FRINGE - compound.distance(x, z);
    } else if (!plan.outline().isEmpty()) {
      return Polyline.through(plan.outline(), true)::distanceInside;
    }
    Noise lobes = noise.named("lobes");
    return (x, z) ->
        town.radius() * (1 + 0.4 * lobes.at(x, z, town.radius()))
            - Curves.length(x - town.x(), z - town.z());
  }

  /** Returns the metres within the edge, which are negative outside it. */
  double depth(double x, double z) {
    return depth.area.holds(x, z, 0) ? depth.linear(x, z) : -MARGIN;
  }

  /** Returns a field of zeros that covers the town. */
  Field blank() {
    return depth.blank();
  }

  Grid area() {
    return depth.area;
  }

  /** Returns the roads that pass through its square. */
  List<Road> near(List<Road> roads) {
    return roads.stream()
        .filter(road -> road.nodes().stream().anyMatch(node -> area().holds(node.x(), node.z(), 0)))
        .toList();
  }

  /** Returns its depth less whatever belongs to a smaller town, so that the two never meet. */
  DoubleBinaryOperator among(List<Extent> all) {
    List<Extent> smaller =
        all.stream()
            .sorted(Comparator.comparingDouble(each -> each.plan.town().radius()))
            .takeWhile(each -> !each.plan.equals(plan))
            .filter(this::meets)
            .toList();
    return (x, z) -> {
      double own = depth(x, z);
      for (Extent other : smaller) {
        double theirs = other.depth(x, z);
        own = theirs > -MARGIN ? Math.min(own, -theirs - 3 * FRINGE) : own;
      }
      return own;
    };
  }

  private boolean meets(Extent other) {
    Town town = other.plan.town();
    return area().holds(town.x(), town.z(), -other.area().cells() * Grid.CELL / 2);
  }
}
