package fulmar.assets.roads.internal;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.internal.Grid;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.Road;
import java.util.List;

/** The ground and the air that grading must leave alone. Any thread may ask. */
final class Reserve {
  /** A sample shapes the terrain up to a cell's diagonal away. */
  private static final double DIAGONAL = 11.5;

  private static final double REACH = 48;

  /** How fast a road may leave the level of fixed ground, as rise over run. */
  private static final double EASING = 0.45;

  private final Earthworks earthworks;
  private final Footprints fixed;
  private final Footprints taken;

  /** Reserves the survey's pads, paving and claims, and the ground under roads already built. */
  Reserve(Survey survey, List<Road> built) {
    Grid grid = survey.land().height().area;
    earthworks = survey.earthworks();
    taken = new Footprints(grid, REACH).addAll(survey.claims().taken());
    fixed = new Footprints(grid, REACH);
    survey.claims().pads().forEach(pad -> fixed.add(pad.grown(DIAGONAL)));
    for (Road road : built) {
      for (int i = 1; i < road.nodes().size(); i++) {
        Road.Node from = road.nodes().get(i - 1);
        Road.Node to = road.nodes().get(i);
        fixed.add(Footprint.between(from.x(), from.z(), to.x(), to.z(), 0).grown(DIAGONAL));
      }
    }
  }

  /** Returns whether the height of a sample here must stay as it is. */
  boolean isFixed(double x, double z) {
    return fromFixed(x, z) <= 0;
  }

  /** Returns the metres by which a road here may lie above or below the ground. */
  double give(double x, double z) {
    double away = fromFixed(x, z);
    return away >= REACH ? Float.MAX_VALUE : EASING * Math.max(away - 4, 0);
  }

  /** Returns the metres to ground that a place has taken, up to 48. */
  double fromTaken(double x, double z) {
    return taken.distance(x, z);
  }

  /** Returns the height that airports' approaches allow. */
  double ceiling(double x, double z) {
    return earthworks.ceiling(x, z);
  }

  /** Returns the height nearest to a wanted one that a sample may be given. */
  double allowed(double x, double z, double old, double wanted) {
    return wanted > old ? Math.min(wanted, Math.max(old, ceiling(x, z))) : wanted;
  }

  private double fromFixed(double x, double z) {
    return Math.min(fixed.distance(x, z), earthworks.fromPaving(x, z) - DIAGONAL - 2);
  }
}
