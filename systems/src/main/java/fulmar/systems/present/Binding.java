package fulmar.systems.present;

/**
 * One control's share in an action.
 *
 * @param control the key, button or axis
 * @param negative whether its reading is subtracted from the action's value rather than added
 * @param response how an axis is read
 */
public record Binding(Control control, boolean negative, Response response) {
  /** With the {@linkplain Response#usual usual response}. */
  public Binding(Control control, boolean negative) {
    this(control, negative, Response.usual(control));
  }

  /** Whether it can move its action towards 1, or towards -1. A centred axis does both. */
  public boolean drives(int direction) {
    return (control.isAxis() && response.travel() == Response.Travel.CENTRED)
        || negative == (direction < 0);
  }

  /**
   * The way that an axis is moved, 1 or -1, to drive the action in a direction. For the direction
   * 0, which is both, a centred axis gives 0.
   */
  public int way(int direction) {
    int way =
        switch (response.travel()) {
          case CENTRED -> negative ? -direction : direction;
          case WHOLE, UPPER_HALF -> 1;
          case LOWER_HALF -> -1;
        };
    return response.inverted() ? -way : way;
  }
}
