package fulmar.game.input;

import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.present.Icon;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLJoystick;

/** Tells the player of controllers that come and go. */
final class Arrivals {
  private final Consumer<String> log;
  private final Consumer<Bulletin> bulletins;
  private final Map<Integer, String> names = new HashMap<>();

  /** What is plugged in as the game starts is no news. */
  boolean begun;

  Arrivals(Consumer<String> log, Consumer<Bulletin> bulletins) {
    this.log = log;
    this.bulletins = bulletins;
  }

  void came(int id) {
    String name = Objects.requireNonNullElse(SDLJoystick.SDL_GetJoystickNameForID(id), "");
    names.put(id, name);
    log.accept("Connected: " + name);
    if (begun) {
      bulletins.accept(new Bulletin(Icon.TICK, "device.came", List.of(name)));
    }
  }

  void went(int id) {
    String name = names.remove(id);
    if (name != null) {
      log.accept("Disconnected: " + name);
      bulletins.accept(new Bulletin(Icon.WARNING, "device.went", List.of(name)));
    }
  }
}
