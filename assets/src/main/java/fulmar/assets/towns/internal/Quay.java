package fulmar.assets.towns.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;

/**
 * A straight wall in deep water, with level ground behind it.
 *
 * @param ground from the wall back to the land; its length runs out to sea
 */
public record Quay(Use use, Footprint ground) {
  /** Metres behind the wall that its deck covers. The land falls to the berth under the deck. */
  static final double DECK = 26;

  /** Metres behind the wall at which the berth starts, so that no cell's slope shows before it. */
  private static final double UNDERCUT = 12;

  /** Metres over which the berth's floor returns to the sea bed. */
  private static final double BANK = 40;

  /** What ties up at a quay. */
  public enum Use {
    BOATS(4, 45),
    CONTAINERS(12, 110);

    private final double depth;
    private final double berth;

    Use(double depth, double berth) {
      this.depth = depth;
      this.berth = berth;
    }
  }

  double length() {
    return 2 * ground.halfWidth();
  }

  /** Returns the part between two distances behind the wall. */
  Footprint strip(double from, double to) {
    double along = ground.halfLength() - (from + to) / 2;
    return new Footprint(
        ground.xAt(along, 0),
        ground.zAt(along, 0),
        ground.east(),
        ground.south(),
        (to - from) / 2,
        ground.halfWidth());
  }

  /** Returns the part to be levelled. Levelling reaches further, to under the deck. */
  Footprint apron() {
    return strip(DECK - UNDERCUT, 2 * ground.halfLength());
  }

  /** Returns the deck and the berth, where no street or building may go. */
  Footprint basin() {
    return strip(-use.berth, 2 * ground.halfLength());
  }

  /** Digs the berth, in place. It leaves alone what others have built on or claimed. */
  void dredge(Field heights, Footprints spared) {
    Footprint berth = strip(-use.berth, UNDERCUT);
    double reach = berth.halfLength() + berth.halfWidth() + BANK;
    int from = heights.area.nearest(berth.x() - reach, berth.z() - reach);
    int to = heights.area.nearest(berth.x() + reach, berth.z() + reach);
    for (int row = from / heights.side; row <= to / heights.side; row++) {
      for (int column = from % heights.side; column <= to % heights.side; column++) {
        double x = heights.x(column);
        double z = heights.z(row);
        double seaward = (x - berth.x()) * berth.east() + (z - berth.z()) * berth.south();
        double own = heights.at(column, row);
        if (seaward > -berth.halfLength() && own > -use.depth) {
          double share =
              ramp(own > 0 ? Grid.CELL : BANK, 0, berth.distance(x, z))
                  * ramp(UNDERCUT, 2 * UNDERCUT, spared.distance(x, z));
          heights.values[row * heights.side + column] = (float) mix(own, -use.depth, share);
        }
      }
    }
  }
}
