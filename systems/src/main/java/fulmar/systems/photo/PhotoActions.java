package fulmar.systems.photo;

import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** The photo camera's actions. */
public final class PhotoActions {
  /** The photo camera is in use. No tick runs meanwhile, and it has every control to itself. */
  public static final InputContext FRAMING =
      new InputContext("fulmar:photo", false, InputContext.ALONE);

  /** Takes the camera up, or puts it down. */
  public static final Action PHOTO =
      Action.button("fulmar:photo", InputContext.GLOBAL)
          .bind(Key.F9)
          .bind(new Chord(PadButton.BACK, PadButton.SOUTH));

  /** Moves along the line of sight. */
  public static final Action AHEAD = axis("ahead").bind(Key.S, Key.W).bindInverted(PadAxis.LEFT_Y);

  /** Moves to the right. */
  public static final Action ASIDE = axis("aside").bind(Key.A, Key.D).bind(PadAxis.LEFT_X);

  /** Moves straight up. */
  public static final Action RISE =
      axis("rise")
          .bind(Key.LEFT_CONTROL, Key.LEFT_SHIFT)
          .bind(PadAxis.LEFT_TRIGGER, PadAxis.RIGHT_TRIGGER);

  /** Turns to the right. */
  public static final Action TURN = axis("turn").bind(Key.J, Key.L).bind(PadAxis.RIGHT_X);

  /** Tilts up. */
  public static final Action TILT = axis("tilt").bind(Key.K, Key.I).bindInverted(PadAxis.RIGHT_Y);

  /** Rolls to the right. */
  public static final Action ROLL =
      axis("roll").bind(Key.Q, Key.E).bind(PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER);

  /** Moves down the panel's rows. */
  public static final Action CHOOSE =
      axis("choose").bind(Key.UP, Key.DOWN).bind(PadButton.DPAD_UP, PadButton.DPAD_DOWN);

  /** Raises the chosen row's value, or switches it. */
  public static final Action ADJUST =
      axis("adjust").bind(Key.LEFT, Key.RIGHT).bind(PadButton.DPAD_LEFT, PadButton.DPAD_RIGHT);

  /** Takes the picture. */
  public static final Action SHOOT =
      button("shoot").bind(Key.SPACE).bind(Key.ENTER).bind(PadButton.SOUTH);

  /** Hides the panel, or shows it. */
  public static final Action PANEL = button("panel").bind(Key.H).bind(PadButton.WEST);

  /** Puts the camera and the panel back as they began. */
  public static final Action RESET = button("reset").bind(Key.R).bind(PadButton.NORTH);

  /** Returns to the flight. */
  public static final Action LEAVE = button("leave").bind(Key.ESCAPE).bind(PadButton.EAST);

  private PhotoActions() {}

  static void declare(Input input) {
    input.declare(PHOTO, AHEAD, ASIDE, RISE, TURN, TILT, ROLL);
    input.declare(CHOOSE, ADJUST, SHOOT, PANEL, RESET, LEAVE);
  }

  private static Action axis(String name) {
    return Action.axis("fulmar:photo-" + name, FRAMING);
  }

  private static Action button(String name) {
    return Action.button("fulmar:photo-" + name, FRAMING);
  }
}
