package fulmar.render.internal.pass;

import fulmar.render.frame.RenderFrame;
import java.nio.ByteBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The moon, the exposure and the light that casts shadows, all from the sun's direction. Exposure
 * follows the sun and not the picture, so it never pumps and pictures repeat exactly.
 */
public final class Daylight {
  /** The exposed illuminance of a high sun, which puts a grey card near 0.2. */
  private static final float NOON_EXPOSURE = 4.2f;

  /** Pairs of the sun's elevation in degrees and stops above noon. Dusk stays darker than day. */
  private static final float[] STOPS = {
    -9, 10, -7, 9.7f, -5.5f, 8.9f, -4, 7.2f, -2, 4.9f, 0, 3.4f, 2, 2.6f, 6, 1.8f, 15, 1f, 30, 0.4f,
    60, 0
  };

  /** The moon's light over the sun's: some ninety times nature's, so that nights can be flown. */
  private static final float MOONLIGHT = 1f / 4500;

  /** Below this the sun lights no ground, and the moon begins to take over the shadows. */
  private static final float HANDOVER_DEGREES = -2;

  private static final float NIGHT_DEGREES = -10;
  private static final float MOONRISE_DEGREES = 28;

  private final Vector3f sun = new Vector3f();
  private final Vector3f moon = new Vector3f();
  private float elevationDegrees;
  private float exposure;

  Daylight() {}

  void update(RenderFrame frame) {
    update(frame.sunDirection, frame.post.exposureStops);
  }

  void update(Vector3fc sunDirection, float extraStops) {
    sunDirection.normalize(sun);
    elevationDegrees = (float) Math.toDegrees(Math.asin(Math.clamp(sun.y, -1, 1)));
    exposure = NOON_EXPOSURE * (float) Math.pow(2, stops(elevationDegrees) + extraStops);
    // A full moon. On the sun's opposite bearing, it keeps the sky symmetric about that line.
    moon.set(
            -sun.x,
            (float) Math.tan(Math.toRadians(MOONRISE_DEGREES)) + Math.abs(sun.y) / 4,
            -sun.z)
        .normalize();
  }

  /** Returns the unit vector towards the sun. */
  public Vector3fc sun() {
    return sun;
  }

  /** Returns the unit vector towards the light that casts shadows: the sun or the moon. */
  public Vector3fc light() {
    return elevationDegrees > HANDOVER_DEGREES ? sun : moon;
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

  void write(ByteBuffer target) {
    Camera.put(target, sun, exposure);
    Camera.put(target, moon, exposure * MOONLIGHT * Math.min(1, 3 * night()));
    Camera.put(target, light(), night());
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
