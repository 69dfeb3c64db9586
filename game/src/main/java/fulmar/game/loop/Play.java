package fulmar.game.loop;

import fulmar.assets.text.Translations;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.input.Devices;
import fulmar.game.input.Prompts;
import fulmar.game.ui.Ui;
import fulmar.game.window.Window;
import fulmar.render.RenderOptions;
import fulmar.render.Renderer;
import fulmar.render.frame.Scenery;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The game in a window, from its loading screen until the player leaves. */
public final class Play {
  private final Window window;
  private final RenderOptions options;
  private final Translations translations;
  private final Consumer<String> commentary;

  /** Plays in this window, and tells {@code commentary} of each take-off, landing and crash. */
  public Play(
      Window window,
      RenderOptions options,
      Translations translations,
      Consumer<String> commentary) {
    this.window = window;
    this.options = options;
    this.translations = translations;
    this.commentary = commentary;
  }

  /**
   * Returns when the player quits.
   *
   * @param load makes the application, on another thread
   * @return the number of validation messages
   */
  public int run(Supplier<App> load) {
    Ui plain = new Ui(translations, new Input(), Prompts.US_KEYBOARD);
    try (Renderer renderer =
        Renderer.windowed(options, Scenery.empty().withUiAtlas(plain.atlas()), window)) {
      Optional<App> app = new LoadingScreen(window, renderer, plain).during(load);
      if (app.isPresent()) {
        try (Game game = new Game(app.get().start())) {
          play(game, renderer);
        }
      }
      return renderer.stats().validationMessages();
    }
  }

  private void play(Game game, Renderer renderer) {
    World world = game.world();
    Session session = world.resource(Session.class);
    try (Devices devices = new Devices(world.resource(Input.class), session)) {
      Screen screen = new Screen(game, translations, devices, options.quality());
      renderer.load(screen.scenery());
      // Loading's garbage goes now, so that no collection is owed once frames begin.
      System.gc();
      Commentary events = new Commentary(world, commentary);
      long last = System.nanoTime();
      while (!window.closeRequested() && !session.quitting()) {
        window.poll(devices);
        long now = System.nanoTime();
        game.advance((now - last) / 1e9);
        last = now;
        renderer.render(screen.frame(window.pixelWidth(), window.pixelHeight()));
        events.update();
      }
    }
  }
}
