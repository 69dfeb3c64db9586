package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Building;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** One town's ground, or the countryside's, and all that has been put on it so far. */
final class Site {
  /** The steepest ground that a lot may have, as its fall over its diagonal. */
  private static final double STEEPEST_LOT = 0.3;

  /** Metres. Neighbours may touch, but nothing may touch a road. */
  private static final double TOLERANCE = 0.03;

  private static final double KERB = 0.3;

  final Ground ground;
  final Dice dice;
  final List<Building> buildings = new ArrayList<>();
  final List<Yard> paving = new ArrayList<>();
  final List<Yard> yards = new ArrayList<>();
  final List<Planting> plantings = new ArrayList<>();
  final List<Fixture> fixtures = new ArrayList<>();
  private final DoubleBinaryOperator depth;
  private final Footprints lots;

  /** {@code depth} gives the metres within the site's edge. */
  Site(Ground ground, DoubleBinaryOperator depth, Noise noise) {
    this.ground = ground;
    this.depth = depth;
    dice = new Dice(noise);
    lots = new Footprints(ground.heights().area, 0);
  }

  double depth(double x, double z) {
    return depth.applyAsDouble(x, z);
  }

  /** Returns whether a lot is within the site, dry, gentle, and nobody else's. */
  boolean isFree(Footprint lot) {
    if (!isVacant(lot)) {
      return false;
    }
    DoubleSummaryStatistics heights = ground.under(lot);
    double diagonal = 2 * Curves.length(lot.halfLength(), lot.halfWidth());
    return heights.getMin() > Ground.DRY
        && heights.getMax() - heights.getMin() < STEEPEST_LOT * diagonal;
  }

  /** As {@link #isFree}, whatever the ground's height. */
  boolean isVacant(Footprint lot) {
    for (int corner = 0; corner < 4; corner++) {
      double along = corner < 2 ? lot.halfLength() : -lot.halfLength();
      double across = corner % 2 == 0 ? lot.halfWidth() : -lot.halfWidth();
      if (depth(lot.xAt(along, across), lot.zAt(along, across)) < -Extent.FRINGE) {
        return false;
      }
    }
    return !isTaken(lot)
        && !ground.roads().overlap(lot.grown(KERB))
        && !ground.claimed().overlap(lot)
        && ground.isClearOfAirfields(lot.x(), lot.z());
  }

  boolean isTaken(Footprint lot) {
    return lots.overlap(lot.grown(-TOLERANCE));
  }

  void take(Footprint lot) {
    lots.add(lot);
  }

  /** Lays a yard over those laid so far. */
  void lay(Yard.Kind kind, Footprint at) {
    yards.add(yard(kind, at));
  }

  /** Lays a yard under all that are laid with {@link #lay}. */
  void pave(Yard.Kind kind, Footprint at) {
    paving.add(yard(kind, at));
  }

  /** Plants at a place on a lot, given to the right of its middle and back from its front. */
  void plant(Planting.Kind kind, Footprint lot, double across, double back) {
    double along = lot.halfLength() - back;
    plantings.add(new Planting(kind, lot.xAt(along, across), lot.zAt(along, across)));
  }

  private static Yard yard(Yard.Kind kind, Footprint at) {
    return new Yard(
        kind, at.x(), at.z(), Lots.heading(at), 2 * at.halfLength(), 2 * at.halfWidth());
  }
}
