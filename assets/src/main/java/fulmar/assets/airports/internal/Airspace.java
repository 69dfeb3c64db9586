package fulmar.assets.airports.internal;

import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;

/**
 * The obstacle surfaces of one runway: level over a strip around it, then rising ahead and to the
 * sides. The figures follow ICAO Annex 14, and are steeper and shorter for a short runway.
 */
final class Airspace {
  /** Metres to each side that an approach widens by in each metre. */
  private static final double SPLAY = 0.1;

  private static final double SIDE_SLOPE = 0.2;

  /** The metres past an approach's reach, or off a closed end, in which it turns steeply up. */
  private static final double FADE = 60;

  /** Nothing is asked of ground that is farther off than this many metres past the reach. */
  private static final double BEYOND = 900;

  /**
   * A size of runway.
   *
   * @param slope the approach's rise over run
   * @param reach the metres for which that holds
   * @param halfWidth the metres of level strip to each side of the centreline
   * @param overrun the metres of it past each end
   * @param sideReach the metres to the side at which the slope has doubled
   */
  private record Code(
      double slope, double reach, double halfWidth, double overrun, double sideReach) {
    static Code of(Runway runway) {
      double half = runway.width() / 2;
      if (runway.length() < 800 || runway.surface() == Surface.WATER) {
        return new Code(0.05, 1200, half + 20, 30, 50);
      } else if (runway.length() < 1800) {
        return new Code(0.03, 2500, half + 40, 60, 120);
      }
      return new Code(0.02, 3000, half + 52, 60, 180);
    }
  }

  final Runway runway;
  private final Code code;
  private final double east;
  private final double south;

  Airspace(Runway runway) {
    this.runway = runway;
    code = Code.of(runway);
    east = runway.directionX();
    south = runway.directionZ();
  }

  double along(double x, double z) {
    return (x - runway.x()) * east + (z - runway.z()) * south;
  }

  /** Returns the height of the runway's own plane abeam a point. */
  double level(double x, double z) {
    return runway.elevationAt(along(x, z));
  }

  /** Returns how far the surfaces are above that plane; infinity where there are none. */
  double rise(double x, double z) {
    double along = along(x, z);
    double ahead = ahead(along);
    double aside = aside(x, z, ahead);
    if (ahead > code.reach + BEYOND || aside > BEYOND) {
      return Double.POSITIVE_INFINITY;
    }
    double past = Math.max(ahead - reach(along), 0);
    double steepening = 1 + aside * aside / (code.sideReach * code.sideReach);
    return code.slope * ahead + past * past / FADE + SIDE_SLOPE * aside * steepening;
  }

  /** Returns whether a point lies under the path of an aircraft that lands or takes off. */
  boolean isUnderApproach(double x, double z) {
    double along = along(x, z);
    double ahead = ahead(along);
    return ahead > 0 && ahead < reach(along) && aside(x, z, ahead) == 0;
  }

  private double ahead(double along) {
    return Math.max(Math.max(-along, along - runway.length()) - code.overrun, 0);
  }

  private double aside(double x, double z, double ahead) {
    double across = (z - runway.z()) * east - (x - runway.x()) * south;
    return Math.max(Math.abs(across) - code.halfWidth - SPLAY * ahead, 0);
  }

  /** Nobody flies past the far end of a one-way runway, so the mountain there is left alone. */
  private double reach(double along) {
    return runway.way() == (along > 0 ? Runway.Way.IN : Runway.Way.OUT) ? 0 : code.reach;
  }
}
