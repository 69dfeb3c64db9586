package fulmar.systems.ground;

import fulmar.ecs.EntityField;
import fulmar.ecs.Event;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

/** The events of aircraft meeting the world, sent in the SIMULATE phase. */
public final class GroundEvents {
  /** A wheel has touched, when none did. Every bounce sends one. */
  public static final Event TOUCHDOWN = Event.named("fulmar:touchdown");

  /** The aircraft that touched. */
  public static final EntityField TOUCHDOWN_AIRCRAFT = TOUCHDOWN.entityField("aircraft");

  /** Metres a second into the ground. */
  public static final FloatField TOUCHDOWN_SINK = TOUCHDOWN.floatField("sink", 0);

  /** An aircraft has crashed, and now has {@link Aircraft#CRASHED}. */
  public static final Event CRASH = Event.named("fulmar:crash");

  /** The aircraft that crashed. */
  public static final EntityField CRASH_AIRCRAFT = CRASH.entityField("aircraft");

  /** Why: a {@link Crash#code}. */
  public static final IntField CRASH_REASON = CRASH.intField("reason", 0);

  /** Metres a second at the moment of the crash. */
  public static final FloatField CRASH_SPEED = CRASH.floatField("speed", 0);

  private GroundEvents() {}
}
