package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** A stick, a throttle or pedals that exist only inside SDL. Start SDL's gamepad support first. */
final class VirtualStick {
  private final int id;
  private final long joystick;

  /** Plugs one in, with an axis resting at each of the places. */
  VirtualStick(String name, int buttons, int hats, float... rests) {
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    try (MemoryStack stack = MemoryStack.stackPush()) {
      id =
          SDLJoystick.SDL_AttachVirtualJoystick(
              SDL_VirtualJoystickDesc.calloc(stack)
                  .version(SDL_VirtualJoystickDesc.SIZEOF)
                  .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_UNKNOWN)
                  .naxes((short) rests.length)
                  .nbuttons((short) buttons)
                  .nhats((short) hats)
                  .name(stack.UTF8(name)));
    }
    joystick = SDLJoystick.SDL_OpenJoystick(id);
    assertTrue(joystick != 0, "SDL attached no virtual stick");
    for (int axis = 1; axis <= rests.length; axis++) {
      move(axis, rests[axis - 1]);
    }
  }

  /** Moves an axis, counted from 1, to a place from -1 to 1. */
  void move(int axis, float to) {
    assertTrue(SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, axis - 1, (short) (to * 32767)));
  }

  void press(int button, boolean down) {
    assertTrue(SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button - 1, down));
  }

  void hat(int way) {
    assertTrue(SDLJoystick.SDL_SetJoystickVirtualHat(joystick, 0, (byte) way));
  }

  void unplug() {
    SDLJoystick.SDL_CloseJoystick(joystick);
    assertTrue(SDLJoystick.SDL_DetachVirtualJoystick(id));
  }
}
