package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.terrain.Terrain;
import org.joml.Vector3dc;

/** Finds exactly where a moving point first meets the terrain, however fast it goes. */
final class TerrainSweep {
  private TerrainSweep() {}

  /**
   * Returns the share of a step at which a point goes underground, or {@link TreeGrid#MISS}.
   *
   * <p>Its clearance changes linearly within a triangle, so only the edges it crosses need a look.
   */
  static double firstContact(Terrain terrain, Vector3dc from, Vector3dc step) {
    double clearance = from.y() - terrain.height(from.x(), from.z());
    if (clearance <= 0) {
      return 0;
    }
    double u = (from.x() - terrain.originX()) / Terrain.CELL;
    double v = (from.z() - terrain.originZ()) / Terrain.CELL;
    double du = step.x() / Terrain.CELL;
    double dv = step.z() / Terrain.CELL;
    double t = 0;
    while (t < 1) {
      double edge =
          Math.min(nextEdge(u, du, t), Math.min(nextEdge(v, dv, t), nextEdge(u - v, du - dv, t)));
      double next = Math.min(1, edge);
      double ground = terrain.height(from.x() + next * step.x(), from.z() + next * step.z());
      double ahead = from.y() + next * step.y() - ground;
      if (ahead <= 0) {
        return t + (next - t) * clearance / (clearance - ahead);
      }
      clearance = ahead;
      t = next;
    }
    return TreeGrid.MISS;
  }

  /** Returns the first share after {@code t} at which a moving coordinate is a whole number. */
  private static double nextEdge(double start, double change, double t) {
    if (change == 0) {
      return 1;
    }
    double now = start + change * t;
    double whole = change > 0 ? Math.floor(now + 1e-6) + 1 : Math.ceil(now - 1e-6) - 1;
    return (whole - start) / change;
  }
}
