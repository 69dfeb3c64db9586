package fulmar.render.frame;

import org.joml.Vector2d;
import org.joml.Vector2f;

/** The weather in one frame. It starts as a clear day with some high cloud and a light breeze. */
public final class WeatherParameters {
  /** The wind near the ground, gusts included, in metres a second towards east and south. */
  public final Vector2f wind = new Vector2f(-3.5f, 0.6f);

  /** The same without its gusts. */
  public final Vector2f meanWind = new Vector2f(wind);

  /** The metres that the clouds have drifted east and south. */
  public final Vector2d drift = new Vector2d();

  /** The share of the sky that the lower clouds fill, from 0 to 1. */
  public float cloudCover;

  /** Their base, in metres above the sea. */
  public float cloudBase = 1000;

  /** Their highest tops, in metres above the sea. */
  public float cloudTop = 2000;

  /** From 0, for white clouds, to 1, for a storm's. */
  public float cloudDarkness;

  /** How much high cloud there is, from 0 to 1. */
  public float cirrus = 0.45f;

  /** The haze, as a multiple of a clear day's. */
  public float haze = 1;

  /** The share of light that a metre of fog takes, at sea level. */
  public float fog;

  /** The height at which the fog has thinned away, in metres. */
  public float fogTop = 1000;

  /** From 0 to 1, a downpour. */
  public float rain;

  /** From 0 to 1, a blizzard. */
  public float snow;

  /** How wet the ground is, from 0 to 1. */
  public float wetness;

  /** How much fresh snow lies, from 0 to 1. */
  public float snowCover;

  /** The waves' height, as a multiple of the landscape's. */
  public float waves = 1;

  /** The brightness of lightning, from 0 to 1. */
  public float flash;

  /** Where it meets the ground: metres east and south of the camera. */
  public final Vector2f stroke = new Vector2f(0, -2000);

  /** Chooses its shape. */
  public int strokeSeed;

  WeatherParameters() {}
}
