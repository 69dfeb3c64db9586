package fulmar.systems.ground;

import fulmar.ecs.EntityField;
import fulmar.ecs.Event;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;

/** The events of aircraft meeting the world. */
public final class GroundEvents {
  /** A wheel, a float or a belly has touched, when none did. Every bounce sends one. */
  public static final Event TOUCHDOWN = Event.named("fulmar:touchdown");

  /** The aircraft that touched. */
  public static final EntityField TOUCHDOWN_AIRCRAFT = TOUCHDOWN.entityField("aircraft");

  /** Metres a second into the ground. */
  public static final FloatField TOUCHDOWN_SINK = TOUCHDOWN.floatField("sink", 0);

  /** What touched: an {@link Arrival#code}. */
  public static final IntField TOUCHDOWN_ARRIVAL = TOUCHDOWN.intField("arrival", 0);

  /** An aircraft has flown, come down and stopped, so its {@link FlightLog} is complete. */
  public static final Event LANDED = Event.named("fulmar:landed");

  /** The aircraft that stopped. */
  public static final EntityField LANDED_AIRCRAFT = LANDED.entityField("aircraft");

  /** A catapult has fired. */
  public static final Event LAUNCH = Event.named("fulmar:launch");

  /** The aircraft that it throws. */
  public static final EntityField LAUNCH_AIRCRAFT = LAUNCH.entityField("aircraft");

  /** A hook has caught an arresting wire. */
  public static final Event TRAP = Event.named("fulmar:trap");

  /** The aircraft that is caught. */
  public static final EntityField TRAP_AIRCRAFT = TRAP.entityField("aircraft");

  /** Which wire, from 1 at the stern. */
  public static final IntField TRAP_WIRE = TRAP.intField("wire", 0);

  /** An aircraft with a hook has touched a carrier's landing area, and missed every wire. */
  public static final Event BOLTER = Event.named("fulmar:bolter");

  /** The aircraft that must now fly off again. */
  public static final EntityField BOLTER_AIRCRAFT = BOLTER.entityField("aircraft");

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
