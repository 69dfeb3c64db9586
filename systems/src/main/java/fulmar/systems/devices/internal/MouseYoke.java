package fulmar.systems.devices.internal;

/** The yoke that the mouse pushes about. It stays where it is left, as the mouse does. */
public final class MouseYoke {
  /** The share of the travel, about the centre, that is hands off. */
  public static final float DEAD_ZONE = 0.08f;

  /** The window's points from the centre to the stop, at the usual sensitivity. */
  private static final float REACH_POINTS = 320;

  /** Whether the mouse has the aircraft now. */
  public boolean engaged;

  /** Whether the aircraft has crashed, which frees the mouse for the card. */
  public boolean wrecked;

  private float across;
  private float back;

  MouseYoke() {}

  /** Moves it by so many points, to the right and towards the player. */
  public void push(float right, float towards) {
    if (Float.isFinite(right + towards)) {
      across = Math.clamp(across + right / REACH_POINTS, -1, 1);
      back = Math.clamp(back + towards / REACH_POINTS, -1, 1);
    }
  }

  /** Lets go of it. */
  public void centre() {
    across = 0;
    back = 0;
  }

  /** Its place, from -1 to 1 at the right. */
  public float across() {
    return across;
  }

  /** Its place, from -1 to 1 when it is pulled back. */
  public float back() {
    return back;
  }

  /** What a place asks of the aircraft. */
  public static float asked(float place) {
    float beyond = (Math.abs(place) - DEAD_ZONE) / (1 - DEAD_ZONE);
    return beyond > 0 ? Math.copySign(beyond, place) : 0;
  }
}
