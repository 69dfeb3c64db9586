package fulmar.systems.ground;

import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

/** The state of an aircraft's three wheels, as {@link Undercarriage} describes it. */
final class Wheels {
  static final Component WHEELS = Component.named("fulmar:wheels");
  static final FloatArrayField COMPRESSION =
      WHEELS.floatArrayField("compression", Undercarriage.WHEELS);
  static final FloatArrayField STRETCH_ALONG =
      WHEELS.floatArrayField("stretch_along", Undercarriage.WHEELS);
  static final FloatArrayField STRETCH_ACROSS =
      WHEELS.floatArrayField("stretch_across", Undercarriage.WHEELS);
  static final FloatField STEERING = WHEELS.floatField("steering", 0);

  /** Metres a second forwards over the ground or the deck; 0 while no wheel touches. */
  static final FloatField ROLLING = WHEELS.floatField("rolling", 0);

  /** Metres a second into the ground at the last touchdown. */
  static final FloatField SINK = WHEELS.floatField("sink", 0);

  /** The {@link Arrival#code} of what bears it now, or last did. */
  static final IntField ARRIVAL = WHEELS.intField("arrival", 0);

  private Wheels() {}
}
