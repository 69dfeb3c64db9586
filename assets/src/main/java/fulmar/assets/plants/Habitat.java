package fulmar.assets.plants;

/**
 * The ground, as the scatter sees it. Positions are world metres. Every method is a pure function
 * and is called from several threads at once.
 */
public interface Habitat {
  /** Returns the height of the drawn surface above sea level. Nothing grows below one metre. */
  double height(double x, double z);

  /** Returns how wet the soil is, from 0 to 1. Closed forest starts at about 0.35. */
  double moisture(double x, double z);

  /** Returns the distance to the nearest shore in metres, zero or negative at sea. */
  double shoreDistance(double x, double z);

  /**
   * Returns how freely plants may grow: 0 forbids them (runways, roads, buildings, bare rock), 1
   * leaves it to the species. A ramp some tens of metres wide becomes a ragged edge of scrub.
   */
  double fertility(double x, double z);

  /** Returns the height above sea level that no tree top may pass, to keep approaches clear. */
  default double ceiling(double x, double z) {
    return Double.POSITIVE_INFINITY;
  }
}
