package fulmar.game.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import fulmar.game.Main;
import fulmar.game.input.VirtualGamepad;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;

/**
 * The real game, with a virtual gamepad that standard input works: "plug", "unplug", "tap a" or
 * "move lefty 1". SDL's virtual devices exist only within one process.
 */
public final class Sofa {
  private VirtualGamepad pad;

  private Sofa() {}

  public static void main(String[] arguments) {
    var sofa = new Sofa();
    var orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    Thread.ofPlatform().daemon().start(() -> orders.lines().forEach(sofa::obey));
    Main.main(arguments);
  }

  private void obey(String order) {
    String[] words = order.split(" ", -1);
    switch (words[0]) {
      case "plug" -> {
        pad = new VirtualGamepad();
        // Until it is open as a gamepad, which the game does in its own time, a tap makes no event.
        SDLGamepad.SDL_OpenGamepad(pad.id());
      }
      case "unplug" -> pad.unplug();
      case "tap" -> {
        int button = SDLGamepad.SDL_GetGamepadButtonFromString(words[1]);
        pad.press(button, true);
        SDLJoystick.SDL_UpdateJoysticks();
        pad.press(button, false);
      }
      case "move" ->
          pad.move(SDLGamepad.SDL_GetGamepadAxisFromString(words[1]), Float.parseFloat(words[2]));
      default -> throw new IllegalArgumentException(order);
    }
    SDLJoystick.SDL_UpdateJoysticks();
  }
}
