package fulmar.systems.menu;

import fulmar.systems.present.Action;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;

/** The actions that open and work the menus. */
public final class MenuActions {
  /** Pauses or resumes. */
  public static final Action PAUSE =
      Action.button("fulmar:pause", InputContext.GLOBAL)
          .bind(Key.ESCAPE)
          .bind(MouseButton.MIDDLE)
          .bind(PadButton.START);

  /** Moves to the item above. */
  public static final Action UP =
      menu("up").bind(Key.UP).bind(Key.W).bind(PadButton.DPAD_UP).bindInverted(PadAxis.LEFT_Y);

  /** Moves to the item below. */
  public static final Action DOWN =
      menu("down").bind(Key.DOWN).bind(Key.S).bind(PadButton.DPAD_DOWN).bind(PadAxis.LEFT_Y);

  /** Moves left, or lowers a value. */
  public static final Action LEFT =
      menu("left")
          .bind(Key.LEFT)
          .bind(Key.A)
          .bind(PadButton.DPAD_LEFT)
          .bindInverted(PadAxis.LEFT_X);

  /** Moves right, or raises a value. */
  public static final Action RIGHT =
      menu("right").bind(Key.RIGHT).bind(Key.D).bind(PadButton.DPAD_RIGHT).bind(PadAxis.LEFT_X);

  /** Picks the highlighted item. */
  public static final Action SELECT =
      menu("select").bind(Key.ENTER).bind(Key.SPACE).bind(Key.KEYPAD_ENTER).bind(PadButton.SOUTH);

  /** Leaves the screen. */
  public static final Action BACK =
      menu("back").bind(Key.ESCAPE).bind(MouseButton.BACK).bind(PadButton.EAST);

  /** Turns to the page on the left. */
  public static final Action PREVIOUS = menu("previous").bind(Key.Q).bind(PadButton.LEFT_SHOULDER);

  /** Turns to the page on the right. */
  public static final Action NEXT = menu("next").bind(Key.E).bind(PadButton.RIGHT_SHOULDER);

  /** A screen's second command, which it names at its foot. */
  public static final Action SECOND = menu("second").bind(Key.F).bind(PadButton.WEST);

  /** A screen's third command, which it names at its foot. */
  public static final Action THIRD = menu("third").bind(Key.R).bind(PadButton.NORTH);

  private MenuActions() {}

  private static Action menu(String name) {
    return Action.button("fulmar:menu-" + name, InputContext.MENU);
  }
}
