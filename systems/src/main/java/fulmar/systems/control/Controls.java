package fulmar.systems.control;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;

/**
 * The one component through which an aircraft is flown, by a player, an autopilot or a replay.
 * Write it in the CONTROL phase. Values beyond their ranges count as the nearest end.
 */
public final class Controls {
  /** Stick, pedals and levers. */
  public static final Component CONTROLS = Component.named("fulmar:controls");

  /** From -1 to 1, which raises the nose. */
  public static final FloatField PITCH = CONTROLS.floatField("pitch", 0);

  /** From -1 to 1, which rolls right. */
  public static final FloatField ROLL = CONTROLS.floatField("roll", 0);

  /** From -1 to 1, which yaws and steers right. */
  public static final FloatField YAW = CONTROLS.floatField("yaw", 0);

  /** From 0 to 1. */
  public static final FloatField THROTTLE = CONTROLS.floatField("throttle", 0);

  /** From 0 to 1. */
  public static final FloatField BRAKES = CONTROLS.floatField("brakes", 0);

  /** The flap lever, from 0 to 1, fully down. */
  public static final FloatField FLAPS = CONTROLS.floatField("flaps", 0);

  private Controls() {}
}
