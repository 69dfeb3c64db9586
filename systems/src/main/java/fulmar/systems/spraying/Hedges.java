package fulmar.systems.spraying;

import fulmar.assets.mission.Spot;
import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import org.joml.Vector3d;

/** Measures what stands in the way of a low pass, as a pilot does by eye. */
record Hedges(TreeGrid trees, SolidGrid solids) {
  /** Metres between the heights of a profile. */
  static final double STEP = 6;

  // Balls of this radius are let down from this height, in a row that is wider than the wings.
  private static final double RADIUS = 4;
  private static final double TALLEST = 50;
  private static final int ROW = 2;

  /** Returns the height of the ground, or of all that is on it, from a spot straight ahead. */
  float[] profile(Terrain terrain, Spot from, double length) {
    var tops = new float[(int) (length / STEP) + 1];
    for (int i = 0; i < tops.length; i++) {
      for (int side = -ROW; side <= ROW; side++) {
        Spot at = from.moved(i * STEP, side * RADIUS * 0.8, 0);
        double ground = Math.max(0, terrain.height(at.x(), at.z()));
        var start = new Vector3d(at.x(), ground + TALLEST, at.z());
        double share =
            Math.min(
                trees.sweep(at.x(), start.y, at.z(), at.x(), ground, at.z(), RADIUS),
                solids.sweep(start, new Vector3d(0, -TALLEST, 0), RADIUS, 0));
        double above = Math.max(0, TALLEST * (1 - Math.min(share, 1)) - RADIUS);
        tops[i] = (float) Math.max(tops[i], ground + above);
      }
    }
    return tops;
  }
}
