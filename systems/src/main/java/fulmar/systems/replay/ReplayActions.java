package fulmar.systems.replay;

import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** What a player can ask of the recording. */
public final class ReplayActions {
  /** A replay is being shown. The aircraft follows the recording, so it can share flying's keys. */
  public static final InputContext WATCHING = new InputContext("fulmar:watching", false, 3);

  /** Takes a free flight back ten seconds. */
  public static final Action REWIND =
      Action.button("fulmar:rewind", InputContext.GLOBAL)
          .bind(Key.BACKSPACE)
          .bind(new Chord(PadButton.BACK, PadButton.EAST));

  /** Shows the flight so far, or returns to it. */
  public static final Action WATCH =
      Action.button("fulmar:watch", InputContext.GLOBAL)
          .bind(Key.Y)
          .bind(new Chord(PadButton.BACK, PadButton.WEST));

  /** Starts again beside the ghost of this flight or the last, or sends that away. */
  public static final Action RACE =
      Action.button("fulmar:race", InputContext.GLOBAL)
          .bind(Key.U)
          .bind(new Chord(PadButton.BACK, PadButton.NORTH));

  /** Holds the replay, or lets it play. */
  public static final Action HOLD =
      Action.button("fulmar:replay-hold", WATCHING).bind(Key.SPACE).bind(PadButton.SOUTH);

  /** Skips ten seconds. */
  public static final Action SEEK =
      Action.axis("fulmar:replay-seek", WATCHING)
          .bind(Key.LEFT, Key.RIGHT)
          .bind(PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER);

  /** Winds along the timeline while it is held. */
  public static final Action SCRUB =
      Action.axis("fulmar:replay-scrub", WATCHING).bind(Key.A, Key.D).bind(PadAxis.LEFT_X);

  /** Halves or doubles the speed. */
  public static final Action PACE =
      Action.axis("fulmar:replay-pace", WATCHING)
          .bind(Key.DOWN, Key.UP)
          .bind(PadAxis.LEFT_TRIGGER, PadAxis.RIGHT_TRIGGER);

  private ReplayActions() {}

  /** Declares them all. */
  public static void declare(Input input) {
    input.declare(REWIND, WATCH, RACE, HOLD, SEEK, SCRUB, PACE);
  }
}
