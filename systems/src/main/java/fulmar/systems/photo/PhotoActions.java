package fulmar.systems.photo;

import fulmar.systems.present.Action;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** The photo camera's actions. It also takes the other cameras' looks and zoom. */
public final class PhotoActions {
  /** The photo camera is in use. No tick runs meanwhile, so it can share the flying keys. */
  public static final InputContext FRAMING = new InputContext("fulmar:photo", false, 4);

  /** Takes the camera up, or puts it down. */
  public static final Action PHOTO =
      Action.button("fulmar:photo", InputContext.GLOBAL).bind(Key.F9);

  /** Moves along the line of sight. */
  public static final Action AHEAD =
      Action.axis("fulmar:photo-ahead", FRAMING).bind(Key.S, Key.W).bindInverted(PadAxis.LEFT_Y);

  /** Moves to the right. */
  public static final Action ASIDE =
      Action.axis("fulmar:photo-aside", FRAMING).bind(Key.A, Key.D).bind(PadAxis.LEFT_X);

  /** Moves straight up. */
  public static final Action RISE =
      Action.axis("fulmar:photo-rise", FRAMING)
          .bind(Key.LEFT_CONTROL, Key.LEFT_SHIFT)
          .bind(PadAxis.LEFT_TRIGGER, PadAxis.RIGHT_TRIGGER);

  /** Turns to the right. */
  public static final Action TURN =
      Action.axis("fulmar:photo-turn", FRAMING).bind(Key.LEFT, Key.RIGHT);

  /** Tilts up. */
  public static final Action TILT =
      Action.axis("fulmar:photo-tilt", FRAMING).bind(Key.DOWN, Key.UP);

  /** Rolls to the right. */
  public static final Action ROLL =
      Action.axis("fulmar:photo-roll", FRAMING)
          .bind(Key.Q, Key.E)
          .bind(PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER);

  private PhotoActions() {}
}
