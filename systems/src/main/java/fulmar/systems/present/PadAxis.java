package fulmar.systems.present;

/**
 * A gamepad axis. Sticks run from -1 to 1, positive to the right and towards the player, so pulling
 * back is positive. Triggers run from 0 to 1.
 */
public enum PadAxis implements Control {
  LEFT_X,
  LEFT_Y,
  RIGHT_X,
  RIGHT_Y,
  LEFT_TRIGGER,
  RIGHT_TRIGGER
}
