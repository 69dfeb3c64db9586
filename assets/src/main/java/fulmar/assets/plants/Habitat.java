package fulmar.assets.plants;

import fulmar.assets.terrain.Biome;

/**
 * The ground, as the scatter sees it. Positions are world metres. Every method is a pure function
 * and is called from several threads at once.
 */
public interface Habitat {
  /** Kinds of ground that have plants, rocks or props of their own, whatever their fertility. */
  enum Ground {
    /** Moor, and the slopes above the trees. */
    HEATH,
    /** Loose and broken rock. */
    SCREE,
    /** Sand above the tide. */
    BEACH,
    /** A field of hay or stubble. */
    FIELD,
    /** A grazed field. */
    PASTURE
  }

  /** Returns the height of the drawn surface above sea level. Nothing grows below one metre. */
  double height(double x, double z);

  /** Returns how wet the soil is, from 0 to 1. Closed forest starts at about 0.35. */
  double moisture(double x, double z);

  /** Returns the distance to the nearest shore in metres, zero or negative at sea. */
  double shoreDistance(double x, double z);

  /**
   * Returns how freely wild plants may grow: 0 forbids them (runways, roads, fields, bare rock), 1
   * leaves it to the species. A ramp some tens of metres wide becomes a ragged edge of scrub.
   */
  double fertility(double x, double z);

  /** Returns the height above sea level that no tree top may pass, to keep approaches clear. */
  default double ceiling(double x, double z) {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns the climate, which decides the species. */
  default Biome biome(double x, double z) {
    return Biome.TROPICAL;
  }

  /** Returns about how high above sea level the last, stunted trees grow. */
  default double treeLine(double x, double z) {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns how much of a kind the ground is, from 0 to 1. */
  default double share(Ground ground, double x, double z) {
    return 0;
  }

  /** Returns the metres to the nearest ground on which nothing may stand, such as a road. */
  default double groundRoom(double x, double z) {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns how far to the side a tree's crown may reach, in metres. */
  default double crownRoom(double x, double z) {
    return groundRoom(x, z);
  }

  /** Returns true only if there is no land in a square, so that the scatter may skip it. */
  default boolean allSea(double minX, double minZ, double size) {
    return false;
  }
}
