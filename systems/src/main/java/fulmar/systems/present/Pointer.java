package fulmar.systems.present;

/**
 * What the mouse did since the last frame. It is for presentation alone: no recording keeps it, so
 * a tick must not read it.
 */
public final class Pointer {
  private boolean down;
  private float waitingRight;
  private float waitingUp;
  private float waitingWheel;
  private float right;
  private float up;
  private float wheel;

  Pointer() {}

  /** Reports whether any button is down. */
  public void setDown(boolean down) {
    this.down = down;
  }

  /** Reports a movement, in the window's points. It counts only while a button is down. */
  public void move(float toTheRight, float upwards) {
    if (down && Float.isFinite(toTheRight + upwards)) {
      waitingRight += toTheRight;
      waitingUp += upwards;
    }
  }

  /** Reports notches of the wheel, away from the player. */
  public void scroll(float notches) {
    waitingWheel += Float.isFinite(notches) ? notches : 0;
  }

  /** Whether a button is down. */
  public boolean down() {
    return down;
  }

  /** The points by which this frame drags to the right. */
  public float right() {
    return right;
  }

  /** The points by which this frame drags upwards. */
  public float up() {
    return up;
  }

  /** The notches by which this frame turns the wheel, away from the player. */
  public float wheel() {
    return wheel;
  }

  void beginFrame() {
    right = waitingRight;
    up = waitingUp;
    wheel = waitingWheel;
    waitingRight = 0;
    waitingUp = 0;
    waitingWheel = 0;
  }
}
