package fulmar.systems.assist.internal;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

/** What the assists remember of an aircraft from tick to tick. It is kept up for the player's. */
public final class Assistance {
  public static final Component ASSISTANCE = Component.named("fulmar:assistance");

  /** 1 while an autopilot has every control, and the assists keep their hands off. */
  public static final IntField RELIEVED = ASSISTANCE.intField("relieved", 0);

  /** One of the four constants below. */
  public static final IntField MODE = ASSISTANCE.intField("mode", 0);

  public static final int NORMAL = 0;

  /** On arcade, in a loop or a roll that the player has insisted on. */
  public static final int MANOEUVRE = 1;

  /** On arcade, on the way back from an attitude beyond the limits. */
  public static final int UPSET = 2;

  /** On the way to level flight, because the player has asked. */
  public static final int RECOVERING = 3;

  /** The index of the runway's end that it is lined up with, or -1. */
  public static final IntField RUNWAY = ASSISTANCE.intField("runway", -1);

  /** 1 if that is a carrier's. */
  public static final IntField DECK = ASSISTANCE.intField("deck", 0);

  /** 1 while the player seems to mean to land there. */
  public static final IntField LANDING = ASSISTANCE.intField("landing", 0);

  /** The indicated stall speed, with the mass, the flaps and the ice as they are. */
  public static final FloatField STALL_SPEED = ASSISTANCE.floatField("stall_speed", 0);

  /** The multiple of that at which an approach is flown. */
  public static final float APPROACH = 1.3f;

  /** From 0 to 1, as the stick is kept fully back. */
  public static final FloatField EFFORT = ASSISTANCE.floatField("effort", 0);

  /** Seconds since it last touched; many if it started aloft. */
  public static final FloatField ALOFT = ASSISTANCE.floatField("aloft", 60);

  /** Seconds for which a recovery has been level. */
  public static final FloatField STEADY = ASSISTANCE.floatField("steady", 0);

  // Where the player has the throttle, and what the assists made of that.
  public static final FloatField THROTTLE_LEVER = ASSISTANCE.floatField("throttle_lever", 0);
  public static final FloatField THROTTLE_GIVEN = ASSISTANCE.floatField("throttle_given", 0);

  // Where the assists last wanted each lever. One that is elsewhere has been taken from them.
  public static final FloatField FLAPS = ASSISTANCE.floatField("flaps", 0);
  public static final FloatField SPOILERS = ASSISTANCE.floatField("spoilers", 0);
  public static final IntField HOOK = ASSISTANCE.intField("hook", 0);
  public static final IntField REVERSE = ASSISTANCE.intField("reverse", 0);

  /** It is -1 until they have seen where the gear starts. */
  public static final IntField GEAR = ASSISTANCE.intField("gear", -1);

  private Assistance() {}
}
