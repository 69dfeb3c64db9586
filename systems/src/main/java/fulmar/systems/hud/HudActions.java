package fulmar.systems.hud;

import fulmar.systems.present.Action;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** The actions that work the HUD and its menus. */
public final class HudActions {
  /** Shows or hides the list of controls. */
  public static final Action CONTROLS =
      Action.button("fulmar:controls", InputContext.GLOBAL).bind(Key.H).bind(PadButton.DPAD_LEFT);

  /** Opens or closes the map. */
  public static final Action MAP =
      Action.button("fulmar:map", InputContext.GLOBAL).bind(Key.M).bind(PadButton.BACK);

  /** Pauses or resumes. */
  public static final Action PAUSE =
      Action.button("fulmar:pause", InputContext.GLOBAL).bind(Key.ESCAPE).bind(PadButton.START);

  /** Moves to the item above. */
  public static final Action MENU_UP =
      Action.button("fulmar:menu-up", InputContext.MENU)
          .bind(Key.UP)
          .bind(Key.W)
          .bind(PadButton.DPAD_UP)
          .bindInverted(PadAxis.LEFT_Y);

  /** Moves to the item below. */
  public static final Action MENU_DOWN =
      Action.button("fulmar:menu-down", InputContext.MENU)
          .bind(Key.DOWN)
          .bind(Key.S)
          .bind(PadButton.DPAD_DOWN)
          .bind(PadAxis.LEFT_Y);

  /** Lowers the highlighted setting. */
  public static final Action MENU_LEFT =
      Action.button("fulmar:menu-left", InputContext.MENU)
          .bind(Key.LEFT)
          .bind(Key.A)
          .bind(PadButton.DPAD_LEFT)
          .bindInverted(PadAxis.LEFT_X);

  /** Raises the highlighted setting. */
  public static final Action MENU_RIGHT =
      Action.button("fulmar:menu-right", InputContext.MENU)
          .bind(Key.RIGHT)
          .bind(Key.D)
          .bind(PadButton.DPAD_RIGHT)
          .bind(PadAxis.LEFT_X);

  /** Picks the highlighted item. */
  public static final Action MENU_SELECT =
      Action.button("fulmar:menu-select", InputContext.MENU)
          .bind(Key.ENTER)
          .bind(Key.SPACE)
          .bind(Key.KEYPAD_ENTER)
          .bind(PadButton.SOUTH);

  private HudActions() {}
}
