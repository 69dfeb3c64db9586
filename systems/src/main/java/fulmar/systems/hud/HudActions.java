package fulmar.systems.hud;

import fulmar.systems.present.Action;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadButton;

/** The actions that work the HUD. */
public final class HudActions {
  /** Shows or hides the list of controls. */
  public static final Action CONTROLS =
      Action.button("fulmar:controls", InputContext.GLOBAL).bind(Key.H).bind(PadButton.DPAD_LEFT);

  /** Opens or closes the map. */
  public static final Action MAP =
      Action.button("fulmar:map", InputContext.GLOBAL).bind(Key.M).bind(PadButton.BACK);

  private HudActions() {}
}
