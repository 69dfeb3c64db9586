package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import java.util.BitSet;
import java.util.List;

/** One island as a search sees it: what it costs to build at each point, sampled every 16 m. */
final class Country {
  /** Ground below this many metres is under the waves. */
  static final double WET = 0.4;

  /** The metres from a shore that a bridge reaches unasked. It spans twice that. */
  static final double BRIDGE_REACH = 110;

  private static final int STEP = 2;
  private static final double MARGIN = 400;

  // Tolls are metres of level road that one metre here is worth, beyond the first.
  private static final double HILLSIDE_TOLL = 2.6;
  private static final double BEACH_TOLL = 1.5;
  private static final double APPROACH_TOLL = 0.8;

  /**
   * Soft ground and old boundaries, which no map shows, keep a road on a plain from being ruled.
   */
  private static final double WANDER_TOLL = 0.9;

  private static final double WANDER_SIZE = 430;

  final Field heights;
  final Reserve reserve;

  /** The heights, without bumps that a grader would not notice. */
  final Field ground;

  final float[] toll;
  final float[] slope;
  final float[] give;
  final float[] ceiling;
  final float[] fromTaken;
  final float[] inland;
  final boolean[] urban;

  Country(IslandRecipe island, Survey survey, Field heights, Reserve reserve, Workers workers) {
    this.heights = heights;
    this.reserve = reserve;
    ground = new Field(bounds(survey.land(), survey.land().islands().indexOf(island)), STEP);
    int count = ground.values.length;
    toll = new float[count];
    slope = new float[count];
    give = new float[count];
    ceiling = new float[count];
    fromTaken = new float[count];
    inland = new float[count];
    urban = new boolean[count];
    Noise wander = new Noise(survey.seed()).named("roads");
    List<Stop> towns =
        survey.claims().stops().stream()
            .filter(stop -> stop.radius() > 0 && stop.island().equals(island.id()))
            .toList();
    workers.rows(
        ground.side,
        row -> {
          for (int column = 0; column < ground.side; column++) {
            sample(column, row, survey.land(), towns, wander);
          }
        });
  }

  private static Grid bounds(Land land, int owner) {
    Field height = land.height();
    int west = height.side;
    int north = height.side;
    int east = 0;
    int south = 0;
    for (int row = 0; row < height.side; row += 4) {
      for (int column = 0; column < height.side; column += 4) {
        int at = row * height.side + column;
        if (land.ownerAt(at) == owner && height.values[at] > 0) {
          west = Math.min(west, column);
          east = Math.max(east, column);
          north = Math.min(north, row);
          south = Math.max(south, row);
        }
      }
    }
    int cells = Math.max(Math.max(east - west, south - north), 0) + (int) (2 * MARGIN / Grid.CELL);
    return new Grid(height.x(west) - MARGIN, height.z(north) - MARGIN, cells);
  }

  private void sample(int column, int row, Land land, List<Stop> towns, Noise wander) {
    int at = row * ground.side + column;
    double x = ground.x(column);
    double z = ground.z(row);
    int own = heights.area.nearest(x, z);
    ground.values[at] = heights.values[own];
    // An airport's embankment is land too, although nature's shore lies elsewhere.
    inland[at] =
        heights.values[own] > WET
            ? Math.max(land.shore().values[own], 1)
            : Math.min(land.shore().values[own], 0);
    if (inland[at] < -2 * BRIDGE_REACH) {
      return;
    }
    double northWest = heights.linear(x - 4, z - 4);
    double northEast = heights.linear(x + 4, z - 4);
    double southWest = heights.linear(x - 4, z + 4);
    double southEast = heights.linear(x + 4, z + 4);
    double level = (northWest + northEast + southWest + southEast) / 4;
    double steep =
        Curves.length(southEast - northWest, northEast - southWest) / Curves.length(8, 8);
    ground.values[at] = (float) level;
    slope[at] = (float) steep;
    give[at] = (float) reserve.give(x, z);
    ceiling[at] = (float) reserve.ceiling(x, z);
    fromTaken[at] = (float) reserve.fromTaken(x, z);
    double town = 0;
    for (Stop stop : towns) {
      town =
          Math.max(town, ramp(1.2, 0.9, Curves.length(x - stop.x(), z - stop.z()) / stop.radius()));
    }
    urban[at] = town > 0.5;
    double whim =
        WANDER_TOLL * Curves.mix(Curves.unit(0.4 + wander.at(x, z, WANDER_SIZE)), 0.3, town);
    double crowding =
        APPROACH_TOLL * ramp(9, 3, ceiling[at] - level) + 0.5 * ramp(40, 10, fromTaken[at]);
    toll[at] =
        (float)
            (whim
                + crowding
                + HILLSIDE_TOLL * Math.min(steep * steep, 4)
                + BEACH_TOLL * ramp(2.6, 1.2, level));
  }

  /** Returns the index of the sample nearest to a point. */
  int at(double x, double z) {
    int last = ground.side - 1;
    int column = Math.clamp((int) ((x - ground.area.originX()) / ground.spacing + 0.5), 0, last);
    return Math.clamp((int) ((z - ground.area.originZ()) / ground.spacing + 0.5), 0, last)
            * ground.side
        + column;
  }

  /** Returns whether a road of some width stays off all taken ground here. */
  boolean hasRoom(double x, double z, Road.Kind kind) {
    double room = kind.width() / 2 + 3;
    return fromTaken[at(x, z)] > room + 12 || reserve.fromTaken(x, z) > room;
  }

  /** Returns the dry sample nearest to a point, or -1 if none is within {@code reach} metres. */
  int landfall(double x, double z, double reach) {
    int found = -1;
    double nearest = reach;
    for (double south = -reach; south <= reach; south += Grid.CELL) {
      for (double east = -reach; east <= reach; east += Grid.CELL) {
        int at = at(x + east, z + south);
        if (ground.values[at] > WET && Curves.length(east, south) < nearest) {
          nearest = Curves.length(east, south);
          found = at;
        }
      }
    }
    return found;
  }

  /** Returns the samples that can be reached from one, going at most so far out from any shore. */
  BitSet reachable(int from, double offshore) {
    var reached = new BitSet(inland.length);
    var waiting = new int[inland.length];
    int[] sides = {-1, 1, -ground.side, ground.side};
    int count = 0;
    waiting[count++] = from;
    reached.set(from);
    while (count > 0) {
      int at = waiting[--count];
      for (int side : sides) {
        int next = at + side;
        if (next >= 0 && next < inland.length && inland[next] > -offshore && !reached.get(next)) {
          reached.set(next);
          waiting[count++] = next;
        }
      }
    }
    return reached;
  }
}
