package fulmar.systems.camera;

import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** The cameras' actions. They apply in a replay too. */
public final class CameraActions {
  /** Cuts to the next camera. */
  public static final Action NEXT =
      Action.button("fulmar:next-camera", InputContext.GLOBAL)
          .bind(Key.C)
          .bind(PadButton.RIGHT_STICK);

  /** Looks to the right. */
  public static final Action LOOK_ACROSS =
      Action.axis("fulmar:look-across", InputContext.GLOBAL)
          .bind(Key.KEYPAD_4, Key.KEYPAD_6)
          .bind(PadAxis.RIGHT_X);

  /** Looks up. */
  public static final Action LOOK_UP =
      Action.axis("fulmar:look-up", InputContext.GLOBAL)
          .bind(Key.KEYPAD_2, Key.KEYPAD_8)
          .bindInverted(PadAxis.RIGHT_Y);

  /** Zooms in. */
  public static final Action ZOOM =
      Action.axis("fulmar:zoom", InputContext.GLOBAL)
          .bind(Key.MINUS, Key.EQUALS)
          .bind(Key.KEYPAD_MINUS, Key.KEYPAD_PLUS)
          .bindInverted(new Chord(PadButton.BACK, PadAxis.RIGHT_Y));

  private CameraActions() {}
}
