package fulmar.render.internal.pass.lamps;

import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.WeatherParameters;

/** How far the lamps have come on, and how much they count against the daylight. */
public final class Dusk {
  // The sun's elevation in degrees as the first lamp comes on, and the last window.
  private static final double FIRST_ON = 4;
  private static final double LAST_ON = -7;

  // The same as lamplight begins to show on the ground, and as it has no rival left.
  private static final double FIRST_SHOWING = 3;
  private static final double UNRIVALLED = -6;

  /** A storm's clouds bring dusk forward by so many degrees. */
  private static final double GLOOM_DEGREES = 9;

  // What they do at noon.
  private static final double GLOOM_PROGRESS = 0.55;
  private static final double GLOOM_POWER = 0.14;

  /** Fog brings on the signals, which are the first lamps, and nothing else. */
  private static final double FOG_PROGRESS = 0.06;

  // The share of light that a metre of fog takes, as it starts to and has done so.
  private static final double THIN_FOG = 3e-4;
  private static final double THICK_FOG = 1e-3;

  // How brightly a lens shows in the last of the sun, and in fog, when signals are turned up.
  private static final double SUNLIT_GLARE = 0.025;
  private static final double FOG_GLARE = 0.6;

  private float glare;
  private float progress;
  private float power;

  /** Takes on a frame's sun and weather. */
  public void update(RenderFrame frame) {
    WeatherParameters weather = frame.weather;
    double sine = frame.sunDirection.y / frame.sunDirection.length();
    double gloom = weather.cloudCover * weather.cloudCover * weather.cloudDarkness;
    double degrees = Math.toDegrees(Math.asin(Math.clamp(sine, -1, 1))) - GLOOM_DEGREES * gloom;
    double storm = share(gloom, 0.35, 1);
    double fog = share(weather.fog, THIN_FOG, THICK_FOG);
    double dark = share(degrees, FIRST_SHOWING, UNRIVALLED);
    progress =
        (float)
            Math.max(
                share(degrees, FIRST_ON, LAST_ON),
                Math.max(GLOOM_PROGRESS * storm, FOG_PROGRESS * fog));
    power = (float) Math.max(dark * dark, GLOOM_POWER * storm * storm);
    glare =
        (float)
            Math.max(
                Math.max(Math.sqrt(power) * (0.5 + 0.5 * power), SUNLIT_GLARE), FOG_GLARE * fog);
  }

  /** Returns the factor on the glare of lamps that are on. */
  public float glare() {
    return glare;
  }

  /** Returns 0 while all lamps are off, and 1 once all are on. */
  public float progress() {
    return progress;
  }

  /** Returns the factor on what lamps cast: 0 by day and 1 at night. */
  public float power() {
    return power;
  }

  private static double share(double value, double from, double to) {
    return Math.clamp((value - from) / (to - from), 0, 1);
  }
}
