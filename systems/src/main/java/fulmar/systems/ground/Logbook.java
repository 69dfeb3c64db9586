package fulmar.systems.ground;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

/**
 * The component that records how a flight goes. {@link FlightLog#of} reads it whole. A landing
 * lasts from its first touch until the aircraft stops or flies again, so bounces are part of it.
 */
public final class Logbook {
  /** Every aircraft's record since it was spawned or restarted. */
  public static final Component LOGBOOK = Component.named("fulmar:logbook");

  /**
   * The index of the airport at which it has landed and stopped; -1 before that, and once aloft.
   */
  public static final IntField LANDED_AT = LOGBOOK.intField("landed_at", -1);

  /** Metres a second into the ground, at the hardest touch of the last landing. */
  public static final FloatField TOUCHDOWN_SINK = LOGBOOK.floatField("touchdown_sink", 0);

  /** Metres to the right of the nearest runway's centreline, at its first touch. */
  public static final FloatField CENTRELINE = LOGBOOK.floatField("centreline", 0);

  /** Metres past that runway's threshold, at the same moment; negative if it was short. */
  public static final FloatField TOUCHDOWN_POINT = LOGBOOK.floatField("touchdown_point", 0);

  /** The index of that runway's airport; -1 if the touch was at no airport. */
  public static final IntField TOUCHED_AT = LOGBOOK.intField("touched_at", -1);

  /** How often it has left the ground again since. */
  public static final IntField BOUNCES = LOGBOOK.intField("bounces", 0);

  /** The {@link Arrival#code} of the worst that it came down on. */
  public static final IntField ARRIVAL = LOGBOOK.intField("arrival", 0);

  /** The arresting wire that it caught, from 1; otherwise 0. */
  public static final IntField WIRE = LOGBOOK.intField("wire", 0);

  static final FloatField MAX_HEIGHT = LOGBOOK.floatField("max_height", 0);
  static final IntField TICKS = LOGBOOK.intField("ticks", 0);
  static final IntField STAGE = LOGBOOK.intField("stage", 0);

  /** Seconds since anything last touched. */
  static final FloatField CLEAR = LOGBOOK.floatField("clear", 0);

  static final int ALOFT = 1;
  static final int ROLLING = 2;
  static final int STOPPED = 3;

  private Logbook() {}
}
