package fulmar.systems.control;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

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

  /** From -1 to 1, which raises the nose. It moves what a centred stick holds. */
  public static final FloatField TRIM = CONTROLS.floatField("trim", 0);

  /** The spoiler lever, from 0 to 1, fully out. */
  public static final FloatField SPOILERS = CONTROLS.floatField("spoilers", 0);

  /** The gear lever: 1 is down, and 0 up. Fixed gear ignores it. */
  public static final IntField GEAR = CONTROLS.intField("gear", 1);

  /** 1 turns the throttle's thrust backwards, on the ground, if the engines can. */
  public static final IntField REVERSE = CONTROLS.intField("reverse", 0);

  /** 1 runs the engines, and 0 stops them. */
  public static final IntField ENGINES = CONTROLS.intField("engines", 1);

  /** 1 lowers the arresting hook, if there is one. */
  public static final IntField HOOK = CONTROLS.intField("hook", 0);

  /** 1 switches the lights on. */
  public static final IntField LIGHTS = CONTROLS.intField("lights", 1);

  /** 1 opens the doors. */
  public static final IntField DOORS = CONTROLS.intField("doors", 0);

  /** 1 has everyone's seat belt fastened. */
  public static final IntField BELTS = CONTROLS.intField("belts", 1);

  private Controls() {}
}
