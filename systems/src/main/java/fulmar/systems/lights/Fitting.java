package fulmar.systems.lights;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.loft.Fixtures;

/**
 * A type of aircraft's lights.
 *
 * @param at where its model has their lenses
 * @param lens the radius of one, in metres
 * @param scale how much further than a light aircraft's they reach
 */
record Fitting(Fixtures at, float lens, float scale) {
  /** A light aircraft's, in metres. */
  private static final float USUAL_SPAN = 11;

  static Fitting of(AircraftSpec spec) {
    float scale = (float) Math.sqrt(spec.span() / USUAL_SPAN);
    return new Fitting(Fixtures.of(spec), 0.045f * scale, scale);
  }
}
