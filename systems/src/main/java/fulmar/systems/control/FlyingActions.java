package fulmar.systems.control;

import static fulmar.systems.present.InputContext.FLYING;

import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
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

  /** The throttle's place, from a lever or a slider. It takes over whenever it is moved. */
  public static final Action THROTTLE_LEVER = Action.lever("fulmar:throttle-lever", FLYING);

  /** Brakes while held: the wheels on the ground, and the spoilers in the air. */
  public static final Action BRAKES =
      Action.hold("fulmar:brakes", FLYING).bind(Key.SPACE).bind(PadButton.SOUTH);

  /** Steps the flaps from up to half, to full, and up again. */
  public static final Action FLAPS =
      Action.button("fulmar:flaps", FLYING).bind(Key.F).bind(PadButton.WEST);

  /** Raises or lowers the gear. */
  public static final Action GEAR =
      Action.button("fulmar:gear", FLYING).bind(Key.G).bind(PadButton.DPAD_RIGHT);

  /** Puts the spoilers out, or away. */
  public static final Action SPOILERS =
      Action.button("fulmar:spoilers", FLYING)
          .bind(Key.B)
          .bind(new Chord(PadButton.WEST, PadAxis.LEFT_TRIGGER));

  /** Positive trims the nose up. The trim stays where it is left. */
  public static final Action TRIM =
      Action.axis("fulmar:trim", FLYING)
          .bind(Key.COMMA, Key.PERIOD)
          .bind(
              new Chord(PadButton.WEST, PadButton.LEFT_SHOULDER),
              new Chord(PadButton.WEST, PadButton.RIGHT_SHOULDER));

  /** Turns the thrust backwards, or forwards again. */
  public static final Action REVERSE =
      Action.button("fulmar:reverse", FLYING)
          .bind(Key.V)
          .bind(new Chord(PadButton.WEST, PadAxis.RIGHT_TRIGGER));

  /** Lowers or raises the arresting hook. */
  public static final Action HOOK =
      Action.button("fulmar:hook", FLYING)
          .bind(Key.J)
          .bind(new Chord(PadButton.WEST, PadButton.LEFT_STICK));

  /** Stops or starts the engines. */
  public static final Action ENGINES =
      Action.button("fulmar:engines", FLYING)
          .bind(Key.I)
          .bind(new Chord(PadButton.WEST, PadButton.DPAD_DOWN));

  /** Switches the lights. */
  public static final Action LIGHTS =
      Action.button("fulmar:lights", FLYING)
          .bind(Key.L)
          .bind(new Chord(PadButton.WEST, PadButton.DPAD_UP));

  /** Opens or shuts the doors. */
  public static final Action DOORS =
      Action.button("fulmar:doors", FLYING)
          .bind(Key.O)
          .bind(new Chord(PadButton.WEST, PadButton.DPAD_LEFT));

  /** Has the seat belts undone, or fastened. */
  public static final Action BELTS =
      Action.button("fulmar:belts", FLYING)
          .bind(Key.K)
          .bind(new Chord(PadButton.WEST, PadButton.DPAD_RIGHT));

  /** Returns the aircraft to level flight, from any attitude. */
  public static final Action RECOVER =
      Action.button("fulmar:recover", FLYING).bind(Key.TAB).bind(PadButton.LEFT_STICK);

  /** Returns the aircraft to where it started. */
  public static final Action RESTART =
      Action.button("fulmar:restart", InputContext.GLOBAL).bind(Key.R).bind(PadButton.NORTH);

  /** Hands the aircraft to the autopilot, or takes it back. */
  public static final Action AUTOPILOT =
      Action.button("fulmar:autopilot", FLYING).bind(Key.P).bind(PadButton.DPAD_UP);

  /** Steps to the next level of assists. */
  public static final Action ASSISTS =
      Action.button("fulmar:assists", FLYING).bind(Key.T).bind(PadButton.DPAD_DOWN);

  private FlyingActions() {}
}
