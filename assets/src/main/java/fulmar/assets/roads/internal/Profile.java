package fulmar.assets.roads.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import java.util.Arrays;

/** Chooses a line's heights: near the ground, within its gradient, and level with what it meets. */
final class Profile {
  // Metres above the sea that keep a road, and a bridge's deck, out of the waves.
  static final double LOWEST = 2.2;
  static final double LOWEST_DECK = 3.6;

  /** A road more metres than this above the ground is on a bridge. */
  static final double HIGHEST_BANK = 11;

  /** A bridge runs on until the bank at its end would be only this high. */
  static final double ABUTMENT = 4.5;

  /** The share of a kind's gradient that is used here. The terrain's facets need the rest. */
  private static final double MARGIN = 0.9;

  /** Bridges, and the gaps between them, have at least this many pieces. */
  private static final int SHORTEST = 6;

  private final Line line;
  private final double[] ground;
  private final double[] least;
  private final double[] most;

  /** Starts with the bounds that the sea, fixed ground and airports' approaches set. */
  Profile(Line line, Field heights, Reserve reserve) {
    this.line = line;
    ground = new double[line.size()];
    least = new double[line.size()];
    most = new double[line.size()];
    for (int i = 0; i < line.size(); i++) {
      ground[i] = heights.faceted(line.x[i], line.z[i]);
      double give = reserve.give(line.x[i], line.z[i]);
      most[i] =
          Math.min(ground[i] + give, Math.max(ground[i], reserve.ceiling(line.x[i], line.z[i])));
      least[i] =
          Math.max(
              ground[i] - give, Math.min(ground[i] < Country.WET ? LOWEST_DECK : LOWEST, most[i]));
    }
  }

  /** Returns the metres by which a node lies above the ground as it was. */
  double above(int node) {
    return line.y[node] - ground[node];
  }

  /** Fits a road between places to the land and to the roads that it meets, and bridges it. */
  void fitRoad(Web web) {
    var foot = new Web.Foot();
    for (int i = 0; i < line.size(); i++) {
      if (ground[i] > Country.WET && above(i) < HIGHEST_BANK) {
        line.y[i] = Curves.mix(line.y[i], ground[i], 0.5);
      }
      if (web.find(line.x[i], line.z[i], foot) && !foot.bridged) {
        double level = foot.beyond ? 1 : web.line(foot.line).kind.width() / 2 + 2;
        if (foot.distance < level) {
          least[i] = foot.y;
          most[i] = foot.y;
        }
      }
    }
    fit(24);
    bridge();
  }

  /** Brings the line's heights within its bounds and its gradient, and rounds the changes. */
  void fit(int smoothing) {
    double[] y = line.y;
    smooth(smoothing);
    // Halfway between the highest gentle line under the heights and the lowest over them, cuttings
    // and embankments share the work. Clamping to gentle bounds keeps a line gentle.
    double[] under = envelope(y, 1);
    double[] over = envelope(y, -1);
    double[] floor = envelope(least, -1);
    double[] roof = envelope(most, 1);
    Arrays.setAll(y, i -> (under[i] + over[i]) / 2);
    for (int round = 0; round < 4; round++) {
      smooth(3);
      Arrays.setAll(
          y,
          i -> floor[i] > roof[i] ? (floor[i] + roof[i]) / 2 : Math.clamp(y[i], floor[i], roof[i]));
    }
  }

  private void smooth(int passes) {
    double[] y = line.y;
    for (int pass = 0; pass < passes; pass++) {
      double before = y[0];
      for (int i = 1; i < line.pieces(); i++) {
        double between =
            Curves.mix(before, y[i + 1], line.run(i - 1) / (line.run(i - 1) + line.run(i)));
        before = y[i];
        y[i] = (y[i] + between) / 2;
      }
    }
  }

  /** Returns the nearest gentle line that lies under the values (sign 1) or over them (-1). */
  private double[] envelope(double[] values, int sign) {
    double gradient = MARGIN * line.kind.steepest();
    double[] result = values.clone();
    for (int i = 1; i < result.length; i++) {
      result[i] =
          sign * Math.min(sign * result[i], sign * result[i - 1] + gradient * line.run(i - 1));
    }
    for (int i = result.length - 2; i >= 0; i--) {
      result[i] = sign * Math.min(sign * result[i], sign * result[i + 1] + gradient * line.run(i));
    }
    return result;
  }

  private void bridge() {
    int lastEnd = -SHORTEST;
    // Both ends stay on the ground, where other roads can meet them.
    for (int i = 2; i < line.pieces() - 1; i++) {
      if (ground[i] < Country.WET || above(i) > HIGHEST_BANK) {
        int from = i;
        while (from > 1 && (ground[from] < Country.WET || above(from) > ABUTMENT)) {
          from--;
        }
        while (i < line.pieces() - 1 && (ground[i] < Country.WET || above(i) > ABUTMENT)) {
          i++;
        }
        if (i - from >= SHORTEST) {
          Arrays.fill(
              line.bridged, from - lastEnd < SHORTEST ? Math.min(lastEnd, from) : from, i, true);
          lastEnd = i;
        }
      }
    }
  }
}
