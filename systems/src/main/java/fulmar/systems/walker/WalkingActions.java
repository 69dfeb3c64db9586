package fulmar.systems.walker;

import fulmar.systems.present.Action;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** What a player can ask of the pilot, with the default keys and gamepad controls. */
public final class WalkingActions {
  /** The player is on foot. */
  public static final InputContext ON_FOOT = new InputContext("fulmar:on-foot", false, 2);

  /** Positive walks away from the camera. */
  public static final Action WALK =
      Action.axis("fulmar:walk", ON_FOOT)
          .bind(Key.S, Key.W)
          .bind(Key.DOWN, Key.UP)
          .bindInverted(PadAxis.LEFT_Y);

  /** Positive walks to the right, and the view swings round after. */
  public static final Action SIDESTEP =
      Action.axis("fulmar:sidestep", ON_FOOT)
          .bind(Key.A, Key.D)
          .bind(Key.LEFT, Key.RIGHT)
          .bind(PadAxis.LEFT_X);

  /** Positive turns the view to the right. */
  public static final Action LOOK =
      Action.axis("fulmar:look-round", ON_FOOT).bind(Key.Q, Key.E).bind(PadAxis.RIGHT_X);

  /** Turns the view as {@link #LOOK} does, but as fast as a mouse can ask. */
  public static final Action SPIN = Action.axis("fulmar:spin-round", ON_FOOT);

  /** The radians a second of a full {@link #SPIN}. */
  public static final float SPIN_RATE = 12;

  /** Runs while held. */
  public static final Action RUN =
      Action.hold("fulmar:run", ON_FOOT)
          .bind(Key.LEFT_SHIFT)
          .bind(Key.RIGHT_SHIFT)
          .bind(PadAxis.RIGHT_TRIGGER);

  /** Jumps, or climbs out of the water. */
  public static final Action JUMP =
      Action.button("fulmar:jump", ON_FOOT).bind(Key.SPACE).bind(PadButton.SOUTH);

  /** Leaves a stopped aircraft, or gets into the nearest. */
  public static final Action BOARD =
      Action.button("fulmar:board", InputContext.GLOBAL).bind(Key.ENTER).bind(PadButton.EAST);

  private WalkingActions() {}
}
