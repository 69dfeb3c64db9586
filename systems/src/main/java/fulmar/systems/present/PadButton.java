package fulmar.systems.present;

/** A gamepad button by position: {@link #SOUTH} is A on an Xbox pad and the cross on Sony's. */
public enum PadButton implements Control {
  SOUTH,
  EAST,
  WEST,
  NORTH,
  BACK,
  START,
  LEFT_STICK,
  RIGHT_STICK,
  LEFT_SHOULDER,
  RIGHT_SHOULDER,
  DPAD_UP,
  DPAD_DOWN,
  DPAD_LEFT,
  DPAD_RIGHT
}
