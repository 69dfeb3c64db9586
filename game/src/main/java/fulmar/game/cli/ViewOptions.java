package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.world.Viewpoint;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choice of a place and an hour, mixed into the commands that look or listen. */
final class ViewOptions {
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
      names = "--time",
      paramLabel = "HH:MM",
      description = "The time of day (default: the view's own).")
  private @Nullable ClockTime time;

  /** Refuses two places. */
  void check() {
    if (view != null && camera != null) {
      throw new CommandException(
          ExitStatus.USAGE, "--view and --camera each place the camera. Give one of them.");
    }
  }

  boolean isPlaced() {
    return view != null || camera != null;
  }

  CameraPlace place(Content content) {
    return camera != null ? camera : CameraPlace.of(viewpoint(content));
  }

  /** Seconds after midnight. */
  double timeOfDay(Content content) {
    return time != null ? time.seconds() : viewpoint(content).timeOfDay();
  }

  private Viewpoint viewpoint(Content content) {
    return content.world().views().get(Objects.requireNonNullElse(view, Subject.USUAL_VIEW));
  }
}
