package fulmar.systems.daytime;

import fulmar.systems.present.Action;
import fulmar.systems.present.Chord;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** What a player can ask of the {@link Clock}, with the default keys. */
public final class DaytimeActions {
  /** While held, winds the clock back, or on if positive. */
  public static final Action TIME =
      Action.axis("fulmar:time", InputContext.FLYING)
          .bind(Key.LEFT_BRACKET, Key.RIGHT_BRACKET)
          .bind(
              new Chord(PadButton.BACK, PadButton.LEFT_SHOULDER),
              new Chord(PadButton.BACK, PadButton.RIGHT_SHOULDER));

  /** Freezes the clock, or lets it run again. */
  public static final Action HOLD_TIME =
      Action.button("fulmar:hold-time", InputContext.FLYING)
          .bind(Key.BACKSLASH)
          .bind(new Chord(PadButton.BACK, PadAxis.LEFT_TRIGGER));

  private DaytimeActions() {}
}
