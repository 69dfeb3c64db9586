package fulmar.assets.aircraft.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;

/** Counts a propeller's blades, so that those which are heard are those which are seen. */
public final class Blades {
  /** Each engine's watts above which a propeller needs a third blade, a fourth and a sixth. */
  private static final double THREE_BLADES = 190_000;

  private static final double FOUR_BLADES = 700_000;
  private static final double SIX_BLADES = 1_700_000;

  private Blades() {}

  /** Returns the number in an aircraft's file, or else what its power needs. */
  public static int of(AircraftSpec spec) {
    double power = spec.engines().power();
    int usual = power > FOUR_BLADES ? 4 : power > THREE_BLADES ? 3 : 2;
    boolean modern = spec.engines().kind() == EngineKind.TURBOPROP && power > SIX_BLADES;
    return spec.shape().blades().orElse(modern ? 6 : usual);
  }
}
