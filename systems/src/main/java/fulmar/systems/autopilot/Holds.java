package fulmar.systems.autopilot;

import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.flight.internal.Trig;

/**
 * The autopilot's simple modes. Each works only its own controls, and leaves the rest to the pilot.
 * Engaging one ends a flight to an airport, and touching the ground ends them all.
 */
public final class Holds {
  /** An aircraft with at least one hold engaged. */
  public static final Component HOLDS = Component.named("fulmar:holds");

  /** 1 while ailerons and rudder hold {@link #HEADING}. */
  public static final IntField HEADING_ON = HOLDS.intField("heading_on", 0);

  /** Radians clockwise from north, from 0 to 2π. */
  public static final FloatField HEADING = HOLDS.floatField("heading", 0);

  /** 1 while the elevator holds {@link #ALTITUDE}. */
  public static final IntField ALTITUDE_ON = HOLDS.intField("altitude_on", 0);

  /** Metres of the wheels above the sea. */
  public static final FloatField ALTITUDE = HOLDS.floatField("altitude", 0);

  /** 1 while the throttle holds {@link #SPEED}. */
  public static final IntField SPEED_ON = HOLDS.intField("speed_on", 0);

  /** Indicated airspeed. */
  public static final FloatField SPEED = HOLDS.floatField("speed", 0);

  /** 1 while the altitude hold climbs over the ground ahead, or turns away from it. */
  public static final IntField AVOIDING = HOLDS.intField("avoiding", 0);

  private Holds() {}

  /** Turns to a heading, in radians clockwise from north, and keeps it. */
  public static void heading(Editor editor, long aircraft, double radians) {
    engage(editor, aircraft, HEADING_ON, HEADING, compass(radians));
  }

  /**
   * Climbs or descends to a height above the sea, and keeps it. It goes higher where the ground
   * does, opening the throttle if it must, and turns away from what it cannot outclimb.
   */
  public static void altitude(Editor editor, long aircraft, double metres) {
    engage(editor, aircraft, ALTITUDE_ON, ALTITUDE, metres);
  }

  /** Keeps an indicated airspeed, but no less than a safe one. */
  public static void speed(Editor editor, long aircraft, double metresASecond) {
    engage(editor, aircraft, SPEED_ON, SPEED, metresASecond);
  }

  static double compass(double radians) {
    return Math.PI + Trig.wrap(radians - Math.PI);
  }

  private static void engage(
      Editor editor, long aircraft, IntField on, FloatField field, double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("A hold needs a finite value, not " + value + ".");
    }
    Autopilot.dropRoute(editor, aircraft);
    editor.add(aircraft, HOLDS);
    editor.set(aircraft, on, 1);
    editor.set(aircraft, field, (float) value);
  }
}
