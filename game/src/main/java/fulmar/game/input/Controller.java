package fulmar.game.input;

import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;

/**
 * A game controller that is plugged in.
 *
 * @param name what it calls itself
 * @param gamepad whether it has the standard layout; otherwise it is used as a stick
 */
public record Controller(String name, boolean gamepad) {
  /** Lists what is plugged in now. This needs no display. */
  public static List<Controller> connected() {
    if (!SDLInit.SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
      return List.of();
    }
    List<Controller> found = new ArrayList<>();
    IntBuffer ids = SDLJoystick.SDL_GetJoysticks();
    if (ids != null) {
      for (int i = 0; i < ids.remaining(); i++) {
        String name = SDLJoystick.SDL_GetJoystickNameForID(ids.get(i));
        boolean gamepad = isGamepad(ids.get(i));
        found.add(new Controller(Objects.requireNonNullElse(name, "unnamed"), gamepad));
      }
      SDLStdinc.SDL_free(ids);
    }
    SDLInit.SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    return List.copyOf(found);
  }

  /** SDL can pass some flight sticks off as gamepads, which would lose their levers. */
  static boolean isGamepad(int id) {
    int type = SDLJoystick.SDL_GetJoystickTypeForID(id);
    return SDLGamepad.SDL_IsGamepad(id)
        && type != SDLJoystick.SDL_JOYSTICK_TYPE_FLIGHT_STICK
        && type != SDLJoystick.SDL_JOYSTICK_TYPE_THROTTLE;
  }
}
