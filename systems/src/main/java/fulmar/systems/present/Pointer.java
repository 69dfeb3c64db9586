package fulmar.systems.present;

/**
 * What the mouse, or a finger, did since the last frame. Places are in {@link Canvas} units from
 * the top left of the screen. It is for presentation alone: no recording keeps it, so a tick must
 * not read it.
 */
public final class Pointer {
  /** Canvas units that a press may wander and still be a click. */
  private static final float CLICK_SLACK = 24;

  private boolean down;
  private boolean captured;
  private float waitingRight;
  private float waitingUp;
  private float waitingWheel;
  private boolean waitingPress;
  private boolean waitingRelease;
  private boolean waitingMove;
  private float right;
  private float up;
  private float wheel;
  private boolean pressed;
  private boolean released;
  private boolean moved;

  // As shares of the window, which is why no scale or pixel density can make a click miss.
  private float across = Float.NaN;
  private float along = Float.NaN;
  private float pressAcross = Float.NaN;
  private float pressAlong = Float.NaN;
  private float width = Canvas.WIDTH;
  private float height = Canvas.HEIGHT;

  Pointer() {}

  /** Reports whether any button is down. */
  public void setDown(boolean nowDown) {
    if (nowDown && !down) {
      pressAcross = across;
      pressAlong = along;
    }
    waitingPress |= nowDown && !down;
    waitingRelease |= down && !nowDown;
    down = nowDown;
  }

  /** Reports where it is, as shares of the window's width and height; NaN for nowhere. */
  public void place(float shareAcross, float shareDown) {
    waitingMove |= shareAcross != across || shareDown != along;
    across = shareAcross;
    along = shareDown;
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

  /** Measures places on this canvas. The loop does so before each presentation. */
  public void measureOn(Canvas canvas) {
    width = canvas.width();
    height = canvas.height();
  }

  /** Takes the present press for something on screen, so that its drag turns no camera. */
  public void capture() {
    captured = down;
    right = 0;
    up = 0;
  }

  /** Whether a button is down. */
  public boolean down() {
    return down;
  }

  /** Whether a button went down since the last frame. */
  public boolean pressed() {
    return pressed;
  }

  /** Whether it has changed place since the last frame. */
  public boolean moved() {
    return moved;
  }

  /** Its place across; NaN while it has none. */
  public float x() {
    return across * width;
  }

  /** Its place down; NaN while it has none. */
  public float y() {
    return along * height;
  }

  /** Where the latest press began, across. */
  public float pressX() {
    return pressAcross * width;
  }

  /** Where the latest press began, down. */
  public float pressY() {
    return pressAlong * height;
  }

  /** Whether it is over a rectangle. */
  public boolean isIn(float left, float top, float wide, float high) {
    return x() >= left && x() < left + wide && y() >= top && y() < top + high;
  }

  /** Whether a press that began in a rectangle goes on, or ends in this frame. */
  public boolean heldFrom(float left, float top, float wide, float high) {
    return (down || released)
        && pressX() >= left
        && pressX() < left + wide
        && pressY() >= top
        && pressY() < top + high;
  }

  /** Whether this frame ends a press that began in a rectangle and was no drag. */
  public boolean clickedIn(float left, float top, float wide, float high) {
    return released
        && heldFrom(left, top, wide, high)
        && Math.abs(x() - pressX()) < CLICK_SLACK
        && Math.abs(y() - pressY()) < CLICK_SLACK;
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
    right = captured ? 0 : waitingRight;
    up = captured ? 0 : waitingUp;
    captured &= down && !waitingPress;
    wheel = waitingWheel;
    pressed = waitingPress;
    released = waitingRelease;
    moved = waitingMove;
    waitingRight = 0;
    waitingUp = 0;
    waitingWheel = 0;
    waitingPress = false;
    waitingRelease = false;
    waitingMove = false;
  }
}
