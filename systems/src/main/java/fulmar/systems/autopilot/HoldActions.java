package fulmar.systems.autopilot;

import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadButton;

/** The keys of the {@link Holds}. Each engages its hold at the present value, or ends it. */
public final class HoldActions {
  /** While it is on, the roll control turns the heading. */
  public static final Action HEADING =
      Action.button("fulmar:hold-heading", InputContext.FLYING)
          .bind(Key.DIGIT_1)
          .bind(new Chord(PadButton.DPAD_UP, PadButton.WEST));

  /** While it is on, the pitch control raises and lowers the altitude. */
  public static final Action ALTITUDE =
      Action.button("fulmar:hold-altitude", InputContext.FLYING)
          .bind(Key.DIGIT_2)
          .bind(new Chord(PadButton.DPAD_UP, PadButton.SOUTH));

  /** While it is on, the throttle control changes the speed. */
  public static final Action SPEED =
      Action.button("fulmar:hold-speed", InputContext.FLYING)
          .bind(Key.DIGIT_3)
          .bind(new Chord(PadButton.DPAD_UP, PadButton.EAST));

  private HoldActions() {}
}
