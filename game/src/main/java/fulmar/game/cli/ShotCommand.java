package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import fulmar.assets.weather.Conditions;
import fulmar.assets.world.Viewpoint;
import fulmar.ecs.App;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Game;
import fulmar.game.loop.LoadingScreen;
import fulmar.game.loop.Screen;
import fulmar.game.loop.Stage;
import fulmar.game.ui.Ui;
import fulmar.render.RenderOptions;
import fulmar.render.RenderStats;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.systems.daytime.Clock;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Input;
import fulmar.systems.weather.Weather;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar shot}: one frame, drawn offscreen by the same path as in play. */
@Command(name = "shot", description = "Draws one frame to a PNG file, with no window.")
final class ShotCommand implements Job {
  private static final String DEFAULT_VIEW = "aloe-coast";
  private static final String DEFAULT_AIRCRAFT = "wren";

  enum Effect {
    GREYSCALE
  }

  @Option(
      names = "--out",
      required = true,
      paramLabel = "F.png",
      description = "The file to write.")
  private Path out = Path.of("");

  @Option(
      names = "--view",
      paramLabel = "NAME",
      description = "A view from 'fulmar list views' (default: aloe-coast).")
  private @Nullable String view;

  @Option(
      names = "--camera",
      paramLabel = "X,Y,Z,HEADING,PITCH",
      converter = CameraPlace.Converter.class,
      description = "A camera, in metres and degrees.")
  private @Nullable CameraPlace camera;

  @Option(
      names = "--aircraft",
      paramLabel = "ID",
      description = "An aircraft to put in front of the camera.")
  private @Nullable String aircraft;

  @Option(
      names = "--screen",
      paramLabel = "ID",
      description = "A screen from 'fulmar list screens'.")
  private @Nullable String screen;

  @Option(
      names = "--time",
      paramLabel = "HH:MM",
      description = "The time of day (default: the view's own).")
  private @Nullable ClockTime time;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The picture's size (default: 1280x720).")
  private Size size = new Size(1280, 720);

  @Option(
      names = "--effect",
      paramLabel = "NAME",
      description = "An effect on the scene: greyscale.")
  private @Nullable Effect effect;

  @Mixin private WeatherOption weather = new WeatherOption();
  @Mixin private PictureOptions picture = new PictureOptions();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    if (view != null && camera != null) {
      throw new CommandException(
          ExitStatus.USAGE, "--view and --camera each place the camera. Give one of them.");
    }
    Content content = invocation.loadContent();
    Viewpoint viewpoint =
        content.world().views().get(Objects.requireNonNullElse(view, DEFAULT_VIEW));
    CameraPlace place = camera != null ? camera : CameraPlace.of(viewpoint);
    Consumer<Game> subject = subject(content, place);
    Conditions conditions = weather.conditions(content);
    Translations translations = picture.translations(content);
    OutputFile file = OutputFile.at(out);
    RenderOptions options = picture.render(invocation, Quality.HIGH);

    if (shows(Subject.Screens.LOADING)) {
      var ui = new Ui(translations, new Input(), Prompts.US_KEYBOARD);
      var loading = new LoadingScreen(ui);
      RenderFrame frame = loading.frame(size.width(), size.height(), 3, "loading.runways", 0.4, 0);
      return shoot(options, LoadingScreen.paintBackdrop().withUiAtlas(ui.atlas()), frame, ui, file);
    }
    App app = Stage.load(content, invocation.folders(), threads.count()).app(threads.count());
    Clock.of(app).setTimeOfDay(time != null ? time.seconds() : viewpoint.timeOfDay());
    Clock.of(app).setRate(0);
    Weather.of(app).set(conditions);
    place.apply(Camera.of(app));
    try (Game game = new Game(app.start())) {
      Screen shown = new Screen(game, translations, Prompts.US_KEYBOARD, options.quality());
      List<Image> pictures = screen != null ? shown.pictures() : List.of();
      subject.accept(game);
      Subject.catchLightning(game);
      return shoot(
          options,
          shown.scenery().withUiPictures(pictures),
          shown.frame(size.width(), size.height()),
          shown.ui(),
          file);
    }
  }

  private boolean shows(Subject.Screens which) {
    return screen != null && Subject.screens().get(screen) == which;
  }

  private Report shoot(
      RenderOptions options, Scenery scenery, RenderFrame frame, Ui ui, OutputFile file) {
    try (Renderer renderer = Renderer.offscreen(options, scenery, size.width(), size.height())) {
      frame.post.greyscale = effect == Effect.GREYSCALE ? 1 : 0;
      Image image = renderer.capture(frame);
      file.write(stream -> stream.write(Png.of(image)));
      return report(file, image, renderer.stats(), ui);
    }
  }

  private Consumer<Game> subject(Content content, CameraPlace place) {
    if (screen == null && aircraft == null) {
      return game -> game.lockstep(1);
    }
    Id type = content.aircraft().resolve(Objects.requireNonNullElse(aircraft, DEFAULT_AIRCRAFT));
    if (screen == null) {
      return game -> Subject.showAircraft(game, type, place);
    }
    Subject.Screens which = Subject.screens().get(screen);
    return game -> Subject.showScreen(game, which, type, place);
  }

  private Report report(OutputFile file, Image image, RenderStats stats, Ui ui) {
    Fields fields =
        new Fields()
            .put("file", file.path())
            .put("device", stats.device().name())
            .put("width", image.width())
            .put("height", image.height())
            .put("msaa", stats.msaa())
            .put("draw_calls", stats.drawCalls())
            .put("triangles", stats.triangles())
            .put("trees_drawn", stats.treesDrawn())
            .put("validation_messages", stats.validationMessages());
    if (screen != null) {
      fields.put("missing_glyphs", ui.missingGlyphs()).put("clipped_texts", ui.clippedTexts());
    }
    return Report.of(fields).passedIf(stats.validationMessages() == 0);
  }
}
