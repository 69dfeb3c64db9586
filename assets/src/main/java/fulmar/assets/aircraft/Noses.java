package fulmar.assets.aircraft;

import fulmar.assets.aircraft.Hull.Family;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gives a family's stations the nose that its engine needs, or a closed one. */
final class Noses {
  /**
   * A row holds the fraction of the way to the firewall; how far the top, the bottom, the width and
   * the squareness have grown from the tip's to the firewall's; and the share of its wrap.
   */
  private static final float[][] FLAT = {
    {0.00f, 0.00f, 0.00f, 0.00f, 0.0f, 0.00f},
    {0.06f, 0.24f, 0.18f, 0.40f, 0.5f, 0.34f},
    {0.22f, 0.43f, 0.48f, 0.76f, 1.0f, 0.45f},
    {0.59f, 0.76f, 0.82f, 0.91f, 1.0f, 0.64f},
  };

  private static final float[][] SLIM = {
    {0.00f, 0.00f, 0.00f, 0.00f, 0.0f, 0.00f},
    {0.07f, 0.17f, 0.15f, 0.15f, 0.1f, 0.00f},
    {0.27f, 0.52f, 0.50f, 0.50f, 0.5f, 0.10f},
    {0.60f, 0.84f, 0.84f, 0.84f, 0.9f, 0.50f},
  };

  private static final float[][] CLOSED = {
    {0.00f, 0.00f, 0.00f, 0.00f, 0.0f, 0.00f},
    {0.03f, 0.16f, 0.18f, 0.18f, 0.0f, 0.00f},
    {0.16f, 0.40f, 0.45f, 0.44f, 0.1f, 0.05f},
    {0.52f, 0.75f, 0.80f, 0.79f, 0.5f, 0.40f},
  };

  /** A radial's drum, as the fraction of the way to the firewall and of its full radius. */
  private static final float[][] DRUM = {
    {0, 0.78f}, {0.025f, 0.87f}, {0.1f, 0.955f}, {0.28f, 1}, {0.66f, 1}
  };

  private Noses() {}

  static float[][] fitted(Hull hull) {
    float[][] own = Stations.of(hull.family());
    if (hull.cowling() == Cowling.NONE && own[0][0] == 0) {
      return own;
    }
    float[] firewall = Spline.at(own, hull.firewall());
    List<float[]> rows =
        hull.cowling() == Cowling.RADIAL ? drum(hull, firewall) : cone(hull, firewall);
    rows.add(firewall);
    Arrays.stream(own).filter(row -> row[0] > firewall[0] + 1e-4f).forEach(rows::add);
    return rows.toArray(float[][]::new);
  }

  private static List<float[]> drum(Hull hull, float[] firewall) {
    float depth = (firewall[1] - firewall[3]) * hull.height();
    float radius = Math.min(0.52f * depth, 0.62f * firewall[4] * hull.width());
    float hub = firewall[1] - 0.99f * radius / hull.height();
    List<float[]> rows = new ArrayList<>();
    for (float[] ring : DRUM) {
      float up = ring[1] * radius / hull.height();
      float across = 2 * ring[1] * radius / hull.width();
      rows.add(new float[] {ring[0] * firewall[0], hub + up, hub, hub - up, across, 2, 2, 0, 0});
    }
    return rows;
  }

  private static List<float[]> cone(Hull hull, float[] firewall) {
    float across =
        switch (hull.cowling()) {
          case FLAT -> hull.family() == Family.BUSH ? 0.34f : 0.28f;
          case INLINE -> hull.family() == Family.WARBIRD ? 0.66f : 0.42f;
          case TURBINE -> hull.family() == Family.WARBIRD ? 0.52f : 0.36f;
          default -> 0.04f;
        };
    across *= firewall[4];
    float up =
        Math.min(across * hull.width() / 2 / hull.height(), 0.25f * (firewall[1] - firewall[3]));
    across = 2 * up * hull.height() / hull.width();
    boolean closed = hull.cowling() == Cowling.NONE;
    float hub = mix(firewall[3] + up, firewall[1] - up, closed ? 0.45f : 0.78f);
    List<float[]> rows = new ArrayList<>();
    for (float[] grown : closed ? CLOSED : hull.cowling() == Cowling.FLAT ? FLAT : SLIM) {
      rows.add(
          new float[] {
            grown[0] * firewall[0],
            mix(hub + up, firewall[1], grown[1]),
            mix(hub, firewall[2], grown[0]),
            mix(hub - up, firewall[3], grown[2]),
            mix(across, firewall[4], grown[3]),
            mix(2, firewall[5], grown[4]),
            mix(2, firewall[6], grown[0]),
            grown[5] * firewall[7],
            grown[4] * firewall[8]
          });
    }
    return rows;
  }

  private static float mix(float from, float to, float fraction) {
    return from + (to - from) * fraction;
  }
}
