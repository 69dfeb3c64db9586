package fulmar.game.input;

import fulmar.systems.present.Key;

/** What is printed on the controls in the player's hands. */
public interface Prompts {
  /** For pictures taken with nobody at the controls: a US keyboard. */
  Prompts US_KEYBOARD = () -> Device.KEYBOARD;

  /** A family of devices that are labelled alike. */
  enum Device {
    KEYBOARD,
    XBOX,
    PLAYSTATION,
    NINTENDO
  }

  /** The device that was last used. */
  Device device();

  /** The family of the gamepad that was last used, even while the keyboard is in hand. */
  default Device pad() {
    return device() == Device.KEYBOARD ? Device.XBOX : device();
  }

  /** Whether a flight stick, a throttle or pedals were used since. */
  default boolean stickInHand() {
    return false;
  }

  /** The character that the player's layout puts on a key, or 0 for the one on a US keyboard. */
  default int character(Key key) {
    return 0;
  }
}
