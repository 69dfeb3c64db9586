package fulmar.assets.towns.internal;

import fulmar.assets.internal.Field;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.internal.Survey;
import java.util.DoubleSummaryStatistics;

/**
 * The land as every town finds it. Any thread may ask.
 *
 * @param claimed what airports, landmarks, camps and quays keep for themselves
 * @param roads all that are laid so far
 */
record Ground(Field heights, Survey survey, Footprints claimed, Footprints roads) {
  /** The lowest ground that is built on, in metres: clear of the waves. */
  static final double DRY = 1.1;

  /** Metres that an airfield keeps open around its paving. */
  private static final double AIRFIELD = 90;

  /** Metres under an approach that leave room for a house. */
  private static final double HEADROOM = 8;

  double height(double x, double z) {
    return heights.faceted(x, z);
  }

  /** Returns the metres inland. */
  double shore(double x, double z) {
    return survey.land().shore().linear(x, z);
  }

  /** Returns the height that nothing may pass. */
  double ceiling(double x, double z) {
    return survey.earthworks().ceiling(x, z);
  }

  boolean isClearOfAirfields(double x, double z) {
    return ceiling(x, z) > height(x, z) + HEADROOM
        && survey.earthworks().fromPaving(x, z) > AIRFIELD;
  }

  /** Returns the lowest and the highest ground under a footprint. */
  DoubleSummaryStatistics under(Footprint footprint) {
    var found = new DoubleSummaryStatistics();
    int along = (int) Math.ceil(footprint.halfLength() / 4);
    int across = (int) Math.ceil(footprint.halfWidth() / 4);
    for (int i = 0; i <= along; i++) {
      for (int j = 0; j <= across; j++) {
        double ahead = footprint.halfLength() * (2.0 * i / along - 1);
        double aside = footprint.halfWidth() * (2.0 * j / across - 1);
        found.accept(height(footprint.xAt(ahead, aside), footprint.zAt(ahead, aside)));
      }
    }
    return found;
  }
}
