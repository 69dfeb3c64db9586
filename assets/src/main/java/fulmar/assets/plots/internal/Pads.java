package fulmar.assets.plots.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import java.util.ArrayList;
import java.util.List;

/** Levels the ground that places stand on. */
public final class Pads {
  /** Metres of level ground around a pad: more than a cell's diagonal, so that all of it is. */
  private static final double APRON = 12;

  /** Metres beyond that over which the land returns to its own shape. */
  private static final double BLEND = 56;

  private static final double LOWEST = 1.6;

  /** Metres of fill that a pad on a hilltop may have around its edge, on average. */
  private static final double MOST_FILL = 5;

  private Pads() {}

  /**
   * Levels each to its mean height, or to just above the waves. A peak is cut lower, to where it is
   * wide enough. Pads that touch become one.
   */
  public static void level(List<Footprint> pads, Field heights) {
    var left = new ArrayList<>(pads);
    while (!left.isEmpty()) {
      var group = new ArrayList<>(List.of(left.removeFirst()));
      for (int i = 0; i < group.size(); i++) {
        var touching = left.stream().filter(group.get(i).grown(2 * APRON)::overlaps).toList();
        left.removeAll(touching);
        group.addAll(touching);
      }
      levelTogether(group, pads, heights);
    }
  }

  private static void levelTogether(List<Footprint> group, List<Footprint> all, Field heights) {
    double mean = group.stream().mapToDouble(pad -> level(pad, heights)).average().orElseThrow();
    double level = Math.max(mean, LOWEST);
    List<Footprint> others = all.stream().filter(pad -> !group.contains(pad)).toList();
    Footprint first = group.getFirst();
    double reach = APRON + BLEND;
    for (Footprint pad : group) {
      double apart = Curves.length(pad.x() - first.x(), pad.z() - first.z());
      reach = Math.max(reach, apart + pad.halfLength() + pad.halfWidth() + APRON + BLEND);
    }
    int from = heights.area.nearest(first.x() - reach, first.z() - reach);
    int to = heights.area.nearest(first.x() + reach, first.z() + reach);
    for (int row = from / heights.side; row <= to / heights.side; row++) {
      for (int column = from % heights.side; column <= to % heights.side; column++) {
        double x = heights.x(column);
        double z = heights.z(row);
        double out = distance(group, x, z) - APRON;
        if (out < BLEND && (out <= 0 || distance(others, x, z) > APRON)) {
          double own = heights.at(column, row);
          // A quay ends in a wall, and the sea beside it stays deep.
          double share = ramp(own < 0 ? Grid.CELL : BLEND, 0, out);
          heights.values[row * heights.side + column] = (float) mix(own, level, share);
        }
      }
    }
  }

  private static double distance(List<Footprint> pads, double x, double z) {
    return pads.stream().mapToDouble(pad -> pad.distance(x, z)).min().orElse(Double.MAX_VALUE);
  }

  private static double level(Footprint pad, Field heights) {
    Footprint edge = pad.grown(APRON);
    double sum = 0;
    double lowest = Double.POSITIVE_INFINITY;
    for (int along = -1; along <= 1; along++) {
      for (int across = -1; across <= 1; across += along == 0 ? 2 : 1) {
        double ahead = along * edge.halfLength();
        double aside = across * edge.halfWidth();
        double height = heights.linear(edge.xAt(ahead, aside), edge.zAt(ahead, aside));
        sum += height;
        lowest = Math.min(lowest, height);
      }
    }
    // Beside the sea, what falls away is a quay's wall or a cliff, and no fill is laid.
    return lowest < 0 ? mean(pad, heights) : Math.min(mean(pad, heights), sum / 8 + MOST_FILL);
  }

  private static double mean(Footprint pad, Field heights) {
    double sum = 0;
    for (int along = -2; along <= 2; along++) {
      for (int across = -2; across <= 2; across++) {
        double ahead = along * pad.halfLength() / 2;
        double aside = across * pad.halfWidth() / 2;
        sum += heights.linear(pad.xAt(ahead, aside), pad.zAt(ahead, aside));
      }
    }
    return sum / 25;
  }
}
