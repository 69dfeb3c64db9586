package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.cover.internal.Parcel.Corner;
import fulmar.assets.cover.internal.Parcel.Edge;
import fulmar.assets.cover.internal.Parcel.Side;
import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The land that is nearest to one farmstead, cut again and again into fields. The cuts are square
 * to the nearest road, more or less, so each farm has a grain of its own.
 */
final class Farm {
  /** The distance between farmsteads, in fields. */
  static final double SPACING = 4.6;

  /** Metres within which a road gives a farm its grain. */
  private static final double ROAD_REACH = 450;

  /** The most by which a cut is out of square, in radians. */
  private static final double SKEW = 0.17;

  final int island;
  final GroundRules.Farming rules;
  final SplittableRandom random;
  final List<Parcel> parcels = new ArrayList<>();

  /** Every boundary once: its own, and those that it shares with the farms to its north. */
  final List<Edge> boundaries = new ArrayList<>();

  /** Lays out the farm in one square of an island's lattice. */
  Farm(int island, GroundRules.Farming rules, Noise noise, int column, int row, List<Road> roads) {
    this.island = island;
    this.rules = rules;
    random = new SplittableRandom(noise.named(column + "," + row).seed());
    double spacing = SPACING * rules.fieldSize();
    Corner home = farmstead(noise, column, row, spacing);
    Parcel land = Parcel.square(home.x(), home.z(), 2 * spacing);
    for (int near = 0; near < 25; near++) {
      Corner other = farmstead(noise, column + near % 5 - 2, row + near / 5 - 2, spacing);
      double apart = Curves.length(home.x() - other.x(), home.z() - other.z());
      if (apart > 0) {
        double east = (home.x() - other.x()) / apart;
        double south = (home.z() - other.z()) / apart;
        land =
            land.on(
                new Side(
                    east,
                    south,
                    (east * (home.x() + other.x()) + south * (home.z() + other.z())) / 2));
      }
    }
    land.edges.stream().filter(edge -> edge.to().x() > edge.from().x()).forEach(boundaries::add);
    double usual = rules.fieldSize() * rules.fieldSize() * random.nextDouble(0.7, 1.4);
    divide(land, grain(home, roads), usual);
  }

  private static Corner farmstead(Noise noise, int column, int row, double spacing) {
    return new Corner(
        spacing * (column + 0.15 + 0.7 * noise.chance(2 * column, row)),
        spacing * (row + 0.15 + 0.7 * noise.chance(2 * column + 1, row)));
  }

  /** Returns an angle from the east towards the south. */
  private double grain(Corner home, List<Road> roads) {
    double angle = random.nextDouble(Math.PI);
    double nearest = ROAD_REACH;
    for (Road road : roads) {
      for (int i = 1; i < road.nodes().size(); i++) {
        Road.Node from = road.nodes().get(i - 1);
        Road.Node to = road.nodes().get(i);
        double away = Curves.length(to.x() - home.x(), to.z() - home.z());
        if (away < nearest) {
          nearest = away;
          angle = StrictMath.atan2(to.z() - from.z(), to.x() - from.x());
        }
      }
    }
    return angle;
  }

  private void divide(Parcel land, double grain, double usual) {
    if (land.area() < usual * random.nextDouble(0.8, 2.6)) {
      parcels.add(land);
      return;
    }
    boolean along =
        span(land, grain) > span(land, grain + Math.PI / 2) * random.nextDouble(0.75, 1.5);
    double angle = grain + (along ? 0 : Math.PI / 2) + random.nextDouble(-SKEW, SKEW);
    double east = StrictMath.cos(angle);
    double south = StrictMath.sin(angle);
    var extent = land.extent(east, south);
    var cut =
        new Side(east, south, mix(extent.getMin(), extent.getMax(), random.nextDouble(0.37, 0.63)));
    boundaries.add(land.chord(cut));
    divide(land.on(cut), grain, usual);
    divide(land.on(cut.other()), grain, usual);
  }

  private static double span(Parcel land, double angle) {
    var extent = land.extent(StrictMath.cos(angle), StrictMath.sin(angle));
    return extent.getMax() - extent.getMin();
  }
}
