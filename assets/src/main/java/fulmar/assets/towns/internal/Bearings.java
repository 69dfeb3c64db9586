package fulmar.assets.towns.internal;

import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import java.util.List;

/**
 * Which way a town's streets run: along and across its shore, its contours and its through roads.
 * It is a field of crosses, after Chen et al., "Interactive Procedural Street Modeling" (2008).
 * Each cross is kept as the fourth power of a direction, so that crosses can be averaged.
 */
final class Bearings {
  /** Metres each way over which the land's slope and the shore's direction are measured. */
  private static final double SPAN = 40;

  /** The weight of a metre of road, against about 3 for a shore or a steep slope. */
  private static final double ROAD_WEIGHT = 3;

  private final Zoning zoning;
  private final Noise noise;
  private final Field real;
  private final Field imaginary;

  Bearings(Zoning zoning, List<Frontage> roads, Workers workers) {
    this.zoning = zoning;
    noise = zoning.extent().noise.named("bearings");
    Field re = zoning.extent().blank();
    Field im = re.blank();
    Ground ground = zoning.site().ground;
    for (int i = 0; i < re.values.length; i++) {
      double x = re.x(i % re.side);
      double z = re.z(i / re.side);
      double east = (ground.height(x + SPAN, z) - ground.height(x - SPAN, z)) / (2 * SPAN);
      double south = (ground.height(x, z + SPAN) - ground.height(x, z - SPAN)) / (2 * SPAN);
      double inTown = ramp(-60, 0, zoning.extent().depth(x, z));
      add(re, im, i, east, south, 3 * inTown * ramp(0.03, 0.12, Curves.length(east, south)));
      east = ground.shore(x + SPAN, z) - ground.shore(x - SPAN, z);
      south = ground.shore(x, z + SPAN) - ground.shore(x, z - SPAN);
      add(re, im, i, east, south, 3 * ramp(260, 40, Math.abs(ground.shore(x, z))));
      add(re, im, i, noise.at(x, z, 900), noise.at(z, x, 900), 0.3);
    }
    for (Frontage road : roads) {
      for (double along = 0; along < road.length(); along += Grid.CELL) {
        Frontage.Spot spot = road.at(along);
        if (re.area.holds(spot.x(), spot.z(), re.spacing)) {
          int column = (int) Math.round((spot.x() - re.x(0)) / re.spacing);
          int row = (int) Math.round((spot.z() - re.z(0)) / re.spacing);
          add(re, im, row * re.side + column, spot.east(), spot.south(), ROAD_WEIGHT * Grid.CELL);
        }
      }
    }
    real = re.blurred(workers, 4).blurred(workers, 4);
    imaginary = im.blurred(workers, 4).blurred(workers, 4);
  }

  /** Returns the arm of the cross at a point that is nearest to an angle, from east to south. */
  double nearest(double x, double z, double angle) {
    double wobble =
        switch (zoning.at(x, z)) {
          case CORE -> 0.42 * noise.at(x, z, 150);
          case SUBURB -> 0.6 * noise.at(x, z, 260);
          case LANES -> 0.9 * noise.at(x, z, 170);
          case TERRACES -> 0.1 * noise.at(x, z, 260);
          case DOWNTOWN, WORKS -> 0;
        };
    double arm = StrictMath.atan2(imaginary.linear(x, z), real.linear(x, z)) / 4 + wobble;
    return angle + Math.IEEEremainder(arm - angle, Math.PI / 2);
  }

  /** Returns whether a direction is that of the long sides of the blocks here. */
  boolean isLengthwise(double x, double z, double angle) {
    double lengthwise = 3 * noise.at(x + 7000, z, 1100);
    return Math.abs(Math.IEEEremainder(angle - lengthwise, Math.PI)) < Math.PI / 4;
  }

  private static void add(Field re, Field im, int at, double east, double south, double weight) {
    double squared = east * east + south * south;
    if (squared > 1e-12) {
      double cosine = (east * east - south * south) / squared;
      double sine = 2 * east * south / squared;
      re.values[at] += (float) (weight * (cosine * cosine - sine * sine));
      im.values[at] += (float) (weight * 2 * cosine * sine);
    }
  }
}
