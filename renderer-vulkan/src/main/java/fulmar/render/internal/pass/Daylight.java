package fulmar.render.internal.pass;

import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.WeatherParameters;
import java.nio.ByteBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The exposure, the moon's strength and the light that casts shadows. Exposure follows the sun and
 * the weather and not the picture, so it never pumps and pictures repeat exactly.
 */
public final class Daylight {
  /** The exposed illuminance of a high sun, which puts a grey card near 0.2. */
  private static final float NOON_EXPOSURE = 4.2f;

  /** Pairs of the sun's elevation in degrees and stops above noon. Dusk stays darker than day. */
  private static final float[] STOPS = {
    -12, 12, -9, 11.2f, -7, 9.9f, -5.5f, 8.7f, -4, 7.1f, -2, 4.9f, 0, 3.4f, 2, 2.6f, 6, 1.8f, 15,
    1f, 30, 0.4f, 60, 0
  };

  /** The stops by which the eye adapts under closed white cloud, and the more under a storm's. */
  private static final float DECK_STOPS = 0.3f;

  private static final float STORM_STOPS = 0.5f;

  /**
   * The exposed illuminance of a full moon: far more than nature's, so that nights can be flown.
   */
  private static final float FULL_MOON = 1.1f;

  /** Below this the sun lights no ground, and the moon begins to take over the shadows. */
  private static final float HANDOVER_DEGREES = -2;

  private static final float NIGHT_DEGREES = -10;

  /** The sine of the lowest elevation from which shadows are cast. No light is left by then. */
  private static final float LOWEST_LIGHT = -0.04f;

  private final Vector3f sun = new Vector3f();
  private final Vector3f moon = new Vector3f();
  private final Vector3f light = new Vector3f();
  private float elevationDegrees;
  private float exposure;
  private float moonlight;
  private float deck;

  Daylight() {}

  void update(RenderFrame frame) {
    frame.sunDirection.normalize(sun);
    frame.heavens.moonDirection.normalize(moon);
    elevationDegrees = degreesUp(sun);

    WeatherParameters weather = frame.weather;
    float thickness = Math.max(weather.cloudTop - weather.cloudBase, 1);
    float through = ((float) frame.camera.y - weather.cloudBase) / thickness;
    deck = smoothstep(0.45f, 0.95f, weather.cloudCover) * (1 - smoothstep(0.3f, 0.8f, through));

    float adapted = deck * (DECK_STOPS + STORM_STOPS * weather.cloudDarkness);
    float gain = (float) Math.pow(2, adapted + frame.post.exposureStops);
    exposure = NOON_EXPOSURE * gain * (float) Math.pow(2, stops(elevationDegrees));
    moonlight = FULL_MOON * gain * moonLitShare() * smoothstep(0, 0.8f, night());

    light.set(elevationDegrees >= HANDOVER_DEGREES ? sun : moon);
    if (light.y < LOWEST_LIGHT) {
      light.set(light.x + 1e-6f, 0, light.z).normalize().add(0, LOWEST_LIGHT, 0).normalize();
    }
  }

  /** Returns the unit vector towards the sun. */
  public Vector3fc sun() {
    return sun;
  }

  /** Returns the unit vector towards the moon. */
  public Vector3fc moon() {
    return moon;
  }

  /** Returns the share of the moon's disc that is lit. */
  public float moonLitShare() {
    return Math.clamp(0.5f - 0.5f * sun.dot(moon), 0, 1);
  }

  /** Returns the unit vector towards the light that casts shadows: the sun or the moon. */
  public Vector3fc light() {
    return light;
  }

  /** Returns the sun's illuminance above the air, as exposed. */
  public float exposure() {
    return exposure;
  }

  /** Returns 0 by day and 1 at night, with twilight between. */
  public float night() {
    return Math.clamp(
        (elevationDegrees - HANDOVER_DEGREES) / (NIGHT_DEGREES - HANDOVER_DEGREES), 0, 1);
  }

  /** Returns how far closed cloud hides the sky from the eye, from 0 to 1. */
  public float deck() {
    return deck;
  }

  /** Returns a unit vector's elevation in degrees. */
  public static float degreesUp(Vector3fc direction) {
    return (float) Math.toDegrees(Math.asin(Math.clamp(direction.y(), -1, 1)));
  }

  /** Returns 0 up to one value and 1 from another, with an easy step between, as in GLSL. */
  public static float smoothstep(float from, float to, float value) {
    float part = Math.clamp((value - from) / (to - from), 0, 1);
    return part * part * (3 - 2 * part);
  }

  void write(ByteBuffer target) {
    Camera.put(target, sun, exposure);
    Camera.put(target, moon, moonlight);
    Camera.put(target, light, night());
  }

  private static float stops(float degrees) {
    int at = 0;
    while (at + 4 < STOPS.length && degrees > STOPS[at + 2]) {
      at += 2;
    }
    float part = Math.clamp((degrees - STOPS[at]) / (STOPS[at + 2] - STOPS[at]), 0, 1);
    return STOPS[at + 1] + part * (STOPS[at + 3] - STOPS[at + 1]);
  }
}
