package fulmar.systems.cabin;

import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

/**
 * The component that says how the player's flight is going down with the passengers. It starts
 * afresh at a restart, and at the take-off run after a landing. Other aircraft's stays at its first
 * values.
 */
public final class Cabin {
  /** Every aircraft has it. */
  public static final Component CABIN = Component.named("fulmar:cabin");

  /** From 1 down to 0. What is lost is not regained in the same flight. */
  public static final FloatField COMFORT = CABIN.floatField("comfort", 1);

  /** The {@link Lapse#bit} of each lapse that is going on now. */
  public static final IntField LAPSING = CABIN.intField("lapsing", 0);

  /** The same for those that have gone on long enough to count against this flight. */
  public static final IntField LAPSES = CABIN.intField("lapses", 0);

  /** 1 while the belts have been fastened for too long in a smooth cruise. */
  public static final IntField RESTLESS = CABIN.intField("restless", 0);

  /** 1 from when it has landed and slowed to a taxi, until the next flight. */
  public static final IntField ARRIVED = CABIN.intField("arrived", 0);

  /** Once it has arrived, from 0 to 100: the landing and the comfort, less the lapses. */
  public static final IntField SCORE = CABIN.intField("score", 0);

  /** Once it has arrived, from 0 to 1: the three marks below, less for bounces and the belly. */
  public static final FloatField LANDING = CABIN.floatField("landing", 0);

  /** From 0 to 1, for the sink at the touch. */
  public static final FloatField SINK_MARK = CABIN.floatField("sink_mark", 0);

  /** From 0 to 1, for the distance from the centreline. */
  public static final FloatField CENTRELINE_MARK = CABIN.floatField("centreline_mark", 0);

  /** From 0 to 1, for the place along the runway. */
  public static final FloatField POINT_MARK = CABIN.floatField("point_mark", 0);

  /** 1 once this flight has been clear of the ground. */
  public static final IntField FLOWN = CABIN.intField("flown", 0);

  /** The g, as a seat passes it on, and as the passengers have grown used to it. */
  static final FloatField FELT = CABIN.floatField("felt", 1);

  static final FloatField EXPECTED = CABIN.floatField("expected", 1);

  /** Seconds of smooth cruise with the belts fastened. */
  static final FloatField STRAPPED = CABIN.floatField("strapped", 0);

  /** Seconds for which each lapse has gone on, in the order of {@link Lapse#ALL}. */
  static final FloatArrayField LAPSE_SECONDS =
      CABIN.floatArrayField("lapse_seconds", Lapse.ALL.size());

  private Cabin() {}
}
