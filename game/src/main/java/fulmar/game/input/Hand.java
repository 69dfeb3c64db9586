package fulmar.game.input;

import fulmar.systems.devices.internal.TouchControls;
import fulmar.systems.present.Control;
import org.jspecify.annotations.Nullable;

/** Which device the player last used. */
final class Hand {
  private final TouchControls touch;
  private Control.Family family = Control.Family.KEYBOARD;
  private @Nullable Gamepad pad;
  private Prompts.Device padFamily = Prompts.Device.XBOX;

  Hand(TouchControls touch) {
    this.touch = touch;
  }

  void take(Control.Family of) {
    family = of;
    touch.inHand = false;
  }

  void take(Gamepad gamepad) {
    take(Control.Family.GAMEPAD);
    pad = gamepad;
    padFamily = gamepad.family;
  }

  void touch() {
    family = Control.Family.KEYBOARD;
    touch.inHand = true;
  }

  /** Forgets a gamepad, and returns whether it was in hand. */
  boolean drop(Gamepad gamepad) {
    boolean held = holds(gamepad);
    pad = gamepad.equals(pad) ? null : pad;
    family = held ? Control.Family.KEYBOARD : family;
    return held;
  }

  boolean holds(Gamepad gamepad) {
    return family == Control.Family.GAMEPAD && gamepad.equals(pad);
  }

  Control.Family family() {
    return family;
  }

  @Nullable Gamepad lastPad() {
    return pad;
  }

  Prompts.Device padFamily() {
    return padFamily;
  }
}
