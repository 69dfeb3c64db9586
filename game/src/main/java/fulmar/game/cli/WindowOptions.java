package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.ecs.App;
import fulmar.game.home.Folders;
import fulmar.game.input.BindingsKeeper;
import fulmar.game.loop.Play;
import fulmar.game.loop.Stage;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.game.record.Recording;
import fulmar.game.save.Autosave;
import fulmar.game.save.Saving;
import fulmar.game.save.Shelf;
import fulmar.game.settings.Preferences;
import fulmar.game.window.DisplayMode;
import fulmar.game.window.Window;
import fulmar.render.RenderOptions;
import fulmar.systems.settings.GameSettings;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that open a window, and the opening of it. */
final class WindowOptions {
  @Option(
      names = "--window",
      paramLabel = "WxH",
      description = "The window's size (default: as it was last left).")
  private @Nullable Size size;

  @Option(names = "--comfort", description = "Cameras that never roll, shake or zoom.")
  private boolean comfort;

  @Mixin private PictureOptions picture = new PictureOptions();

  /**
   * Runs the game, with the current profile, until the player leaves.
   *
   * @param setUp is given the base game's application before it starts
   */
  Report play(Invocation invocation, Content content, int threads, Consumer<App> setUp) {
    var shelf = new Shelf(invocation.folders().profiles());
    return run(
        invocation,
        content,
        threads,
        app -> new Autosave(app, shelf, invocation.err()::println),
        setUp.andThen(app -> Publishing.plugin(invocation, content).ifPresent(app::add)),
        _ -> {});
  }

  /** Shows a recording, with no profile, until the player leaves. */
  Report watch(Invocation invocation, Content content, int threads, Recording recording) {
    return run(
        invocation, content, threads, Saving::none, _ -> {}, director -> director.watch(recording));
  }

  private Report run(
      Invocation invocation,
      Content content,
      int threads,
      Function<App, Saving> saving,
      Consumer<App> setUp,
      Consumer<Director> cue) {
    Folders folders = invocation.folders();
    CompletableFuture<Edition> edition = CompletableFuture.supplyAsync(() -> Edition.of(content));
    Consumer<String> log = invocation.err()::println;
    try (var farewell = new Farewell();
        var preferences = new Preferences(folders.settingsFile(), content.translations(), log);
        var bindings = new BindingsKeeper(folders.controlsFile(), log);
        var recordings = new RecordingFolder(folders.recordings(), invocation.err());
        Window window = open(invocation, content, preferences)) {
      farewell.endBy(window::requestClose);
      RenderOptions options = picture.forPlay(invocation, preferences);
      Translations translations = picture.translations(content, preferences);
      var play = new Play(window, options, preferences, translations, log);
      Play.Outcome outcome =
          play.run(
              progress -> {
                App app = Stage.load(content, folders, threads, progress).app(threads);
                preferences.join(app);
                app.provide(Folders.class, folders);
                app.provide(Saving.class, saving.apply(app));
                setUp.accept(app.add(bindings));
                return app;
              },
              world -> {
                var director = new Director(world, edition.join(), recordings);
                cue.accept(director);
                return director;
              });
      return Report.of(
              new Fields()
                  .put("validation_messages", outcome.validationMessages())
                  .put("loading_seconds", outcome.loadingSeconds())
                  .put("longest_loading_frame_seconds", outcome.longestLoadingFrameSeconds())
                  .put("pipelines_created_in_play", outcome.pipelinesCreatedInPlay())
                  .put("textures_created_in_play", outcome.texturesCreatedInPlay()))
          .withText("")
          .passedIf(outcome.validationMessages() == 0);
    }
  }

  /** A size that is asked for is a window's, whatever the display mode. */
  private Window open(Invocation invocation, Content content, Preferences preferences) {
    preferences.suggestLanguage(invocation.environment(), Locale.getDefault());
    preferences.impose(
        settings -> {
          if (comfort) {
            settings.set(GameSettings.COMFORT_CAMERA, true);
          }
          if (size != null) {
            settings.set(GameSettings.DISPLAY_MODE, DisplayMode.WINDOWED.word());
          }
        });
    String title = picture.translations(content, preferences).text("loading.title");
    Window window =
        size != null
            ? Window.open(title, size.width(), size.height())
            : Window.reopen(
                title,
                preferences.window(Preferences.WINDOW_WIDTH),
                preferences.window(Preferences.WINDOW_HEIGHT));
    window.setMode(DisplayMode.of(preferences.settings().get(GameSettings.DISPLAY_MODE)));
    window.awaitMode();
    return window;
  }
}
