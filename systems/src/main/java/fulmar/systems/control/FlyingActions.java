package fulmar.systems.control;

import static fulmar.systems.present.InputContext.FLYING;

import fulmar.systems.present.Action;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** What a player can ask of an aircraft, with the default keys and gamepad controls. */
public final class FlyingActions {
  /** Positive pulls back. */
  public static final Action PITCH =
      Action.axis("fulmar:pitch", FLYING)
          .bind(Key.UP, Key.DOWN)
          .bind(Key.W, Key.S)
          .bind(PadAxis.LEFT_Y);

  /** Positive banks right, or steers right on the ground. */
  public static final Action ROLL =
      Action.axis("fulmar:roll", FLYING)
          .bind(Key.LEFT, Key.RIGHT)
          .bind(Key.A, Key.D)
          .bind(PadAxis.LEFT_X);

  /** Positive yaws right. */
  public static final Action YAW =
      Action.axis("fulmar:yaw", FLYING)
          .bind(Key.Q, Key.E)
          .bind(PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER);

  /** Positive opens the throttle, which stays where it is left. */
  public static final Action THROTTLE =
      Action.axis("fulmar:throttle", FLYING)
          .bind(Key.LEFT_CONTROL, Key.LEFT_SHIFT)
          .bind(Key.RIGHT_CONTROL, Key.RIGHT_SHIFT)
          .bind(Key.Z, Key.X)
          .bind(Key.PAGE_DOWN, Key.PAGE_UP)
          .bind(PadAxis.LEFT_TRIGGER, PadAxis.RIGHT_TRIGGER);

  /** Brakes while held. */
  public static final Action BRAKES =
      Action.button("fulmar:brakes", FLYING).bind(Key.SPACE).bind(PadButton.SOUTH);

  /** Steps the flaps from up to half, to full, and up again. */
  public static final Action FLAPS =
      Action.button("fulmar:flaps", FLYING).bind(Key.F).bind(PadButton.WEST);

  /** Returns the aircraft to where it started. */
  public static final Action RESTART =
      Action.button("fulmar:restart", InputContext.GLOBAL).bind(Key.R).bind(PadButton.NORTH);

  /** Hands the aircraft to the autopilot, or takes it back. */
  public static final Action AUTOPILOT =
      Action.button("fulmar:autopilot", FLYING).bind(Key.P).bind(PadButton.DPAD_UP);

  /** Switches the assists off, for aerobatics and stalls, or on again. */
  public static final Action ASSISTS =
      Action.button("fulmar:assists", FLYING).bind(Key.T).bind(PadButton.DPAD_DOWN);

  private FlyingActions() {}
}
