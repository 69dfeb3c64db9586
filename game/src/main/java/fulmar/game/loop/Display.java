package fulmar.game.loop;

import fulmar.ecs.World;
import fulmar.game.settings.Preferences;
import fulmar.game.window.DisplayMode;
import fulmar.game.window.Window;
import fulmar.render.Renderer;
import fulmar.systems.present.Session;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLTimer;

/** Carries the settings to the window, the renderer and their file, and paces the frames. */
final class Display implements AutoCloseable {
  private final Window window;
  private final Renderer renderer;
  private final Preferences preferences;
  private final Consumer<String> listener;
  private final Settings settings;
  private final Session session;
  private final PictureSettings picture;

  /** SDL's sleep is finer than the JVM's on Windows. */
  private final Pacer pacer = new Pacer(System::nanoTime, SDLTimer::SDL_DelayNS);

  private String mode;
  private String cap = "";
  private int resizes;

  Display(
      World world,
      Window window,
      Renderer renderer,
      Preferences preferences,
      Consumer<String> listener) {
    this.window = window;
    this.renderer = renderer;
    this.preferences = preferences;
    this.listener = listener;
    settings = world.resource(Settings.class);
    session = world.resource(Session.class);
    picture = new PictureSettings(world, renderer, preferences, listener);
    mode = settings.get(GameSettings.DISPLAY_MODE);
  }

  /** Call it last in each frame: it sleeps if the frame was early, so the next has fresh input. */
  void update() {
    picture.update();
    followMode();
    if (resizes != window.resizes()) {
      resizes = window.resizes();
      preferences.rememberWindow(window.width(), window.height());
    }
    renderer.setVsync(settings.get(GameSettings.VSYNC));
    if (!cap.equals(settings.get(GameSettings.FRAME_CAP))) {
      cap = settings.get(GameSettings.FRAME_CAP);
      pacer.cap(cap.equals("off") ? 0 : Integer.parseInt(cap));
    }
    preferences.update(session.frameSeconds());
    pacer.await();
  }

  /** The menu changes the setting, and F11 the window. Each then brings the other along. */
  private void followMode() {
    if (!mode.equals(settings.get(GameSettings.DISPLAY_MODE))) {
      window.setMode(DisplayMode.of(settings.get(GameSettings.DISPLAY_MODE)));
    } else if (mode.equals(window.mode().word())) {
      return;
    }
    mode = window.mode().word();
    settings.set(GameSettings.DISPLAY_MODE, mode);
    listener.accept("Display: " + mode + ".");
  }

  /** Writes the settings now, since the process may end before the window has closed. */
  @Override
  public void close() {
    preferences.flush();
  }
}
