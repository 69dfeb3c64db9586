package fulmar.systems.present;

/** Something physical that a player presses or moves. */
public sealed interface Control permits Key, MouseButton, PadButton, PadAxis, Chord, StickControl {
  /** Devices that are used together. */
  enum Family {
    /** The keyboard and the mouse. */
    KEYBOARD,
    GAMEPAD,
    /** Flight sticks, throttles and pedals. */
    STICK
  }

  /** The devices that it is found on. */
  default Family family() {
    if (this instanceof Key || this instanceof MouseButton) {
      return Family.KEYBOARD;
    }
    return this instanceof StickControl ? Family.STICK : Family.GAMEPAD;
  }

  /** Whether it has a travel, and so follows a {@link Response}. */
  default boolean isAxis() {
    return this instanceof PadAxis
        || (this instanceof Chord chord && chord.control().isAxis())
        || (this instanceof StickControl stick && stick.part() == StickControl.Part.AXIS);
  }
}
