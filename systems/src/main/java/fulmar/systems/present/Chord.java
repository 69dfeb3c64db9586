package fulmar.systems.present;

/**
 * A gamepad's control that is worked while a button is held, and then does nothing else. The held
 * button keeps its own action, for a tap.
 *
 * @param held the button that goes down first
 * @param control another {@link PadButton}, or a {@link PadAxis}
 */
public record Chord(PadButton held, Control control) implements Control {
  /** Checks that a hand can play it. */
  public Chord {
    if (!(control instanceof PadButton || control instanceof PadAxis) || control.equals(held)) {
      throw new IllegalArgumentException(
          "A chord is a gamepad's button and another of its controls, not " + held + "+" + control);
    }
  }
}
