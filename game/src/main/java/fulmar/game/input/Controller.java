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
 * @param gamepad whether it has the standard layout, which the game needs to use it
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
        boolean gamepad = SDLGamepad.SDL_IsGamepad(ids.get(i));
        found.add(new Controller(Objects.requireNonNullElse(name, "unnamed"), gamepad));
      }
      SDLStdinc.SDL_free(ids);
    }
    SDLInit.SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    return List.copyOf(found);
  }
}
