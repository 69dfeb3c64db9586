package fulmar.systems.present;

/** A button of the mouse. A notch of the wheel counts as a short press. */
public enum MouseButton implements Control {
  LEFT,
  MIDDLE,
  RIGHT,
  BACK,
  FORWARD,
  WHEEL_UP,
  WHEEL_DOWN
}
