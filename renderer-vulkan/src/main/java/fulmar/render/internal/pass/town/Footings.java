package fulmar.render.internal.pass.town;

import fulmar.assets.terrain.Terrain;

/**
 * Distant land is drawn with fewer samples, which cuts off its ridges and fills its hollows. A
 * building there is raised or lowered onto what is drawn, or it would float or drown.
 */
final class Footings {
  /** The coarser levels of the land that a building follows. */
  static final int LEVELS = 6;

  /** A building on the shore sinks no lower than this, in metres, when its spit is not drawn. */
  private static final double LOWEST = 1;

  private final Terrain terrain;

  Footings(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Returns the metres from the true ground up to that of each coarser level. */
  float[] lifts(double x, double z) {
    double ground = terrain.height(x, z);
    var lifts = new float[LEVELS];
    for (int level = 1; level <= LEVELS; level++) {
      double drawn = drawn(x, z, Terrain.CELL * (1 << level));
      lifts[level - 1] = (float) (Math.max(drawn, Math.min(ground, LOWEST)) - ground);
    }
    return lifts;
  }

  private double drawn(double x, double z, double side) {
    double west = terrain.originX() + Math.floor((x - terrain.originX()) / side) * side;
    double north = terrain.originZ() + Math.floor((z - terrain.originZ()) / side) * side;
    double u = (x - west) / side;
    double v = (z - north) / side;
    double corner = u > v ? terrain.height(west + side, north) : terrain.height(west, north + side);
    return terrain.height(west, north) * (1 - Math.max(u, v))
        + terrain.height(west + side, north + side) * Math.min(u, v)
        + corner * Math.abs(u - v);
  }
}
