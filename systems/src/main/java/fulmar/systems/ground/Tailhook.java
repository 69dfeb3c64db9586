package fulmar.systems.ground;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

/** The component that says what a carrier's catapults and wires are doing with an aircraft. */
public final class Tailhook {
  /** Every aircraft has it, and only one with a hook is ever anything but {@link #FREE}. */
  public static final Component TAILHOOK = Component.named("fulmar:tailhook");

  /** One of the constants below. */
  public static final IntField STATE = TAILHOOK.intField("state", 0);

  /** Nothing has it. */
  public static final int FREE = 0;

  /** A catapult holds it back, until it has full power and its brakes are off. */
  public static final int HELD = 1;

  /** The catapult has fired. */
  public static final int LAUNCHING = 2;

  /** It has touched the landing area, and there are wires still ahead. */
  public static final int SEEKING = 3;

  /** A wire has it, until it has stopped and its throttle is closed. */
  public static final int CAUGHT = 4;

  /** It has missed every wire, and is still on the deck at speed. */
  public static final int BOLTING = 5;

  /** Which catapult or landing area, among those of all the ships. */
  static final IntField TRACK = TAILHOOK.intField("track", 0);

  /** The metres a second at which a catapult lets go, or the metres along at which a wire stops. */
  static final FloatField GOAL = TAILHOOK.floatField("goal", 0);

  private Tailhook() {}
}
