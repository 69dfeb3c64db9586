package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.ecs.App;
import fulmar.game.loop.Play;
import fulmar.game.loop.Stage;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.game.window.Window;
import fulmar.systems.camera.Cameras;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that open a window, and the opening of it. */
final class WindowOptions {
  @Option(
      names = "--window",
      paramLabel = "WxH",
      description = "The window's size (default: most of the desktop).")
  private @Nullable Size size;

  @Option(names = "--comfort", description = "Cameras that never roll, shake or zoom.")
  private boolean comfort;

  @Mixin private PictureOptions picture = new PictureOptions();

  /**
   * Runs the game until the player leaves.
   *
   * @param setUp is given the base game's application before it starts
   * @param cue is given the director before the first tick
   */
  Report play(
      Invocation invocation,
      Content content,
      int threads,
      Consumer<App> setUp,
      Consumer<Director> cue) {
    Translations translations = picture.translations(content);
    String title = translations.text("loading.title");
    try (var recordings = new RecordingFolder(invocation.folders().recordings(), invocation.err());
        Window window =
            size == null ? Window.open(title) : Window.open(title, size.width(), size.height())) {
      var play =
          new Play(window, picture.forPlay(invocation), translations, invocation.err()::println);
      Play.Outcome outcome =
          play.run(
              progress -> {
                App app = Stage.load(content, invocation.folders(), threads, progress).app(threads);
                Cameras.of(app).setComfort(comfort);
                setUp.accept(app);
                return app;
              },
              world -> {
                var director = new Director(world, Edition.of(content), recordings);
                cue.accept(director);
                return director;
              });
      return Report.of(
              new Fields()
                  .put("validation_messages", outcome.validationMessages())
                  .put("loading_seconds", outcome.loadingSeconds())
                  .put("longest_loading_frame_seconds", outcome.longestLoadingFrameSeconds()))
          .withText("")
          .passedIf(outcome.validationMessages() == 0);
    }
  }
}
