package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.world.Viewpoint;
import fulmar.ecs.App;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Game;
import fulmar.game.loop.Screen;
import fulmar.game.loop.Stage;
import fulmar.render.RenderOptions;
import fulmar.render.RenderStats;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.systems.daytime.Clock;
import fulmar.systems.present.Camera;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar shot}: one frame, drawn offscreen by the same path as in play. */
@Command(name = "shot", description = "Draws one frame to a PNG file, with no window.")
final class ShotCommand implements Job {
  private static final String DEFAULT_VIEW = "aloe-coast";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "F.png",
      description = "The file to write.")
  private Path out = Path.of("");

  @Option(names = "--view", paramLabel = "NAME", description = "A view from 'fulmar list views'.")
  private @Nullable String view;

  @Option(
      names = "--camera",
      paramLabel = "X,Y,Z,HEADING,PITCH",
      converter = CameraPlace.Converter.class,
      description = "A camera, in metres and degrees.")
  private @Nullable CameraPlace camera;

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

  @Mixin private PictureOptions picture = new PictureOptions();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) throws IOException {
    Content content = Content.load(Mods.base());
    Viewpoint viewpoint = content.world().views().get(view != null ? view : DEFAULT_VIEW);
    OutputFile file = OutputFile.at(out);
    RenderOptions options = picture.render(invocation, Quality.HIGH);
    Stage stage = Stage.load(content, invocation.folders(), threads.count());
    App app = stage.app(threads.count());
    Clock.of(app).setTimeOfDay(time != null ? time.seconds() : viewpoint.timeOfDay());
    (camera != null ? camera : CameraPlace.of(viewpoint)).apply(Camera.of(app));
    try (Game game = new Game(app.start())) {
      Screen screen =
          new Screen(game, picture.translations(content), Prompts.US_KEYBOARD, options.quality());
      try (Renderer renderer =
          Renderer.offscreen(options, screen.scenery(), size.width(), size.height())) {
        game.lockstep(1);
        Image image = renderer.capture(screen.frame(size.width(), size.height()));
        file.write(stream -> stream.write(Png.of(image)));
        RenderStats stats = renderer.stats();
        return Report.of(
                new Fields()
                    .put("file", file.path())
                    .put("device", stats.device().name())
                    .put("width", image.width())
                    .put("height", image.height())
                    .put("msaa", stats.msaa())
                    .put("draw_calls", stats.drawCalls())
                    .put("triangles", stats.triangles())
                    .put("trees_drawn", stats.treesDrawn())
                    .put("validation_messages", stats.validationMessages()))
            .passedIf(stats.validationMessages() == 0);
      }
    }
  }
}
