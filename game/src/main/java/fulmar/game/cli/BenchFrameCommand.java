package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.assets.weather.Conditions;
import fulmar.ecs.App;
import fulmar.game.bench.FrameBench;
import fulmar.game.loop.Stage;
import fulmar.render.RenderOptions;
import fulmar.render.RenderStats;
import fulmar.render.frame.Quality;
import fulmar.render.host.Gpu;
import fulmar.systems.daytime.Clock;
import fulmar.systems.lod.LodSettings;
import fulmar.systems.weather.Weather;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fulmar bench frame}. */
@Command(name = "frame", description = "Measures the frames of a fixed flight, drawn offscreen.")
final class BenchFrameCommand implements Job {
  private static final int FRAMES = 2000;
  private static final int REPEATS = 3;

  /** Enough for the JIT to have compiled all that runs once a frame. */
  private static final int WARM_UP_FRAMES = 30_000;

  /** A software device's threads hide what the JIT would still gain after this many. */
  private static final int SOFTWARE_WARM_UP_FRAMES = 8000;

  /** Submitted frames, in which a GPU's clocks rise. */
  private static final int GPU_LEAD_IN = 500;

  /** A software device takes about a second for each. */
  private static final int SOFTWARE_FRAMES = 20;

  private static final int SOFTWARE_LEAD_IN = 1;

  @Option(
      names = "--cpu-only",
      description = "Record each frame's commands without submitting them.")
  private boolean cpuOnly;

  @Option(
      names = "--density",
      paramLabel = "F",
      converter = Share.class,
      description = "The share of the trees to keep, from 0 to 1 (default: 1).")
  private double density = 1;

  @Option(
      names = "--no-lod",
      description = "Draw trees, land, buildings and models in full, however far.")
  private boolean noLod;

  @Option(
      names = "--traffic",
      description = "Fly the air services too, as in play. Each new route of theirs allocates.")
  private boolean traffic;

  @Option(
      names = "--frames",
      paramLabel = "N",
      converter = Count.class,
      description = "Frames to measure (default: 2000, or 20 drawn by a software device).")
  private @Nullable Integer frames;

  @Option(
      names = "--warm-up",
      paramLabel = "N",
      converter = Count.class,
      description = "Frames that warm the JVM first (default: 30000, or 8000 in software).")
  private @Nullable Integer warmUp;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The picture's size (default: 1280x720).")
  private Size size = new Size(1280, 720);

  @Option(
      names = "--time",
      paramLabel = "HH:MM",
      description = "The time of day at which the flight starts (default: 09:00).")
  private @Nullable ClockTime time;

  @Mixin private WeatherOption weather = new WeatherOption();
  @Mixin private PictureOptions picture = new PictureOptions();
  @Mixin private HideOption hide = new HideOption();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public Report run(Invocation invocation) {

    Content content = invocation.loadContent();
    Translations translations = picture.translations(content);
    RenderOptions options = picture.render(invocation, Quality.HIGH).withCpuOnly(cpuOnly);
    Conditions conditions = weather.conditions(content);
    Stage stage = Stage.load(content, invocation.folders(), threads.count());
    App app = stage.thinned(density).app(threads.count());
    LodSettings.of(app).setEnabled(!noLod);
    Weather.of(app).set(conditions);
    if (time != null) {
      Clock.of(app).setTimeOfDay(time.seconds());
    }
    try (var bench =
        new FrameBench(app, translations, options, size.width(), size.height(), traffic)) {
      hide.applyTo(bench.renderer());
      RenderStats stats = bench.renderer().stats();
      boolean slow = !cpuOnly && stats.device().kind() == Gpu.Kind.SOFTWARE;
      int measured = frames != null ? frames : slow ? SOFTWARE_FRAMES : FRAMES;
      bench.warmUp(warmUp != null ? warmUp : slow ? SOFTWARE_WARM_UP_FRAMES : WARM_UP_FRAMES);
      int leadIn = cpuOnly ? 0 : slow ? SOFTWARE_LEAD_IN : GPU_LEAD_IN;
      FrameBench.Result result = bench.run(leadIn, measured, slow ? 1 : REPEATS);
      Fields passes = new Fields();
      result.gpuMilliseconds().forEach(passes::put);
      return Report.of(
              new Fields()
                  .put("device", stats.device().name())
                  .put("width", size.width())
                  .put("height", size.height())
                  .put("msaa", stats.msaa())
                  .put("frames", measured)
                  .put("cpu_ms_p50", result.cpuMillisecondsP50())
                  .put("cpu_ms_p99", result.cpuMillisecondsP99())
                  .put("bytes_per_frame", result.bytesPerFrame())
                  .put("draw_calls_max", result.drawCallsMax())
                  .put("triangles_p50", result.trianglesP50())
                  .put("tree_triangles_p50", result.treeTrianglesP50())
                  .put("trees_p50", result.treesP50())
                  .put("pipelines_created_in_play", stats.pipelinesCreatedInPlay())
                  .put("textures_created_in_play", stats.texturesCreatedInPlay())
                  .put("validation_messages", stats.validationMessages())
                  .put("gpu_ms", passes))
          .passedIf(stats.validationMessages() == 0);
    }
  }
}
