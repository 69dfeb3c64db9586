package fulmar.game.bench;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.game.home.Folders;
import fulmar.game.loop.Stage;
import fulmar.render.RenderOptions;
import fulmar.render.frame.Quality;
import java.time.Duration;

/**
 * Runs the benchmarks' ticks and frames, and prints what they allocate as JSON. The commands warm
 * up for a fixed, generous time. This stops at the first whole round that allocates nothing.
 */
public final class WarmLoops {
  private static final int THREADS = 2;
  private static final int MOST_ROUNDS = 30;
  private static final int FRAMES = 2000;

  private WarmLoops() {}

  public static void main(String[] arguments) {
    Content content = Content.load(Mods.base());
    Folders folders = Folders.of(System.getenv());
    Stage stage = Stage.load(content, folders, THREADS);
    SimBench.Result ticks = ticks(stage);
    RenderOptions options =
        RenderOptions.of(Quality.HIGH).withCacheFolder(folders.cache()).withCpuOnly(true);
    try (var bench =
        new FrameBench(
            stage.app(THREADS), content.translations().in("en"), options, 1280, 720, false)) {
      FrameBench.Result frames = bench.run(0, FRAMES, 1);
      for (int round = 1; round < MOST_ROUNDS && frames.bytesPerFrame() > 0; round++) {
        frames = bench.run(0, FRAMES, 1);
      }
      System.out.printf(
          """
          {"bytes_per_tick": %s, "crashed": %s, "bytes_per_frame": %s, "draw_calls_max": %s,
           "pipelines_created_in_play": %s}
          """,
          ticks.bytesPerTick(),
          ticks.crashed(),
          frames.bytesPerFrame(),
          frames.drawCallsMax(),
          bench.renderer().stats().pipelinesCreatedInPlay());
    }
  }

  private static SimBench.Result ticks(Stage stage) {
    try (var bench = new SimBench(stage, 600, THREADS)) {
      SimBench.Result result = bench.run(Duration.ofSeconds(2));
      for (int round = 1; round < MOST_ROUNDS && result.bytesPerTick() > 0; round++) {
        result = bench.run(Duration.ofSeconds(2));
      }
      return result;
    }
  }
}
