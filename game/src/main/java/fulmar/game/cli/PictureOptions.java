package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.text.Translations;
import fulmar.render.RenderOptions;
import fulmar.render.Renderer;
import fulmar.render.frame.Quality;
import fulmar.render.host.Gpu;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a picture is drawn, mixed into every command that draws. */
final class PictureOptions {
  @Option(names = "--quality", paramLabel = "LEVEL", description = "low, medium, high or ultra.")
  private @Nullable Quality quality;

  @Mixin private MsaaOption msaa = new MsaaOption();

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

  @Option(
      names = "--hide",
      paramLabel = "PASS",
      split = ",",
      description = "Passes to leave out, as 'bench frame' names them.")
  private List<String> hidden = new ArrayList<>();

  /** Switches off the passes that were named, in a renderer that has its scenery. */
  void hidePasses(Renderer renderer) {
    var passes = new LinkedHashMap<Id, String>();
    renderer.stats().passes().forEach(pass -> passes.put(Id.base(pass), pass));
    Catalog<String> known = Catalog.of("pass", passes);
    hidden.forEach(pass -> renderer.show(known.get(pass), false));
  }

  RenderOptions render(Invocation invocation, Quality unasked) {
    Quality level = quality != null ? quality : unasked;
    return RenderOptions.of(level)
        .withMsaa(msaa.samplesOr(level.msaa()))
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
