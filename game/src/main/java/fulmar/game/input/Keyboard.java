package fulmar.game.input;

import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_COUNT;

import fulmar.render.internal.device.Device;
import fulmar.systems.present.Key;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLKeyboard;

/** Which keys are down, by scancode, and what the layout prints on them. */
final class Keyboard implements Prompts {
  private final boolean[] down = new boolean[SDL_SCANCODE_COUNT];
  private final int[] characters = new int[SDL_SCANCODE_COUNT];

  private final @Nullable Key[] keys = new Key[SDL_SCANCODE_COUNT];

  Keyboard() {
    for (Key key : Key.values()) {
      keys[key.scancode()] = key;
    }
    readLayout();
  }

  /** The key at a place, if the game knows it. */
  @Nullable Key key(int scancode) {
    return scancode >= 0 && scancode < keys.length ? keys[scancode] : null;
  }

  void set(Key key, boolean isDown) {
    down[key.scancode()] = isDown;
  }

  /** Whether a key is part of the text, while text is being typed. */
  boolean types(Key key) {
    return key != Key.ENTER
        && key != Key.ESCAPE
        && key != Key.TAB
        && key.scancode() <= Key.SLASH.scancode();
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
