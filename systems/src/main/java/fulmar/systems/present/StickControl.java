package fulmar.systems.present;

/**
 * A part of a flight stick, a throttle or pedals. Everything counts from 1, as players do.
 *
 * @param stick the device's number, which it keeps from the first time that it is plugged in
 * @param number which of the device's axes, buttons or hats
 */
public record StickControl(int stick, Part part, int number) implements Control {
  /** What sort of part. */
  public enum Part {
    AXIS,
    BUTTON,
    HAT_UP,
    HAT_RIGHT,
    HAT_DOWN,
    HAT_LEFT
  }

  /** Checks the numbers. */
  public StickControl {
    if (stick < 1 || number < 1) {
      throw new IllegalArgumentException("Sticks and their parts are numbered from 1.");
    }
  }
}
