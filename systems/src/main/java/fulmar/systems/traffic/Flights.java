package fulmar.systems.traffic;

import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.autopilot.Airways;

/** The component of an aircraft that works a {@link Service}. It also has a {@link TaxiLine}. */
final class Flights {
  static final Component FLIGHT = Component.named("fulmar:traffic");
  static final IntField SERVICE = FLIGHT.intField("service", 0);

  /** The stop that it is at or, from the start of its take-off, bound for. */
  static final IntField STOP = FLIGHT.intField("stop", 0);

  /** A {@link Duty#code}. */
  static final IntField DUTY = FLIGHT.intField("duty", 0);

  /** The seconds that it has spent in that duty. */
  static final FloatField CLOCK = FLIGHT.floatField("clock", 0);

  /** The stand that it is on or taxiing to, or -1. */
  static final IntField STAND = FLIGHT.intField("stand", -1);

  /** The metres of its line that it has taxied. */
  static final FloatField ALONG = FLIGHT.floatField("along", 0);

  /** The metres that it has been pushed back, or towed in. */
  static final FloatField PUSHED = FLIGHT.floatField("pushed", 0);

  /** 1 once no other's line may meet its own. */
  static final IntField CLEARED = FLIGHT.intField("cleared", 0);

  /** The runways that it has been let on to. */
  static final IntField RUNWAYS = FLIGHT.intField("runways", 0);

  /** 1 while it must stand still. */
  static final IntField HOLDING = FLIGHT.intField("holding", 0);

  /** The landings that it has given up at this stop. */
  static final IntField MISSES = FLIGHT.intField("misses", 0);

  private Flights() {}

  static void enlist(Editor editor, long aircraft, int service, int stop, Duty duty) {
    editor.add(aircraft, FLIGHT);
    editor.add(aircraft, Airways.FOLLOWED);
    editor.put(aircraft, TaxiLine.NONE);
    editor.set(aircraft, SERVICE, service);
    editor.set(aircraft, STOP, stop);
    editor.set(aircraft, DUTY, duty.code());
  }

  static void discharge(Editor editor, long aircraft) {
    editor.remove(aircraft, FLIGHT);
    editor.remove(aircraft, Airways.FOLLOWED);
    editor.remove(aircraft, TaxiLine.class);
  }
}
