package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** A gamepad that exists only inside SDL, in this process. Start SDL's gamepad support first. */
public final class VirtualGamepad {
  private final int id;
  private final long joystick;
  private volatile int motors;

  public VirtualGamepad() {
    this(0, 0);
  }

  public VirtualGamepad(int vendor, int product) {
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    try (MemoryStack stack = MemoryStack.stackPush()) {
      id =
          SDLJoystick.SDL_AttachVirtualJoystick(
              SDL_VirtualJoystickDesc.calloc(stack)
                  .version(SDL_VirtualJoystickDesc.SIZEOF)
                  .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                  .vendor_id((short) vendor)
                  .product_id((short) product)
                  .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                  .nbuttons((short) (SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1))
                  .Rumble(
                      (_, heavy, light) -> {
                        motors = heavy << 16 | Short.toUnsignedInt(light);
                        return true;
                      })
                  .name(stack.UTF8("Test pad")));
    }
    joystick = SDLJoystick.SDL_OpenJoystick(id);
    assertTrue(joystick != 0, "SDL attached no virtual gamepad");
  }

  /** Moves an axis to a place from -1 to 1. Triggers rest at -1. */
  public void move(int axis, float to) {
    assertTrue(SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, axis, (short) (to * 32767)));
  }

  public void press(int button, boolean down) {
    assertTrue(SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, down));
  }

  /** What the heavy motor was last told, from 0 to 1. */
  public float heavy() {
    return (motors >>> 16) / 65535f;
  }

  public float light() {
    return (motors & 0xFFFF) / 65535f;
  }

  public int id() {
    return id;
  }

  public void unplug() {
    SDLJoystick.SDL_CloseJoystick(joystick);
    assertTrue(SDLJoystick.SDL_DetachVirtualJoystick(id));
  }
}
