package fulmar.game.bench;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.text.Translations;
import fulmar.assets.towns.Town;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.game.input.Prompts;
import fulmar.game.loop.Game;
import fulmar.game.loop.Screen;
import fulmar.game.loop.Stage;
import fulmar.render.RenderOptions;
import fulmar.render.RenderStats;
import fulmar.render.Renderer;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.systems.autopilot.Traffic;
import fulmar.systems.control.Player;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.traffic.AirTraffic;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/**
 * A fixed flight from the largest town into its countryside, with the chase camera and the HUD, at
 * two ticks a frame.
 */
public final class FrameBench implements AutoCloseable {
  private static final int TICKS_A_FRAME = 2;
  private static final double TOUR_RADIUS = 1000;
  private static final double TOUR_HEIGHT = 150;
  private static final int DIGITS = 3;

  /** While the CPU's side warms up, an empty frame is submitted after each so many. */
  private static final int FRAMES_A_SUBMISSION = 2;

  private static final double NANOS_A_MILLISECOND = 1e6;

  /**
   * What a run measured.
   *
   * @param cpuMillisecondsP50 to simulate, extract, record and submit, without waiting for the GPU
   * @param gpuMilliseconds the mean of each pass; empty if nothing was submitted
   */
  public record Result(
      double cpuMillisecondsP50,
      double cpuMillisecondsP99,
      double bytesPerFrame,
      int drawCallsMax,
      long trianglesP50,
      long treeTrianglesP50,
      long treesP50,
      Map<String, Double> gpuMilliseconds) {}

  private final Game game;
  private final Screen screen;
  private final Scenery scenery;
  private final Renderer renderer;
  private final Snapshot start;
  private final int width;
  private final int height;
  private final Histogram nanos = new Histogram(TimeUnit.HOURS.toNanos(1), DIGITS);
  private final Histogram triangles = new Histogram(Long.MAX_VALUE / 2, DIGITS);
  private final Histogram trees = new Histogram(Long.MAX_VALUE / 2, DIGITS);
  private final Histogram treeTriangles = new Histogram(Long.MAX_VALUE / 2, DIGITS);
  private final double[] passTotals;
  private int drawCallsMax;

  /**
   * Starts the flight and a renderer for it.
   *
   * @param app from a {@link Stage}
   * @param traffic whether the air services fly, as in play. The parked aircraft are always there
   */
  public FrameBench(
      App app,
      Translations translations,
      RenderOptions options,
      int width,
      int height,
      boolean traffic) {
    this.width = width;
    this.height = height;
    Settings.of(app).set(GameSettings.LANGUAGE, translations.language());
    game =
        new Game(
            app.onStart(FrameBench::startTour)
                .onStart(traffic ? AirTraffic::start : AirTraffic::park)
                .start());
    try {
      screen = new Screen(game, translations, Prompts.US_KEYBOARD, options.quality());
      scenery = screen.scenery();
      start = game.world().snapshot();
      renderer = Renderer.offscreen(options, scenery, width, height);
    } catch (RuntimeException e) {
      game.close();
      throw e;
    }
    passTotals = new double[renderer.stats().passes().size()];
  }

  /** The renderer that it measures. */
  public Renderer renderer() {
    return renderer;
  }

  /**
   * Flies so many frames without submitting them, for the JIT to compile what a frame runs.
   *
   * <p>A renderer that submits cannot drop a frame, since the next counts on what it did. So a twin
   * records these, and one with no scenery takes submitting through its paces.
   */
  public void warmUp(int frames) {
    RenderOptions options = renderer.options().withValidation(false);
    if (options.cpuOnly()) {
      draw(renderer, frames);
      return;
    }
    var empty = new RenderFrame();
    try (var twin = Renderer.offscreen(options.withCpuOnly(true), scenery, width, height);
        var blank = Renderer.offscreen(options, Scenery.blank(), 1, 1)) {
      for (int done = 0; done < frames; done += FRAMES_A_SUBMISSION) {
        draw(twin, FRAMES_A_SUBMISSION);
        blank.render(empty);
        blank.finish();
      }
    }
  }

  /**
   * Measures so many frames from the start of the flight.
   *
   * @param leadIn frames that are drawn first and not measured, for the driver and the GPU to
   *     settle
   * @param repeats how often to fly those frames. Times are of all, and bytes of the one with the
   *     fewest: what the game allocates recurs in each, and the JIT's own few bytes do not
   */
  public Result run(int leadIn, int frames, int repeats) {
    var meter = new AllocationMeter();
    game.world().restore(start);
    draw(renderer, leadIn);
    forget();
    long bytes = Long.MAX_VALUE;
    for (int repeat = 0; repeat < repeats; repeat++) {
      game.world().restore(start);
      drawOne(renderer);
      meter.start();
      draw(renderer, frames);
      bytes = Math.min(bytes, meter.bytes());
    }
    Map<String, Double> passes = new LinkedHashMap<>();
    for (int pass = 0; !renderer.options().cpuOnly() && pass < passTotals.length; pass++) {
      passes.put(renderer.stats().passes().get(pass), passTotals[pass] / frames / repeats);
    }
    return new Result(
        nanos.getValueAtPercentile(50) / NANOS_A_MILLISECOND,
        nanos.getValueAtPercentile(99) / NANOS_A_MILLISECOND,
        (double) bytes / frames,
        drawCallsMax,
        triangles.getValueAtPercentile(50),
        treeTriangles.getValueAtPercentile(50),
        trees.getValueAtPercentile(50),
        passes);
  }

  @Override
  public void close() {
    renderer.close();
    game.close();
  }

  /** Returns the CPU's nanoseconds. */
  private long drawOne(Renderer with) {
    long began = System.nanoTime();
    game.lockstep(TICKS_A_FRAME);
    with.render(screen.frame(width, height));
    long elapsed = System.nanoTime() - began;
    with.finish();
    return elapsed;
  }

  private void forget() {
    List.of(nanos, triangles, treeTriangles, trees).forEach(Histogram::reset);
    Arrays.fill(passTotals, 0);
    drawCallsMax = 0;
  }

  /** Draws frames and notes their figures. That is done in warming up too, to warm it as well. */
  private void draw(Renderer with, int frames) {
    RenderStats stats = with.stats();
    for (int i = 0; i < frames; i++) {
      nanos.recordValue(drawOne(with));
      treeTriangles.recordValue(stats.treeTriangles());
      drawCallsMax = Math.max(drawCallsMax, stats.drawCalls());
      triangles.recordValue(stats.triangles());
      trees.recordValue(stats.treesDrawn());
      for (int pass = 0; pass < passTotals.length; pass++) {
        passTotals[pass] += stats.gpuMilliseconds(pass);
      }
    }
  }

  /**
   * A tour starts due south of its centre, heading west. This one starts over the town's middle.
   */
  private static void startTour(World world) {
    Landscape landscape = world.resource(Landscape.class);
    Optional<Town> largest =
        landscape.towns().values().stream().max(Comparator.comparingDouble(Town::radius));
    double x = largest.map(Town::x).orElse(0.0);
    double z = largest.map(Town::z).orElse(0.0);
    double altitude = Math.max(0, landscape.terrain().height(x, z)) + TOUR_HEIGHT;
    Id type = world.resource(Content.class).aircraft().ids().getFirst();
    world.add(Traffic.tour(world, type, x, z - TOUR_RADIUS, TOUR_RADIUS, altitude), Player.PLAYER);
  }
}
