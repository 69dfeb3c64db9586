package fulmar.systems.present;

import fulmar.ecs.App;

/**
 * The resource that holds the effects on the finished scene. They leave the HUD alone, and each
 * keeps its value until it is set again. A value out of its range is taken as the nearest in it.
 */
public final class Effects {
  private static final float MOST_STOPS = 6;
  private static final float MOST_BLOOM = 3;

  private float greyscale;
  private float fade;
  private float exposureStops;
  private float bloom = 1;

  private Effects() {}

  /** The application's effects. */
  public static Effects of(App app) {
    return app.resource(Effects.class, Effects::new);
  }

  /** From 0, full colour, to 1, none. */
  public float greyscale() {
    return greyscale;
  }

  /** Sets {@link #greyscale}. */
  public void setGreyscale(float share) {
    greyscale = within(share, 0, 1, "Greyscale");
  }

  /** From 0, the scene as it is, to 1, black. */
  public float fade() {
    return fade;
  }

  /** Sets {@link #fade}. */
  public void setFade(float share) {
    fade = within(share, 0, 1, "A fade");
  }

  /** From -6 to 6 stops, added to the exposure that the time of day calls for. */
  public float exposureStops() {
    return exposureStops;
  }

  /** Sets {@link #exposureStops}. */
  public void setExposureStops(float stops) {
    exposureStops = within(stops, -MOST_STOPS, MOST_STOPS, "Exposure");
  }

  /** From 0 to 3, a factor on the glow round bright things. It starts as 1. */
  public float bloom() {
    return bloom;
  }

  /** Sets {@link #bloom}. */
  public void setBloom(float factor) {
    bloom = within(factor, 0, MOST_BLOOM, "Bloom");
  }

  private static float within(float value, float least, float most, String what) {
    if (Float.isNaN(value)) {
      throw new IllegalArgumentException(what + " is from " + least + " to " + most + ", not NaN");
    }
    return Math.clamp(value, least, most);
  }
}
