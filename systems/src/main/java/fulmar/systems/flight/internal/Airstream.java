package fulmar.systems.flight.internal;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Vec3Field;

/** What is known of the air around an aircraft between two looks at it. */
public final class Airstream {
  public static final Component AIRSTREAM = Component.named("fulmar:airstream");

  /** The wind that the aircraft will be in at the next look. */
  public static final Vec3Field COMING_WIND = AIRSTREAM.vec3Field("coming_wind");

  /** See {@link Configuration#swirl}. */
  public static final FloatField SWIRL = AIRSTREAM.floatField("swirl", 0);

  /** The rain on the wings, from 0 to 1. */
  public static final FloatField RAIN = AIRSTREAM.floatField("rain", 0);

  /** The height of the ground, the deck or the sea beneath, when it was last sounded. */
  public static final FloatField FLOOR = AIRSTREAM.floatField("floor", 0);

  private Airstream() {}
}
