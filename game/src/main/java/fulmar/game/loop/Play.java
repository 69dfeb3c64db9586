package fulmar.game.loop;

import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Progress;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.audio.Audio;
import fulmar.game.home.Folders;
import fulmar.game.input.Devices;
import fulmar.game.input.Prompts;
import fulmar.game.photo.Album;
import fulmar.game.record.Director;
import fulmar.game.save.Saving;
import fulmar.game.settings.Preferences;
import fulmar.game.ui.Ui;
import fulmar.game.window.Window;
import fulmar.render.RenderOptions;
import fulmar.render.RenderStats;
import fulmar.render.Renderer;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Device;
import fulmar.systems.present.Input;
import fulmar.systems.present.Key;
import fulmar.systems.present.Session;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/** The game in a window, from its loading screen until the player leaves. */
public final class Play {
  private static final double FADE_SECONDS = 0.3;

  /** The loading screen rests for this many times as long as it drew, to leave the cores free. */
  private static final int REST_FOR_WORK = 3;

  private static final long LONGEST_REST_NANOS = 100_000_000;
  private static final long SHORTEST_FRAME_NANOS = 16_000_000;

  private final Window window;
  private final RenderOptions options;
  private final Preferences preferences;
  private final Translations translations;
  private final Consumer<String> commentary;
  private final Hands hands = new Hands();
  private final Audio audio = new Audio();
  private double longestLoadingFrame;

  /**
   * How a session went.
   *
   * @param loadingSeconds from the opening of the window until play could begin, or it was closed
   * @param longestLoadingFrameSeconds the longest wait between two frames of the loading screen
   */
  public record Outcome(
      int validationMessages,
      double loadingSeconds,
      double longestLoadingFrameSeconds,
      int pipelinesCreatedInPlay,
      int texturesCreatedInPlay) {}

  /** The devices cannot listen until there are actions, but the UI needs their prompts before. */
  private static final class Hands implements Prompts {
    private Prompts current = Devices.keyboardLayout();

    @Override
    public Device device() {
      return current.device();
    }

    @Override
    public Device pad() {
      return current.pad();
    }

    @Override
    public boolean stickInHand() {
      return current.stickInHand();
    }

    @Override
    public int character(Key key) {
      return current.character(key);
    }
  }

  /** Plays in this window, and tells {@code commentary} of each take-off, landing and crash. */
  public Play(
      Window window,
      RenderOptions options,
      Preferences preferences,
      Translations translations,
      Consumer<String> commentary) {
    this.window = window;
    this.options = options;
    this.preferences = preferences;
    this.translations = translations;
    this.commentary = commentary;
  }

  /**
   * Returns when the player quits.
   *
   * @param load makes the application, on another thread, from a world loaded with the progress,
   *     and provides it with a {@link Saving}
   * @param direct makes what runs the loaded world's ticks
   */
  public Outcome run(Function<Progress, App> load, Function<World, Director> direct) {
    long opened = System.nanoTime();
    var loader = new Loader(load.andThen(audio::load));
    boolean loaded = false;
    try (audio) {
      var baking = Background.start("fonts", () -> new Ui(translations, new Input(), hands));
      var painting = Background.start("backdrop", LoadingScreen::paintBackdrop);
      RenderStats stats;
      double loading;
      try (Renderer renderer = Renderer.windowed(options, Scenery.blank(), window)) {
        stats = renderer.stats();
        Ui ui = baking.join();
        var splash = new LoadingScreen(ui);
        renderer.load(painting.join().withUiAtlas(ui.atlas()));
        int width = Math.max(1, window.pixelWidth());
        int height = Math.max(1, window.pixelHeight());
        // The first frame goes ahead of any upload.
        renderer.render(splash.frame(width, height, 0, loader.chore().key(), 0, 0));
        loader.showIn(
            new Loader.Venue(
                renderer, input -> ui.with(input, hands), options.quality(), width, height));
        loaded = await(loader, splash, renderer);
        loading = secondsSince(opened);
        if (loaded) {
          try (Game game = loader.result().game();
              Director director = direct.apply(game.world())) {
            play(game, director, loader.result().screen(), renderer);
          }
        }
        window.hide();
      }
      return new Outcome(
          stats.validationMessages(),
          loading,
          longestLoadingFrame,
          stats.pipelinesCreatedInPlay(),
          stats.texturesCreatedInPlay());
    } finally {
      if (!loaded) {
        loader.abandon();
      }
    }
  }

  /** Draws the loading screen until it has faded out, or returns false if the window is closed. */
  private boolean await(Loader loader, LoadingScreen splash, Renderer renderer) {
    var bar = new ProgressBar();
    renderer.finish();
    commentary.accept("Loading.");
    long start = System.nanoTime();
    long last = start;
    double fade = 0;
    while (fade < 1) {
      window.poll((_, _) -> {});
      if (window.closeRequested()) {
        return false;
      }
      long now = System.nanoTime();
      double seconds = (now - last) / 1e9;
      last = now;
      longestLoadingFrame = Math.max(longestLoadingFrame, seconds);
      Chore chore = loader.chore();
      double share = bar.advance(chore, seconds);
      if (loader.isDone()) {
        // A failure is thrown here, while the screen still shows where.
        Objects.requireNonNull(loader.result());
        fade = Math.min(1, fade + seconds / FADE_SECONDS);
        share += (1 - share) * Math.min(1, 2 * fade);
      }
      renderer.render(
          splash.frame(
              window.pixelWidth(),
              window.pixelHeight(),
              secondsSince(start),
              chore.key(),
              share,
              fade));
      renderer.finish();
      long worked = System.nanoTime() - now;
      long rest = fade > 0 ? 0 : Math.min(REST_FOR_WORK * worked, LONGEST_REST_NANOS);
      LockSupport.parkNanos(Math.max(rest, SHORTEST_FRAME_NANOS - worked));
    }
    return true;
  }

  private void play(Game game, Director director, Screen screen, Renderer renderer) {
    game.tickWith(director::tick);
    game.beforeChange(director::cut);
    World world = game.world();
    Session session = world.resource(Session.class);
    Function<RenderFrame, Image> picture =
        frame ->
            renderer.photograph(
                frame, Math.max(1, window.pixelWidth()), Math.max(1, window.pixelHeight()));
    // What only this thread can do, and what stops every thread, is done while the screen is black.
    try (Saving saving = world.resource(Saving.class);
        var album = new Album(world, world.resource(Folders.class).photos(), picture, commentary);
        var display = new Display(world, window, renderer, preferences, commentary);
        Devices devices = new Devices(world, commentary)) {
      hands.current = devices;
      renderer.showPrepared();
      // Loading's garbage goes now, so that no collection is owed once frames begin.
      System.gc();
      Commentary events = new Commentary(world, commentary);
      long start = System.nanoTime();
      long last = start;
      while (!window.closeRequested() && !session.quitting()) {
        window.poll(devices);
        long now = System.nanoTime();
        game.fit(window.pixelWidth(), window.pixelHeight());
        game.setPace(director.pace());
        game.advance((now - last) / 1e9);
        director.update();
        audio.update(world);
        devices.update();
        last = now;
        RenderFrame frame = screen.frame(window.pixelWidth(), window.pixelHeight());
        float fadeIn = (float) (1 - secondsSince(start) / FADE_SECONDS);
        frame.post.fade = Math.max(frame.post.fade, fadeIn);
        renderer.render(frame);
        album.update(frame);
        events.update();
        saving.update();
        display.update();
      }
    }
  }

  private static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
