package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.render.RenderOptions;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.host.Gpu;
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
  private float renderScale = 1;

  @Option(
      names = "--lang",
      paramLabel = "CODE",
      description = "The language of the text (default: en).")
  private String language = Translations.ENGLISH;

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
        .withRenderScale(renderScale)
        .withValidation(validate)
        .withGpu(gpu != null ? gpu : invocation.environment().get("FULMAR_GPU"))
        .withCacheFolder(invocation.folders().cache());
  }

  /** Unless a quality is asked for, a software device gets the lowest, so that it can be flown. */
  RenderOptions forPlay(Invocation invocation) {
    RenderOptions options = render(invocation, Quality.HIGH);
    boolean software =
        quality == null
            && options.gpu() == null
            && Renderer.preferredDevice(Renderer.devices()).kind() == Gpu.Kind.SOFTWARE;
    return software ? render(invocation, Quality.LOW) : options;
  }

  Translations translations(Content content) {
    return content.translations().in(language);
  }
}
