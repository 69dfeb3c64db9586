package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.game.scene.Scene;
import fulmar.game.scene.Scenes;
import fulmar.render.RenderStats;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar shot}: one frame, drawn offscreen by the same path as in play. */
@Command(name = "shot", description = "Draws one frame to a file, with no window.")
final class ShotCommand implements Job {
  enum Effect {
    GREYSCALE
  }

  @Option(
      names = "--out",
      required = true,
      paramLabel = "F.png",
      description = "The file to write: a PNG, or a JPEG if it is named so.")
  private Path out = Path.of("");

  @Option(
      names = "--aircraft",
      paramLabel = "ID",
      description = "An aircraft to put in front of the camera.")
  private @Nullable String aircraft;

  @Option(
      names = "--from",
      paramLabel = "CAMERA",
      description =
          "Fly the aircraft, and look from chase, cockpit, orbit, tower or fly-by."
              + " With no view given, it is on its way in to land.")
  private @Nullable String from;

  @Option(
      names = "--angle",
      paramLabel = "NAME",
      description = "The side from which --aircraft is seen: front, side or rear (default: front).")
  private String angle = "front";

  @Option(
      names = "--screen",
      paramLabel = "ID",
      description = "A screen from 'fulmar list screens'.")
  private @Nullable String screen;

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

  @Mixin private ViewOptions view = new ViewOptions();
  @Mixin private WeatherOption weather = new WeatherOption();
  @Mixin private PictureOptions picture = new PictureOptions();
  @Mixin private HideOption hide = new HideOption();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {
    view.check();
    Content content = invocation.loadContent();
    boolean published = screen != null && Publishing.plugin(invocation, content).isPresent();
    Shot shot = shot(content, published ? Scenes.withStore() : Subject.screens());
    try (var photographer = new Photographer(invocation, content, picture, hide, threads.count())) {
      OutputFile file = OutputFile.at(out);
      Photographer.Photo photo = photographer.take(shot, size);
      PictureFile.write(photo.image(), file);
      return report(file, photo, photographer.stats());
    }
  }

  private Shot shot(Content content, Catalog<Scene> screens) {
    Id type =
        screen == null && aircraft == null && from == null
            ? null
            : content
                .aircraft()
                .resolve(Objects.requireNonNullElse(aircraft, Subject.USUAL_AIRCRAFT));
    CameraPlace place = view.place(content);
    if (type != null && from != null && !view.isPlaced()) {
      place = Ride.approach(content, type).orElse(place);
    }
    return Shot.of(place, view.timeOfDay(content), weather.conditions(content))
        .showing(type, screen == null ? null : screens.get(screen))
        .seenFrom(from == null ? null : Ride.cameras().get(from))
        .at(Portrait.angles().get(angle))
        .inGreyscale(effect == Effect.GREYSCALE);
  }

  private Report report(OutputFile file, Photographer.Photo photo, RenderStats stats) {
    Fields fields =
        new Fields()
            .put("file", file.path())
            .put("device", stats.device().name())
            .put("width", photo.image().width())
            .put("height", photo.image().height())
            .put("msaa", stats.msaa())
            .put("draw_calls", stats.drawCalls())
            .put("triangles", stats.triangles())
            .put("trees_drawn", stats.treesDrawn())
            .put("validation_messages", stats.validationMessages());
    if (screen != null) {
      fields
          .put("missing_glyphs", photo.missingGlyphs())
          .put("clipped_texts", photo.clippedTexts());
    }
    return Report.of(fields).passedIf(stats.validationMessages() == 0);
  }
}
