package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.game.settings.Preferences;
import fulmar.render.RenderOptions;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.host.Gpu;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a picture is drawn, mixed into every command that draws. */
final class PictureOptions {
  @Option(names = "--quality", paramLabel = "LEVEL", description = "low, medium, high or ultra.")
  private @Nullable Quality quality;

  @Mixin private MsaaOption msaa = new MsaaOption();

  @Option(
      names = "--render-scale",
      paramLabel = "F",
      converter = RenderScale.class,
      description = "The scene's size over the picture's, from 0.5 to 2 (default: 1).")
  private @Nullable Float renderScale;

  @Option(
      names = "--lang",
      paramLabel = "CODE",
      description = "The language of the text (default: en).")
  private @Nullable String language;

  @Option(
      names = "--gpu",
      paramLabel = "NAME",
      description = "The device to draw on: its number in 'fulmar doctor', or part of its name.")
  private @Nullable String gpu;

  @Option(names = "--validate", description = "Check every Vulkan call with the validation layer.")
  private boolean validate;

  RenderOptions render(Invocation invocation, Quality unasked) {
    Quality level = quality != null ? quality : unasked;
    return RenderOptions.of(level)
        .withMsaa(msaa.samplesOr(level.msaa()))
        .withRenderScale(Objects.requireNonNullElse(renderScale, 1f))
        .withValidation(validate)
        .withGpu(gpu != null ? gpu : invocation.environment().get("FULMAR_GPU"))
        .withCacheFolder(invocation.folders().cache());
  }

  /** Play takes from the settings what no option gives. Its first quality suits the device. */
  RenderOptions forPlay(Invocation invocation, Preferences preferences) {
    Settings settings = preferences.settings();
    if (!preferences.states(GameSettings.QUALITY)) {
      String wish = render(invocation, Quality.HIGH).gpu();
      Quality suited = suited(Renderer.preferredDevice(Renderer.devices(), wish).kind());
      preferences.suggest(GameSettings.QUALITY, suited.name().toLowerCase(Locale.ROOT));
    }
    Quality wished = Quality.valueOf(settings.get(GameSettings.QUALITY).toUpperCase(Locale.ROOT));
    preferences.suggest(GameSettings.MSAA, Integer.toString(wished.msaa()));
    RenderOptions options = render(invocation, wished).withVsync(settings.get(GameSettings.VSYNC));
    if (quality == null) {
      options = options.withMsaa(msaa.samplesOr(Integer.parseInt(settings.get(GameSettings.MSAA))));
    }
    return renderScale != null
        ? options
        : options.withRenderScale((float) settings.get(GameSettings.RENDER_SCALE) / 100);
  }

  static Quality suited(Gpu.Kind device) {
    return switch (device) {
      case DISCRETE -> Quality.HIGH;
      case SOFTWARE -> Quality.LOW;
      default -> Quality.MEDIUM;
    };
  }

  Translations translations(Content content) {
    return content.translations().in(Objects.requireNonNullElse(language, Translations.ENGLISH));
  }

  /** The language of play: the option's, or else the settings'. */
  Translations translations(Content content, Preferences preferences) {
    if (language == null) {
      return content.translations().in(preferences.settings().get(GameSettings.LANGUAGE));
    }
    Translations asked = translations(content);
    preferences.impose(settings -> settings.set(GameSettings.LANGUAGE, asked.language()));
    return asked;
  }
}
