package fulmar.assets.towns.internal;

import fulmar.assets.plots.internal.Footprint;
import java.util.function.Predicate;

/**
 * Something that could be built along a road, and the lot that it needs. Sizes are in metres.
 *
 * @param setback from the road's edge to the lot
 * @param build builds it on a free lot, and tells whether that could be done
 */
record Design(double width, double depth, double setback, Predicate<Footprint> build) {
  /** Metres along the road by which a lot is moved, to clear its neighbour inside a bend. */
  private static final double[] NUDGES = {0, 0.35, 0.9, 1.8};

  /** The most metres by which a lot's front may lie above or below its road. */
  private static final double STEP_UP = 3;

  /** Builds it at about some metres along a road. Returns where the next lot starts, or NaN. */
  double place(Site site, Frontage road, double from, int side) {
    for (double nudge : NUDGES) {
      double start = from + nudge;
      if (start + width > road.length() + width / 3) {
        break;
      }
      Footprint lot = road.lot(start, side, width, depth, setback + nudge / 2);
      if (site.isFree(lot)) {
        double front =
            site.ground.height(lot.xAt(lot.halfLength(), 0), lot.zAt(lot.halfLength(), 0));
        if (Math.abs(front - road.at(start + width / 2).y()) > STEP_UP || !build.test(lot)) {
          break;
        }
        site.take(lot);
        return start + road.taken(start, side, width, setback);
      }
    }
    return Double.NaN;
  }
}
