package fulmar.systems.underpass;

import fulmar.assets.mission.Spot;
import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The clear air under a bridge or an arch, sounded from the very triangles that aircraft hit. */
final class Opening {
  // Metres: the largest window that is marked, and what it keeps from everything.
  private static final double WIDEST = 70;
  private static final double TALLEST = 50;
  private static final double MARGIN = 4;

  /** Metres before and beyond a window that must be clear too. */
  private static final double DEPTH = 40;

  /** Metres that a sounding reaches, and its radius, which a deck's joints cannot let through. */
  private static final double REACH = 1000;

  private static final double PROBE = 0.4;

  private final Terrain terrain;
  private final SolidGrid solids;
  private final Vector3d from = new Vector3d();
  private final Vector3d step = new Vector3d();

  Opening(Landscape landscape, Spot at) {
    terrain = landscape.terrain();
    List<Prop> near =
        landscape.props().stream()
            .filter(prop -> at.distance(prop.x(), prop.z()) < REACH)
            .filter(prop -> at.distance(prop.x(), prop.z()) < prop.model().radius())
            .toList();
    solids = new SolidGrid(List.of(), near);
  }

  /** A window that is clear. */
  record Window(Spot centre, double width, double height) {}

  /** Returns the altitude of the lowest thing over a point of the ground, or infinity. */
  double ceiling(double x, double z) {
    from.set(x, floor(x, z) + 2 * PROBE, z);
    return from.y + REACH * solids.sweep(from, step.set(0, REACH, 0), PROBE, 0);
  }

  /** Whether a point is in the open air, with something over it. */
  boolean covers(Vector3dc point) {
    double ceiling = ceiling(point.x(), point.z());
    return Double.isFinite(ceiling) && point.y() < ceiling;
  }

  /**
   * Finds the window about a spot, or halfway up from one on the ground, if there is room.
   *
   * @param skew radians by which it is turned from the spot's heading
   */
  Optional<Window> window(Spot at, double skew) {
    double floor = floor(at.x(), at.z());
    double ceiling = ceiling(at.x(), at.z());
    double y = at.y() > floor + 1 ? at.y() : (floor + ceiling) / 2;
    double half = Math.min(TALLEST / 2, Math.min(ceiling - y, y - floor) - MARGIN);
    if (!Double.isFinite(ceiling) || half < 1) {
      return Optional.empty();
    }
    // An arch narrows, so the top is let down until the window is as wide as it is high.
    Spot centre = new Spot(at.x(), y, at.z(), at.heading() + skew);
    while (half > 2 && halfWidth(centre, half) < half) {
      half--;
    }
    double width = 2 * halfWidth(centre, half);
    return width > 0 ? Optional.of(new Window(centre, width, 2 * half)) : Optional.empty();
  }

  private double halfWidth(Spot centre, double halfHeight) {
    int half = 0;
    while (half <= WIDEST / 2
        && isClear(centre.moved(0, half, 0), halfHeight)
        && isClear(centre.moved(0, -half, 0), halfHeight)) {
      half++;
    }
    return half - 1;
  }

  /** A pylon's legs stand beside the deck, so the whole way through is sounded. */
  private boolean isClear(Spot side, double halfHeight) {
    step.set(side.east(), 0, side.south()).mul(2 * DEPTH);
    for (int level = -1; level <= 1; level++) {
      from.set(side.x(), side.y() + level * halfHeight, side.z()).fma(-0.5, step);
      if (solids.sweep(from, step, MARGIN / 2, 0) != SolidGrid.MISS) {
        return false;
      }
    }
    return floor(side.x(), side.z()) < side.y() - halfHeight;
  }

  private double floor(double x, double z) {
    return Math.max(0, terrain.height(x, z));
  }
}
