package fulmar.assets.weather;

/** One measure of the weather. More may be added. */
public enum Element {
  /** The mean wind, in metres a second. */
  WIND_SPEED,
  /** Where the wind blows from, in radians clockwise from north. */
  WIND_FROM,
  /** The most that a gust adds to the wind, in metres a second. */
  GUSTS,
  /** The share of the sky that the lower clouds fill, from 0 to 1. */
  CLOUD_COVER,
  /** Their base, in metres above the sea. */
  CLOUD_BASE,
  /** Their highest tops, in metres above the sea. */
  CLOUD_TOP,
  /** From 0, for white clouds, to 1, for a storm's. */
  CLOUD_DARKNESS,
  /** How much high cloud there is, from 0 to 1. */
  CIRRUS,
  /** The haze, as a multiple of a clear day's. */
  HAZE,
  /** The share of light that a metre of fog takes, at sea level. */
  FOG,
  /** The height at which the fog has thinned away, in metres. */
  FOG_TOP,
  /** From 0 to 1, a downpour. */
  RAIN,
  /** From 0 to 1, a blizzard. */
  SNOW,
  /** Strokes of lightning in a second, on average. */
  LIGHTNING,
  /** The waves' height, as a multiple of the world's own. */
  WAVES
}
