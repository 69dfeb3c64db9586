package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.weather.Conditions;
import fulmar.game.loop.Stage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choice of weather, mixed into every command that has one. */
final class WeatherOption {
  @Option(
      names = "--weather",
      paramLabel = "NAME",
      description = "clear, fair, overcast, fog, rain, storm, snow, or a mod's.")
  private @Nullable String name;

  boolean isGiven() {
    return name != null;
  }

  /** Returns the weather that was named, or else the usual. */
  Conditions conditions(Content content) {
    return content.weather().get(Objects.requireNonNullElse(name, Stage.USUAL_WEATHER));
  }
}
