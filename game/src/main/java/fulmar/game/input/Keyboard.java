package fulmar.game.input;

import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_COUNT;

import fulmar.render.internal.device.Device;
import fulmar.systems.present.Key;
import java.util.Arrays;
import org.lwjgl.sdl.SDLKeyboard;

/** Which keys are down, by scancode, and what the layout prints on them. */
final class Keyboard implements Prompts {
  private final boolean[] down = new boolean[SDL_SCANCODE_COUNT];
  private final int[] characters = new int[SDL_SCANCODE_COUNT];

  Keyboard() {
    readLayout();
  }

  void set(int scancode, boolean isDown) {
    if (scancode >= 0 && scancode < down.length) {
      down[scancode] = isDown;
    }
  }

  boolean isDown(Key key) {
    return down[key.scancode()];
  }

  void releaseAll() {
    Arrays.fill(down, false);
  }

  @Override
  public Device device() {
    return Device.KEYBOARD;
  }

  @Override
  public int character(Key key) {
    return characters[key.scancode()];
  }

  void readLayout() {
    for (int scancode = 0; scancode < characters.length; scancode++) {
      // As in key events, French number rows read as digits and non-Latin layouts as QWERTY.
      int code = SDLKeyboard.SDL_GetKeyFromScancode(scancode, (short) 0, true);
      // Keys that type nothing have codes beyond Unicode.
      boolean printed =
          Character.isValidCodePoint(code) && code > ' ' && !Character.isISOControl(code);
      characters[scancode] = printed ? Character.toUpperCase(code) : 0;
    }
  }
}
